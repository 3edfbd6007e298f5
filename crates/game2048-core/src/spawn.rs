//! The map from a random draw to a new tile. Changing it would change every seed's game.

use crate::{
    Board, Board4x4, Cell, FourChance, Tile,
    slide::{ONES, filled},
};

/// A new tile and its cell.
///
/// ```
/// # use game2048_core::*;
/// let spawn = Spawn { cell: Cell::new(1, 0), tile: Tile::FOUR };
/// assert_eq!("2 0/0 0".parse::<Board>()?.with_spawn(spawn).to_string(), "2 4/0 0");
/// # Ok::<(), BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Spawn {
    /// Where it appears.
    pub cell: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
}

/// One of the new tiles that can come. See [`Board4x4::spawns`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Spawned {
    /// The tile and its cell.
    pub spawn: Spawn,
    /// How likely it is, from 0 to 1.
    pub probability: f64,
    /// The board with that tile.
    pub board: Board4x4,
}

/// Which of `empty` cells a draw picks, in reading order, and the tile for it.
///
/// `kernel/new_tile.rs` and `batch/generators.rs` do the same in vectors, and are tested against it.
#[inline(always)]
pub(crate) fn split_draw(draw: u32, empty: u32, chance: FourChance) -> (u32, Tile) {
    // The high half is uniform over the cells. The low half is what is left of the draw.
    let product = u64::from(draw) * u64::from(empty);
    let is_four = (product & u64::from(u32::MAX)) < chance.threshold();
    ((product >> 32) as u32, if is_four { Tile::FOUR } else { Tile::TWO })
}

/// How many bytes of `totals`, which must be under 128, are at most `limit`.
#[inline(always)]
fn bytes_up_to(totals: u64, limit: u32) -> usize {
    // A byte keeps its top bit unless more than `limit` is taken from it.
    let within = (ONES * u64::from(0x80 + limit) - totals) >> 7 & ONES;
    (within.wrapping_mul(ONES) >> 56) as usize
}

impl Board {
    /// The empty cells, in reading order.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert!("2 0/4 8".parse::<Board>()?.empty_cells().eq([Cell::new(1, 0)]));
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let board = *self;
        board.size.cells().filter(move |&cell| board.get(cell).is_none())
    }

    /// Every possible new tile, with its probability.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "2 0/4 8".parse()?;
    /// assert!(board.spawns(FourChance::default()).map(|(_, p)| p).eq([0.9, 0.1]));
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn spawns(&self, chance: FourChance) -> impl Iterator<Item = (Spawn, f64)> + use<> {
        let cells = self.empty_cells().count() as f64;
        let four = chance.probability();
        self.empty_cells()
            .flat_map(move |cell| {
                [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)]
                    .map(|(tile, share)| (Spawn { cell, tile }, share / cells))
            })
            .filter(|&(_, probability)| probability > 0.0)
    }

    /// A copy with `spawn` placed. See [`Spawn`] for an example.
    ///
    /// Nothing is checked: a tile that is in the cell is overwritten. Unless `spawn` came from this
    /// board's [`spawns`](Board::spawns) or [`spawn_for`](Board::spawn_for), use
    /// [`try_with_spawn`](Board::try_with_spawn).
    #[inline]
    #[must_use]
    pub fn with_spawn(self, spawn: Spawn) -> Board {
        self.with(spawn.cell, Some(spawn.tile))
    }

    /// A copy with `spawn` placed; `None` if its cell is taken or off the board, or its tile is
    /// neither a 2 nor a 4.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "2 0/0 0".parse()?;
    /// let four_at = |column| Spawn { cell: Cell::new(column, 0), tile: Tile::FOUR };
    /// assert_eq!(board.try_with_spawn(four_at(1)), Some("2 4/0 0".parse()?));
    /// assert_eq!(board.try_with_spawn(four_at(0)), None);
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn try_with_spawn(self, spawn: Spawn) -> Option<Board> {
        let is_free = self.size.contains(spawn.cell) && self.get(spawn.cell).is_none();
        (is_free && spawn.tile <= Tile::FOUR).then(|| self.with_spawn(spawn))
    }

    /// Puts `spawn` on its cell, which is empty. Every word is written, because a processor stalls
    /// on reading a whole board just after a write to a part of it.
    #[inline(always)]
    pub(crate) fn place(&mut self, spawn: Spawn) {
        // A window of eight masks slides so that the full one lands on the spawn's row.
        // `% 8` spares a bounds check.
        static MASKS: [u64; 15] = [0, 0, 0, 0, 0, 0, 0, u64::MAX, 0, 0, 0, 0, 0, 0, 0];
        let tile = u64::from(spawn.tile.exponent()) << (8 * spawn.cell.column);
        for (word, mask) in self.words.iter_mut().zip(&MASKS[7 - spawn.cell.row % 8..][..8]) {
            *word |= tile & mask;
        }
    }

    /// The new tile that a uniform random `draw` gives; `None` on a full board.
    ///
    /// The draw is multiplied by the number of empty cells. The high 32 bits pick the cell in
    /// reading order, and the tile is a 4 if the low 32 bits are under `chance` × 2^32, rounded down.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let spawn = Board::empty(Size::CLASSIC).spawn_for(u32::MAX, FourChance::default());
    /// assert_eq!(spawn, Some(Spawn { cell: Cell::new(3, 3), tile: Tile::TWO }));
    /// ```
    #[inline]
    pub fn spawn_for(&self, draw: u32, chance: FourChance) -> Option<Spawn> {
        // Multiplying by ONES turns a count in each byte into running totals.
        let on_board = ONES >> (8 * (8 - self.size.columns()));
        let totals_along = |row: usize| (!filled(self.words[row]) & on_board).wrapping_mul(ONES);
        let totals_down = (0..self.size.rows())
            .fold(0, |counts, row| counts | totals_along(row) >> 56 << (8 * row))
            .wrapping_mul(ONES);
        let empty = (totals_down >> 56) as u32;
        if empty == 0 {
            return None;
        }
        let (index, tile) = split_draw(draw, empty, chance);
        // The running totals give the row of the empty cell at `index`, and then its column.
        let row = bytes_up_to(totals_down, index);
        let above = (totals_down << 8 >> (8 * row) & 0xff) as u32;
        let column = bytes_up_to(totals_along(row), index - above);
        Some(Spawn { cell: Cell::new(column, row), tile })
    }

    /// A draw that gives `spawn`, if there is one.
    pub(crate) fn draw_for(&self, spawn: Spawn, chance: FourChance) -> Option<u32> {
        let empty = self.empty_cells().count() as u64;
        let index = self.empty_cells().position(|cell| cell == spawn.cell)? as u64;
        // Of the draws that pick this cell, the first gives a 4 if any does, and the last a 2.
        let first_draw = |index: u64| (index << 32).div_ceil(empty);
        [first_draw(index) as u32, (first_draw(index + 1) - 1) as u32]
            .into_iter()
            .find(|&draw| self.spawn_for(draw, chance) == Some(spawn))
    }
}
