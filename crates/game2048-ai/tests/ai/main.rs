//! The coach, through its public items.

mod advice;
mod chances;
mod exact;
mod players;
mod reasons;
mod review;
mod training;

use game2048_ai::Coach;
use game2048_core::{Board, Game};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn at_depth(depth: u8) -> Coach {
    Coach::new().with_depth(depth)
}

fn play(game: &mut Game, coach: &Coach, moves: usize) {
    for _ in 0..moves {
        let Some(best) = coach.best_move(game.board()) else { return };
        game.play(best);
    }
}
