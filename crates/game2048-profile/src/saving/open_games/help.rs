//! Finding out whether an open game has had help from another game.
//! [`games::help`](crate::games::help) has the rules.

use std::collections::HashSet;

use game2048_core::Board;

use super::OpenGames;
use crate::{SavedGame, Summary, Timestamp, games::facts::BoardHash};

/// What this program knows about help, beyond what the games' files keep.
#[derive(Default)]
pub(super) struct HelpMemory {
    /// The current game's latest positions. Another program's hint may be reported a move or two
    /// late, so these are checked too.
    recent_boards: Vec<Board>,
    /// Every board that has had a hint since the start. A game's file keeps only a few.
    hinted: HashSet<BoardHash>,
}

impl HelpMemory {
    pub fn note_move_from(&mut self, board: Board) {
        const MOST_KEPT: usize = 4;
        self.recent_boards.insert(0, board);
        self.recent_boards.truncate(MOST_KEPT);
    }

    /// A summary of what the player has just seen: the tiles of `game`, and this program's hints.
    fn seen_with(&self, game: &SavedGame) -> Summary {
        let hinted = self.hinted.iter().copied().collect();
        Summary { time: Timestamp(u64::MAX), hinted, ..game.summary() }
    }
}

impl OpenGames {
    /// Notes that the player has seen the coach's view of `board`.
    pub fn note_hint(&mut self, board: Board) {
        self.help.hinted.insert(BoardHash::of(board));
        self.edit(|saved| saved.note_hint(board));
        self.check_help_to_previous();
    }

    /// Raises the bests to those of `others`, and notes any help that they have given to the open
    /// games.
    pub fn learn_from(&mut self, others: &[Summary]) {
        for other in others {
            self.bests.include(other.rules, other.tally);
        }
        self.current.edit(|game| game.note_help_from(others, &self.help.recent_boards));
        if let Some(previous) = &mut self.previous {
            previous.edit(|game| game.note_help_from(others, &[]));
        }
    }

    /// Checks whether the game that has come on screen was helped while `replaced` was there.
    pub(super) fn check_help_from(&mut self, replaced: &SavedGame) {
        self.help.recent_boards.clear();
        self.learn_from(&[self.help.seen_with(replaced)]);
    }

    /// Checks whether the game on screen has given away anything of the previous one.
    pub(super) fn check_help_to_previous(&mut self) {
        if let Some(previous) = self.previous.as_mut().filter(|game| game.can_be_helped()) {
            previous.edit(|game| game.note_help_from(&[self.help.seen_with(&self.current)], &[]));
        }
    }
}
