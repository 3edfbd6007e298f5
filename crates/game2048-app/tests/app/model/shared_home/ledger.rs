//! What the player has been shown as saved, and the checks that it all still is.

use std::collections::{BTreeMap, BTreeSet};

use game2048_core::{Direction, Game, Rules};
use game2048_profile::{
    Daily, DailyRecord, GameId, Origin, Report, SavedGame, Standing, Summary, Timestamp,
    games_played,
};
use game2048_testkit::Memory;

/// A game's seed and its moves.
type Line = (Option<u64>, Vec<Direction>);

fn line_of(game: &Game) -> Line {
    (game.seed(), game.moves().to_vec())
}

fn continues((seed, moves): &Line, (earlier_seed, earlier_moves): &Line) -> bool {
    seed == earlier_seed && moves.starts_with(earlier_moves)
}

#[derive(Default)]
pub struct Ledger {
    /// Each must be the beginning of some saved game.
    lines: Vec<Line>,
    /// The highest score that each seed has counted with.
    scores: BTreeMap<(Rules, Option<u64>), u64>,
    /// The days whose game has had its first move on that day.
    days_on_time: BTreeSet<Daily>,
    /// The games from elsewhere that have only been looked at.
    visited: BTreeSet<GameId>,
    /// The games that have had a move here, or have been asked for.
    adopted: BTreeSet<GameId>,
}

fn summaries(memory: &Memory) -> Vec<Summary> {
    memory.home().summaries(&mut Report::default())
}

fn saved_games(memory: &Memory) -> Vec<SavedGame> {
    let home = memory.home();
    let listed = summaries(memory).into_iter().filter(|game| !game.is_unlisted);
    listed.map(|game| home.peek(game.id, &mut Report::default()).unwrap()).collect()
}

impl Ledger {
    pub fn note_saved(&mut self, saved: &SavedGame) {
        let line = line_of(saved.game());
        self.lines.retain(|earlier| !continues(&line, earlier));
        self.lines.extend((!line.1.is_empty()).then_some(line));
        let score = self.scores.entry((saved.game().rules(), saved.game().seed())).or_default();
        *score = saved.tally().score.max(*score);
    }

    /// Forgets the moves of a file that a synced folder writes over. No program can help that,
    /// until one that has them saves again.
    pub fn excuse(&mut self, game: &Game) {
        self.lines.retain(|line| !continues(&line_of(game), line));
    }

    pub fn note_move(
        &mut self,
        before: &SavedGame,
        after: &SavedGame,
        now: Timestamp,
        memory: &Memory,
    ) {
        // A move throws away the moves that were undone, here on another device.
        if before.game().undone_count() > 0 {
            self.excuse(before.game());
        }
        self.note_saved(after);
        self.note_first_move(before, after, now);
        self.adopted.insert(after.id());
        let listed = summaries(memory).into_iter().find(|game| game.id == after.id()).unwrap();
        assert!(
            listed.time.0.abs_diff(now.0) < 1000,
            "a move at {now:?} is dated {:?}",
            listed.time
        );
    }

    pub fn note_first_move(&mut self, before: &SavedGame, after: &SavedGame, now: Timestamp) {
        let is_first_move = before.game().moves().is_empty() && !after.game().moves().is_empty();
        if is_first_move && before.origin() == Origin::Daily {
            let is_on_time = before.daily() == Some(Daily::on(now));
            assert!(is_on_time || after.standing() == Standing::Assisted);
            self.days_on_time.extend(before.daily().filter(|_| is_on_time));
        }
    }

    pub fn note_switch(&mut self, shown: &SavedGame) {
        self.adopted.insert(shown.id());
    }

    pub fn note_visit(&mut self, shown: &SavedGame) {
        self.visited.extend((shown.origin() == Origin::Imported).then_some(shown.id()));
    }

    pub fn check_start(&self, shown: &SavedGame) {
        let is_only_visited =
            self.visited.contains(&shown.id()) && !self.adopted.contains(&shown.id());
        assert!(!is_only_visited, "the start shows a game that was only looked at");
    }

    pub fn check_lines(&self, memory: &Memory) {
        let saved = Vec::from_iter(saved_games(memory).iter().map(|saved| line_of(saved.game())));
        for line in &self.lines {
            assert!(
                saved.iter().any(|saved| continues(saved, line)),
                "{line:?} is lost: {saved:?}"
            );
        }
    }

    pub fn check(&self, memory: &Memory) {
        self.check_lines(memory);
        let games = summaries(memory);
        let home = memory.home();
        let mut found: BTreeMap<(Rules, Option<u64>), Vec<&Summary>> = BTreeMap::new();
        for game in games.iter().filter(|game| !game.is_unlisted) {
            let seed = home.peek(game.id, &mut Report::default()).unwrap().game().seed();
            found.entry((game.rules, seed)).or_default().push(game);
        }
        for (tiles, &score) in self.scores.iter().filter(|&(_, &score)| score > 0) {
            let recorded = found[tiles].iter().map(|game| game.tally.score).max();
            assert!(recorded >= Some(score), "a score of {score} has fallen to {recorded:?}");
        }
        // However a dealt game has forked or been retried, it is one game.
        for ((rules, _), lines) in found.iter().filter(|((rules, _), _)| *rules != Rules::default())
        {
            let lines = Vec::from_iter(lines.iter().map(|&line| line.clone()));
            assert!(games_played(&lines, *rules).len() <= 1, "one game counts twice: {lines:?}");
        }
        let record = DailyRecord::of(&games);
        for day in games.iter().filter_map(Summary::try_at).chain(self.days_on_time.iter().copied())
        {
            let is_on_time = record.result(day).is_some_and(|result| result.is_on_time);
            assert_eq!(is_on_time, self.days_on_time.contains(&day), "the streak on {day:?}");
        }
    }

    /// The moves of each saved game that has come from elsewhere, and has not forked.
    pub fn imports(memory: &Memory) -> Vec<Line> {
        let home = memory.home();
        let is_import =
            |game: &Summary| game.origin == Origin::Imported && game.counts_with.is_none();
        let imports = summaries(memory).into_iter().filter(is_import);
        imports
            .map(|game| line_of(home.peek(game.id, &mut Report::default()).unwrap().game()))
            .collect()
    }
}
