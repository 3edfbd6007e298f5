//! The original game's `gameState`, from a browser's local storage.

use game2048_assets::message;
use game2048_core::{Board, Cell, Game, Size, Tile};
use serde::Deserialize;

use super::source::Source;
use crate::Problem;

#[derive(Deserialize)]
struct State {
    grid: Grid,
    score: u64,
}

#[derive(Deserialize)]
struct Grid {
    size: usize,
    /// The columns, each from top to bottom.
    cells: Vec<Vec<Option<Piece>>>,
}

#[derive(Deserialize)]
struct Piece {
    value: Tile,
}

pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    source.has_json_key("grid").then(|| game(source))
}

fn game(source: &Source) -> Result<Game, Problem> {
    let State { grid, score } = source.json()?;
    let size = Size::new(grid.size, grid.size)?;
    if grid.cells.len() != grid.size || grid.cells.iter().any(|column| column.len() != grid.size) {
        return Err(message!("cause-grid-mismatch", size = grid.size).into());
    }
    let tile = |cell: Cell| grid.cells[cell.column][cell.row].as_ref().map(|piece| piece.value);
    let board = size.cells().fold(Board::empty(size), |board, cell| board.with(cell, tile(cell)));
    source.game_from(board, score)
}
