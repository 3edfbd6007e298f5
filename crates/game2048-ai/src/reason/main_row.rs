//! The main row: the line along a wall in which a player keeps their largest tiles.

use game2048_core::{Board, Cell, Tile};

use super::outcome::{TRAPPING_RATIO, neighbours};

/// The smallest tile that can bury another. Smaller ones soon merge away.
const SMALLEST_BURYING: u64 = 32;

/// A row or a column along a wall of one board.
pub(crate) struct MainRow {
    board: Board,
    /// The line's cells, from the end that is nearer to the largest tile.
    pub cells: Vec<Cell>,
}

impl MainRow {
    /// The heaviest of the lines along a wall that hold the largest tile; `None` if none does.
    pub fn of(board: Board) -> Option<MainRow> {
        let largest = board.largest_tile()?;
        let size = board.size();
        let row = |row| Vec::from_iter(size.cells().filter(|cell| cell.row == row));
        let column = |column| Vec::from_iter(size.cells().filter(|cell| cell.column == column));
        let lines = [column(0), column(size.columns() - 1), row(0), row(size.rows() - 1)];
        let place_of_largest =
            |cells: &[Cell]| cells.iter().position(|&cell| board.get(cell) == Some(largest));
        let weight = |cells: &Vec<Cell>| -> u64 {
            cells.iter().filter_map(|&cell| board.get(cell)).map(Tile::value).sum()
        };
        let mut cells = lines
            .into_iter()
            .filter(|cells| place_of_largest(cells).is_some())
            .max_by_key(weight)?;
        if 2 * place_of_largest(&cells)? >= cells.len() {
            cells.reverse();
        }
        Some(MainRow { board, cells })
    }

    /// The row's tiles, in the order of its cells.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.cells.iter().filter_map(|&cell| Some((cell, self.board.get(cell)?)))
    }

    /// The row's first empty cell; `None` if the row is full.
    pub fn gap(&self) -> Option<Cell> {
        self.cells.iter().copied().find(|&cell| self.board.get(cell).is_none())
    }

    /// The tiles that are shut in: a much larger one lies farther along the row, or covers them
    /// from the next line. A tile that touches its twin can still merge, and is not buried.
    pub fn buried(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.tiles().filter(|&(cell, tile)| {
            let buries =
                |other: Tile| other.value() >= SMALLEST_BURYING.max(TRAPPING_RATIO * tile.value());
            let mut farther = self.tiles().skip_while(|&(other, _)| other != cell);
            let is_in_the_way = farther.any(|(_, other)| buries(other));
            let is_covered = self.board.tiles().any(|(other_cell, other)| {
                touch(cell, other_cell) && !self.cells.contains(&other_cell) && buries(other)
            });
            let has_twin = neighbours(self.board, cell).any(|other| other == Some(tile));
            is_small(tile, self.board) && (is_in_the_way || is_covered) && !has_twin
        })
    }
}

/// The buried tile in the main row of `board` that is nearest to the largest tile's end.
pub(crate) fn first_buried(board: Board) -> Option<(Cell, Tile)> {
    MainRow::of(board)?.buried().next()
}

/// Whether `tile` is at most 16, or a thirty-second of the largest on `board`.
fn is_small(tile: Tile, board: Board) -> bool {
    tile.value() <= board.largest_tile().map_or(0, |largest| largest.value() / 32).max(16)
}

pub(crate) fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
}
