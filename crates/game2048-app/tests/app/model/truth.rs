//! The model of the disk: what must be on it, whichever programs are running.

use std::collections::{BTreeMap, BTreeSet};

use game2048_core::Rules;
use game2048_profile::{GameId, Report, SavedGame, Statistics, Summary, Timestamp};
use game2048_testkit::{LEAP_DAY, Memory};

use crate::model::version::{Reached, Version};

#[derive(Default)]
pub struct Truth {
    pub memory: Memory,
    /// How many events there have been. The clock goes on a little with each.
    pub events: u64,
    /// Whether the disk is full, or will be after some more writes.
    pub may_fail: bool,
    /// Whether a program may have been without its claim on a game.
    pub may_have_forks: bool,
    /// Whether another program than the one that acts may be holding games.
    pub has_two_programs: bool,
    /// Every game that has been on a screen.
    pub ids: Vec<GameId>,
    /// The games with a move that have reached the disk, and have not been deleted.
    pub saved: BTreeMap<GameId, Version>,
    /// The most that each game has reached on disk, even if it was deleted since.
    counted: BTreeMap<GameId, Counted>,
    /// The games that have had each seed.
    games_by_seed: BTreeMap<Option<u64>, BTreeSet<GameId>>,
    /// The seeds under which a hint was shown.
    pub hinted_seeds: BTreeSet<Option<u64>>,
}

struct Counted {
    rules: Rules,
    reached: Reached,
    family: GameId,
}

impl Truth {
    pub fn on(memory: Memory) -> Truth {
        Truth { memory, ..Truth::default() }
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(LEAP_DAY.0 + 100 * self.events)
    }

    pub fn fill_disk_after(&mut self, writes: usize) {
        self.memory.fill_after(writes);
        self.may_fail = true;
        self.may_have_forks = true;
    }

    /// As a new tab does where it cannot see that the others live. A disk's locks stay.
    pub fn free_every_lock(&mut self) {
        if let Some(tab) = self.memory.new_tab() {
            tab.free_locks(&[]);
            self.may_have_forks = true;
        }
    }

    pub fn recover_disk(&mut self) {
        self.memory.recover();
        self.memory.free_locks();
        self.may_fail = false;
    }

    pub fn on_disk(&self, id: GameId) -> Option<SavedGame> {
        self.memory.home().peek(id, &mut Report::default()).ok()
    }

    pub fn note_saved(&mut self, id: GameId, version: &Version) {
        let family = version.counts_with.unwrap_or(id);
        let new = Counted { rules: version.game.rules(), reached: Reached::default(), family };
        self.counted.entry(id).or_insert(new).reached.raise_to(version.reached);
        self.saved.insert(id, version.clone());
        // An undone line that is kept as a game has shown its tiles, though it was never on screen.
        self.games_by_seed.entry(version.game.seed()).or_default().insert(id);
    }

    pub fn note_shown(&mut self, id: GameId, version: &Version) {
        self.games_by_seed.entry(version.game.seed()).or_default().insert(id);
        if !self.ids.contains(&id) {
            self.ids.push(id);
        }
    }

    /// Help from another game is possible only if one has had the same tiles.
    pub fn check_help(&self, version: &Version, saved: &SavedGame) {
        let seed = version.game.seed();
        let is_shared = self.games_by_seed.get(&seed).is_some_and(|games| games.len() > 1);
        // On so small a board, a hint in an unrelated game may be on the same position.
        let may_share_hint = !self.hinted_seeds.is_empty() && saved.game().moves().len() >= 10;
        let has_excuse = is_shared || may_share_hint || self.hinted_seeds.contains(&seed);
        assert!(has_excuse || !version.has_been_helped_in(saved), "{saved:?} has had no help");
    }

    /// Whether another saved game has shown the tiles that `game` is about to get.
    pub fn has_given_away(&self, game: &SavedGame) -> bool {
        self.saved.iter().any(|(&id, other)| {
            let is_further = other.game.moves().len() > game.game().move_count();
            id != game.id() && other.game.seed() == game.game().seed() && is_further
        })
    }

    pub fn was_deleted(&self, id: GameId) -> bool {
        self.counted.contains_key(&id) && !self.saved.contains_key(&id)
    }

    pub fn last_game(&self) -> Option<GameId> {
        let last = self.memory.home().last_id(&mut Report::default())?;
        Some(self.on_disk(last).expect("the last game opens").id())
    }

    pub fn best_score(&self, rules: Rules) -> u64 {
        self.best(rules).score
    }

    fn best(&self, rules: Rules) -> Reached {
        let mut best = Reached::default();
        for game in self.counted.values().filter(|game| game.rules.size() == rules.size()) {
            best.raise_to(game.reached);
        }
        best
    }

    /// What each game and its retries have reached together, and whether all were false starts.
    fn families(&self, rules: Rules, listed: &[Summary]) -> Vec<(Reached, bool)> {
        let mut families: BTreeMap<GameId, (Reached, bool)> = BTreeMap::new();
        let counts = |game: &Counted| game.rules == rules && game.reached.moves > 0;
        for (&id, game) in self.counted.iter().filter(|(_, game)| counts(game)) {
            let is_false_start =
                listed.iter().any(|listed| listed.id == id && listed.is_false_start);
            assert!(!is_false_start || game.reached.moves < 10, "game {id} is no false start");
            let family = families.entry(game.family).or_insert((Reached::default(), true));
            family.0.raise_to(game.reached);
            family.1 &= is_false_start;
        }
        families.into_values().collect()
    }

    /// The disk has every saved game and no other, and its records are the model's.
    pub fn check(&self) {
        let home = self.memory.home();
        for (&id, version) in &self.saved {
            let found = home.peek(id, &mut Report::default());
            let found = found.unwrap_or_else(|_| panic!("game {id} has vanished"));
            self.check_help(version, &found);
            assert!(version.matches(&found), "game {id} is not as saved:\n{version:?}\n{found:?}");
        }
        let games = home.summaries(&mut Report::default());
        let mut listed: Vec<_> =
            games.iter().filter(|game| !game.is_unlisted).map(|game| game.id).collect();
        listed.sort();
        assert!(
            listed.iter().eq(self.saved.keys()),
            "the list is {listed:?}, not {:?}",
            self.saved.keys()
        );

        let all_rules = games.iter().map(|game| game.rules);
        for rules in
            BTreeSet::from_iter(all_rules.chain(self.counted.values().map(|game| game.rules)))
        {
            let found = Statistics::of(&games, rules);
            let families = self.families(rules, &games);
            let played = families.iter().filter(|(_, is_false_start)| !is_false_start);
            let wins = families.iter().filter(|(reached, _)| reached.tile >= Some(rules.target()));
            let moves: u64 = families.iter().map(|(reached, _)| reached.moves).sum();
            assert_eq!(found.games, played.count() as u64, "games");
            assert_eq!(found.wins, wins.count() as u64, "wins");
            assert_eq!(found.moves, moves, "moves");
            let best = self.best(rules);
            assert_eq!(found.best_score, best.score, "best score");
            assert_eq!(found.best_tile, best.tile, "best tile");
            assert_eq!(found.best_unassisted_score, best.unassisted_score, "best unassisted score");
        }
    }
}
