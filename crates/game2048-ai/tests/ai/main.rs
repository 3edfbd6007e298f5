//! The coach, through its public items.

mod advice;
mod answers;
mod chances;
mod endgames;
mod exact;
mod levels;
mod players;
mod reasons;
mod review;
mod small_boards;
mod story;
mod training;

use game2048_ai::{Coach, Level};
use game2048_core::{Board, Game};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn at_depth(depth: u8) -> Coach {
    Coach::new().with_depth(depth)
}

fn at_level(level: Level) -> Coach {
    Coach::new().with_level(level)
}

fn play(game: &mut Game, coach: &Coach, moves: usize) {
    for _ in 0..moves {
        let Some(best) = coach.best_move(game.board()) else { return };
        game.play(best);
    }
}

/// Whether the largest tile of a 4×4 board is in a corner.
fn is_cornered(board: Board) -> bool {
    let cells = board.exponents();
    [0, 3, 12, 15].into_iter().any(|corner| cells.iter().all(|&other| other <= cells[corner]))
}
