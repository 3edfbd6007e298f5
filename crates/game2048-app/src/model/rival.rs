//! The game that the player sets out to beat, move for move.

use std::cmp::Ordering;

use game2048_assets::say;
use game2048_core::Game;

use crate::words::Grouped;

/// The rival game's score at its start and after each move.
pub struct Rival(Vec<u64>);

impl Rival {
    /// Takes the first `moves` moves of `game`, which may have been undone or added to since.
    pub fn of(game: &Game, moves: usize) -> Rival {
        let mut game = game.clone();
        game.seek(0);
        let start = game.score();
        let later = std::iter::from_fn(|| game.redo().map(|_| game.score()));
        Rival([start].into_iter().chain(later.take(moves)).collect())
    }

    /// The score after so many moves, or at the end if the rival had fewer.
    pub fn score_after(&self, moves: usize) -> u64 {
        self.0.get(moves).copied().unwrap_or(self.final_score())
    }

    /// How a game that has ended with `score` compares.
    pub fn verdict(&self, score: u64) -> String {
        let gap = Grouped(score.abs_diff(self.final_score()));
        match score.cmp(&self.final_score()) {
            Ordering::Greater => say!("message-beat-it-by", points = gap),
            Ordering::Equal => say!("message-tied"),
            Ordering::Less => say!("message-fell-short-by", points = gap),
        }
    }

    pub fn final_score(&self) -> u64 {
        self.0.last().copied().unwrap_or(0)
    }
}
