//! What replays share: they list the opening tiles, and then each move with its new tile.

use game2048_assets::message;
use game2048_core::{Board, Direction, Game, GameError, Spawn};

use crate::Problem;

/// The tiles that a game opens with, unless its replay says otherwise.
pub const OPENING_TILES: usize = 2;
/// The moves in the order that the older 2048verse replay and RPL1 number them.
pub const CLOCKWISE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// `board` with one more opening tile, which needs an empty cell.
pub fn with_opening_tile(board: Board, spawn: Spawn) -> Result<Board, Problem> {
    Ok(board.try_with_spawn(spawn).ok_or(message!("cause-bad-opening"))?)
}

/// Plays a recorded move, if the rules allow it and its new tile.
pub fn play(game: &mut Game, direction: Direction, spawn: Spawn) -> Result<(), Problem> {
    let number = game.move_count() + 1;
    match game.play_with_spawn(direction, spawn) {
        Ok(_) => Ok(()),
        Err(GameError::ImpossibleSpawn(_)) => {
            let row = spawn.cell.row + 1;
            let column = spawn.cell.column + 1;
            Err(message!("cause-no-room-for-spawn", number = number, row = row, column = column)
                .into())
        }
        Err(error) => Err(error.into()),
    }
}
