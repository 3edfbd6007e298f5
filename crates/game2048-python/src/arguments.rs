//! Turns Python's arguments into the library's types, or into a clear exception.

use std::fmt::Display;

use game2048_core::{Board, Direction, FourChance, Size, Tile};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::vectors::converted;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Reads a percentage, as `--prob4` does.
pub fn four_chance(text: &str) -> PyResult<FourChance> {
    text.parse().map_err(|cause| value_error(format!("prob4: {cause}")))
}

/// The direction of each action. The actions of the `ignored` lanes, which must be in ascending
/// order, may be any number.
pub fn directions(actions: &[i64], ignored: &[usize]) -> PyResult<Vec<Direction>> {
    // With all actions checked at once, neither loop branches, so both run in vectors.
    let all_bits = actions.iter().fold(0, |bits, action| bits | action);
    if !(0..4).contains(&all_bits) {
        for (lane, &action) in actions.iter().enumerate() {
            if ignored.binary_search(&lane).is_err() {
                Direction::try_from(action).map_err(value_error)?;
            }
        }
    }
    Ok(converted(actions, |action| Direction::try_from(action as u8 % 4).unwrap_or(Direction::Up)))
}

/// The boards of `size` whose exponents follow each other in `exponents`.
pub fn boards(size: Size, exponents: &[u8]) -> impl Iterator<Item = PyResult<Board>> {
    exponents.chunks(size.cell_count()).map(move |cells| {
        Board::from_exponents(size, cells).ok_or_else(|| value_error("a cell is not an exponent"))
    })
}

/// The largest exponent that a game on `size` can make, with any chance of a 4.
pub fn largest_exponent(size: Size) -> u8 {
    (size.cell_count() as u8 + 1).min(Tile::MAX.exponent())
}

/// Checks that a game can be played from `board`, and that its tiles stay in the observation space.
pub fn check_start(board: Board) -> PyResult<()> {
    // Below this sum, no tile past the observation space can be made. Play never crosses it, since
    // a sum just under it takes more tiles than there are cells, or fills them with no move left.
    let limit = 2 << largest_exponent(board.size());
    let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
    if sum >= limit {
        let size = board.size();
        return Err(value_error(format!(
            "the tiles of the start board {board} add up to more than a game on {size} can reach; \
             its cells are read as exponents, so write 3 for an 8"
        )));
    }
    if board.legal_moves().is_empty() {
        return Err(value_error(format!("the start board {board} has no legal move")));
    }
    Ok(())
}
