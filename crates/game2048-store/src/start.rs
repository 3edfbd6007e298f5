//! Which game a frontend opens with.

use game2048_core::Rules;

use crate::{Autosave, Change, GameFile, GameId, Problem, Report, SavedGame, State, Timestamp};

/// Which saved game the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The one last played.
    Last,
    /// The last unfinished one with these rules.
    Unfinished(Rules),
    /// None: a new one.
    New,
}

/// The games that a frontend starts with. Both are claimed.
#[derive(Debug)]
pub struct Started {
    /// The one to show.
    pub game: SavedGame,
    /// The one that undo brings back, while `game` has no move.
    pub replaced: Option<SavedGame>,
    /// What was remembered.
    pub state: State,
}

impl Autosave {
    /// Opens the `wanted` game, or else starts `fresh`. The one that was in progress is kept.
    pub fn start(
        &mut self,
        wanted: Wanted,
        fresh: SavedGame,
        now: Timestamp,
        report: &mut Report,
    ) -> Started {
        let State { last: last_id, replaced: replaced_id, .. } = self.state;
        let mut last = last_id.and_then(|id| self.try_open(id, wanted == Wanted::Last, report));
        let resumed = match wanted {
            Wanted::Last => last.take(),
            Wanted::Unfinished(rules) => last
                .take_if(|last| last.game.rules() == rules && !last.game.is_over())
                .or_else(|| self.last_unfinished(rules, report)),
            Wanted::New => None,
        };
        let game = resumed.unwrap_or_else(|| {
            self.apply(Change::Add(Box::new(GameFile::of(&fresh))), now);
            fresh
        });

        let is_new = game.game.moves().is_empty();
        let last_was_new = last.as_ref().map_or(Some(game.id) == last_id, SavedGame::is_untouched);
        let replaced = match last.take_if(|last| is_new && !last.is_untouched()) {
            None if is_new && last_was_new => {
                replaced_id.and_then(|id| self.try_open(id, false, report))
            }
            replaced => replaced,
        };
        let replaced = replaced.filter(|replaced| replaced.id != game.id);
        if let Some(last) = last {
            self.apply(Change::Close(last.id), now);
        }
        let kept = [Some(game.id), replaced.as_ref().map(SavedGame::id)];
        self.apply(Change::Playing(game.id, kept[1]), now);

        // A crash may have left games whose last moves are not in the records.
        let mut state = self.state.clone();
        if let Some(replaced) = &replaced {
            state.bests.include(replaced.game.rules(), replaced.tally());
        }
        for id in self.home().claimed_ids().into_iter().filter(|&id| !kept.contains(&Some(id))) {
            if let Ok(Some(left)) = self.open(id, report) {
                state.bests.include(left.game.rules(), left.tally());
                self.apply(Change::Close(id), now);
            }
        }
        Started { game, replaced, state }
    }

    fn last_unfinished(&mut self, rules: Rules, report: &mut Report) -> Option<SavedGame> {
        let games = self.home().summaries(report);
        let mut suitable =
            games.iter().filter(|game| game.rules == rules && !game.deleted && !game.is_over());
        suitable.find_map(|game| self.try_open(game.id, false, report))
    }

    fn try_open(
        &mut self,
        id: GameId,
        tell_if_busy: bool,
        report: &mut Report,
    ) -> Option<SavedGame> {
        let path = self.home().game_file(id);
        match path.exists().then(|| self.open(id, report))? {
            Ok(None) if tell_if_busy => {
                let cause = "this game is open in another window or terminal, so here is a new one";
                report.warnings.push(Problem::new(&path, cause));
                None
            }
            opened => opened.map_err(|problem| report.warnings.push(problem)).ok().flatten(),
        }
    }
}
