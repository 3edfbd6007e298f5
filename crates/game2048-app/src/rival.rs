//! The game that the player sets out to beat, move for move.

use game2048_core::Game;

/// Its scores, from before its first move. There is at least that one.
pub struct Rival(pub Vec<u64>);

pub fn scores(game: &Game) -> Vec<u64> {
    let start = game.record().start_score;
    let later = game.turns().scan(start, |score, turn| {
        *score = score.saturating_add(turn.points);
        Some(*score)
    });
    [start].into_iter().chain(later).collect()
}

impl Rival {
    /// Its score after so many moves, or at its end if it had fewer.
    pub fn score_after(&self, moves: usize) -> u64 {
        self.0.get(moves).copied().unwrap_or(self.final_score())
    }

    pub fn final_score(&self) -> u64 {
        self.0.last().copied().unwrap_or(0)
    }
}
