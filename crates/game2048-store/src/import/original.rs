//! The original game's `gameState`, from a browser's local storage.

use game2048_core::{Board, Cell, Game, Size, Tile};
use serde::Deserialize;

use super::File;
use crate::Problem;

#[derive(Deserialize)]
struct State {
    grid: Grid,
    score: u64,
}

#[derive(Deserialize)]
struct Grid {
    size: usize,
    /// Column first.
    cells: Vec<Vec<Option<Piece>>>,
}

#[derive(Deserialize)]
struct Piece {
    value: Tile,
}

impl File<'_> {
    pub(super) fn original(&self, text: &str) -> Result<Game, Problem> {
        let State { grid, score } =
            serde_json::from_str(text).map_err(|error| self.json_problem(&error))?;
        let size = Size::new(grid.size, grid.size).map_err(|error| self.problem(error))?;
        if grid.cells.len() != grid.size
            || grid.cells.iter().any(|column| column.len() != grid.size)
        {
            return Err(self.problem(format!(
                "the grid's size is {}, but its cells are not {size}",
                grid.size
            )));
        }
        let tile = |cell: Cell| grid.cells[cell.column][cell.row].as_ref().map(|piece| piece.value);
        self.position(
            size.cells().fold(Board::empty(size), |board, cell| board.with(cell, tile(cell))),
            score,
        )
    }
}
