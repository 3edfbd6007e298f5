//! The baseline on any size: plain loops.

use game2048_core::{Board, Direction, Size};

/// A board as most programs hold it, slid with plain loops.
#[derive(Clone, Copy)]
pub struct PlainBoard {
    cells: [u8; 64],
    size: Size,
}

impl PlainBoard {
    pub fn new(board: &Board) -> PlainBoard {
        let mut cells = [0; 64];
        for (cell, tile) in board.tiles() {
            cells[8 * cell.row + cell.column] = tile.exponent();
        }
        PlainBoard { cells, size: board.size() }
    }

    /// A sum that depends on every cell.
    pub fn checksum(&self) -> u64 {
        let rows = &self.cells.as_chunks().0[..self.size.rows()];
        rows.iter().fold(0, |sum, &row| sum.wrapping_add(u64::from_le_bytes(row)))
    }

    pub fn slide(&self, direction: Direction) -> (PlainBoard, u64, bool) {
        let (columns, rows) = (self.size.columns() as isize, self.size.rows() as isize);
        let (lines, length, first, line_step, step) = match direction {
            Direction::Up => (columns, rows, 0, 1, 8),
            Direction::Down => (columns, rows, 8 * (rows - 1), 1, -8),
            Direction::Left => (rows, columns, 0, 8, 1),
            Direction::Right => (rows, columns, columns - 1, 8, -1),
        };
        let mut cells = [0; 64];
        let mut points = 0;
        for wall in (0..lines).map(|line| first + line * line_step) {
            let mut free = wall;
            let mut unmerged = 0;
            for tile in (0..length).map(|index| self.cells[(wall + index * step) as usize]) {
                if tile != 0 && tile == unmerged {
                    cells[(free - step) as usize] += 1;
                    points += 2 << tile;
                    unmerged = 0;
                } else if tile != 0 {
                    cells[free as usize] = tile;
                    free += step;
                    unmerged = tile;
                }
            }
        }
        (PlainBoard { cells, size: self.size }, points, cells != self.cells)
    }
}
