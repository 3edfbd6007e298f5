//! Finding out whether the open games have had help from another. [`help`](crate::games::help) has the rules.

use std::collections::HashSet;

use game2048_core::Board;

use super::OpenGames;
use crate::{SavedGame, Summary, Timestamp, games::help::BoardHash};

/// What this program knows about help, beyond what the games' files keep.
#[derive(Default)]
pub(super) struct Recent {
    /// The current game's latest positions. News of a hint elsewhere comes only after a move or two.
    just_left: Vec<Board>,
    /// Every board that has had a hint since the start. A game's file keeps only a few.
    hinted: HashSet<BoardHash>,
}

impl Recent {
    pub fn note_move_from(&mut self, board: Board) {
        const MOST_KEPT: usize = 4;
        self.just_left.insert(0, board);
        self.just_left.truncate(MOST_KEPT);
    }
}

impl OpenGames {
    /// Notes that the player has seen the coach's view of `board`.
    pub fn note_hint(&mut self, board: Board) {
        self.recent.hinted.insert(BoardHash::of(board));
        self.edit(|saved| saved.note_hint(board));
    }

    /// Takes in what `others` have reached and have given away, in this program or another.
    pub fn learn_from(&mut self, others: &[Summary]) {
        for other in others {
            self.bests.include(other.rules, other.tally);
        }
        self.current.note_help_from(others, &self.recent.just_left);
        if let Some(previous) = &mut self.previous {
            previous.note_help_from(others, &[]);
        }
    }

    /// Takes in what `game` has given away, now that it has left the screen.
    pub(super) fn learn_from_left(&mut self, game: &SavedGame) {
        // A handle's date may be old, but whatever was on screen just now is recent.
        let mut shown = Summary { time: Timestamp(u64::MAX), ..game.summary() };
        shown.hinted.extend(&self.recent.hinted);
        self.recent.just_left.clear();
        self.learn_from(&[shown]);
    }
}
