//! Where each tile goes in a slide: the plain routine that the kernels are tested against.

use crate::{Board, Cell, Direction, Tile};

/// Where one tile went in a slide. A tile that stayed has `from == to`.
///
/// ```
/// # use game2048_core::*;
/// let movements = "2 0 2/0 0 0".parse::<Board>()?.movements(Direction::Left);
/// assert_eq!((movements[1].from, movements[1].to), (Cell::new(2, 0), Cell::new(0, 0)));
/// assert_eq!(movements[1].merged_into, Some(Tile::FOUR));
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Movement {
    /// The tile before the slide.
    pub tile: Tile,
    /// The tile's cell before the slide.
    pub from: Cell,
    /// The tile's cell after the slide.
    pub to: Cell,
    /// The tile that this one made by running into an equal tile. Of a pair, only the tile that
    /// started farther from the wall has this, so each merge is reported once.
    pub merged_into: Option<Tile>,
}

impl Board {
    /// Where each tile goes in a slide, line by line from the wall. See [`Movement`].
    pub fn movements(&self, direction: Direction) -> Vec<Movement> {
        let columns = self.size().columns();
        let rows = self.size().rows();
        let (lines, length) = match direction {
            Direction::Up | Direction::Down => (columns, rows),
            Direction::Left | Direction::Right => (rows, columns),
        };
        let mut movements = Vec::new();
        for line in 0..lines {
            let cell = |from_wall: usize| match direction {
                Direction::Up => Cell::new(line, from_wall),
                Direction::Down => Cell::new(line, rows - 1 - from_wall),
                Direction::Left => Cell::new(from_wall, line),
                Direction::Right => Cell::new(columns - 1 - from_wall, line),
            };
            // The cells filled so far, and the last tile if it may still merge.
            let mut taken = 0;
            let mut unmerged = None;
            for from in (0..length).map(cell) {
                let Some(tile) = self.get(from) else { continue };
                let merged_into = unmerged.filter(|&last| last == tile).and_then(Tile::doubled);
                unmerged = merged_into.is_none().then_some(tile);
                taken += usize::from(merged_into.is_none());
                movements.push(Movement { tile, from, to: cell(taken - 1), merged_into });
            }
        }
        movements
    }
}
