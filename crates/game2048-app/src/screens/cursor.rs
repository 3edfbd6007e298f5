//! Moving a cursor over a board's cells.

use game2048_core::{Cell, Direction};

/// The nearest of `cells` that lies in `direction`, the straightest first; `from` if none does.
pub fn step(from: Cell, direction: Direction, cells: impl Iterator<Item = Cell>) -> Cell {
    let distances = |cell: Cell| {
        let across = cell.column as isize - from.column as isize;
        let down = cell.row as isize - from.row as isize;
        let (ahead, aside) = match direction {
            Direction::Up => (-down, across),
            Direction::Down => (down, across),
            Direction::Left => (-across, down),
            Direction::Right => (across, down),
        };
        (ahead > 0).then_some(((ahead, aside.abs()), cell))
    };
    let nearest = cells.filter_map(distances).min_by_key(|&(distances, _)| distances);
    nearest.map_or(from, |(_, cell)| cell)
}
