//! New tiles, and how a random draw picks one. Changing that would change every seed's game.

use crate::{
    Board, Board4x4, Cell, FourChance, RandomSource, SeededRng, Tile,
    swar::{ONES, filled},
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
    /// The cell on which the tile appears.
    pub cell: Cell,
    /// The new tile: a 2 or a 4.
    pub tile: Tile,
}

/// A possible new tile, with its probability and the resulting board. See [`Board4x4::spawns`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Spawned {
    /// The tile and its cell.
    pub spawn: Spawn,
    /// The probability of this new tile, from 0 to 1.
    pub probability: f64,
    /// The board with the new tile placed.
    pub board: Board4x4,
}

/// Splits a draw into the index of one of the `empty` cells, in reading order, and the tile for it.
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

    /// Returns the board with `spawn` placed. See [`Spawn`] for an example.
    ///
    /// Nothing is checked: a tile that is in the cell is overwritten. Unless `spawn` came from this
    /// board's [`spawns`](Board::spawns) or [`spawn_for`](Board::spawn_for), use
    /// [`try_with_spawn`](Board::try_with_spawn).
    #[inline]
    #[must_use]
    pub fn with_spawn(self, spawn: Spawn) -> Board {
        self.with(spawn.cell, Some(spawn.tile))
    }

    /// Returns the board with `spawn` placed; `None` if its cell is taken or off the board, or its
    /// tile is neither a 2 nor a 4.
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

impl Board4x4 {
    /// The two tiles that [`Game::new`](crate::Game::new) opens with for `seed`.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let opening = Board4x4::opening(7, FourChance::default());
    /// assert_eq!(Board::from(opening), Game::new(Rules::default(), 7).board());
    /// ```
    #[inline]
    pub fn opening(seed: u64, chance: FourChance) -> Board4x4 {
        Board4x4::opening_from(&mut SeededRng::new(seed), chance)
    }

    #[inline]
    pub(crate) fn opening_from(rng: &mut impl RandomSource, chance: FourChance) -> Board4x4 {
        Board4x4::EMPTY.with_draw(rng.next_u32(), chance).with_draw(rng.next_u32(), chance)
    }

    /// Every possible new tile, with its probability and the board that it makes, in the order of
    /// [`Board::spawns`].
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board4x4 = "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 0".parse()?;
    /// let fatal = board.spawns(FourChance::default()).filter(|next| next.board.legal_moves().is_empty());
    /// assert_eq!(fatal.map(|next| next.probability).sum::<f64>(), 0.9);
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn spawns(self, chance: FourChance) -> impl Iterator<Item = Spawned> + Clone {
        let empty = self.empty_count() as f64;
        let two = (1.0 - chance.probability()) / empty;
        let four = chance.probability() / empty;
        // A bit for each tile to come: a cell's lowest for its 2, and the next for its 4. That is
        // also the bit that the tile sets in the board.
        let tiles = u64::from(two > 0.0) | u64::from(four > 0.0) << 1;
        let [top, bottom] = self.halves().map(|half| (filled(half) ^ ONES) * tiles);
        let mut bits = u128::from(top) | u128::from(bottom) << 64;
        std::iter::from_fn(move || {
            let rest = bits & bits.checked_sub(1)?;
            let lowest = bits ^ rest;
            bits = rest;
            let board = Board4x4((u128::from_le_bytes(self.0) | lowest).to_le_bytes());
            let spawn = board.spawn_since(self);
            let probability = if spawn.tile == Tile::TWO { two } else { four };
            Some(Spawned { spawn, probability, board })
        })
    }

    /// Returns the board with the new tile that [`Board::spawn_for`] gives for `draw`. A full board
    /// stays as it is.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Board4x4::default().with_draw(u32::MAX, FourChance::default()).exponents()[15], 1);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn with_draw(self, draw: u32, chance: FourChance) -> Board4x4 {
        // Each half of the board is a word, with 1 in the byte of each empty cell. Nothing branches
        // or loops, since the cell is random and could not be predicted.
        let cells = u128::from_le_bytes(self.0);
        let [top, bottom] = self.halves().map(|half| filled(half) ^ ONES);
        // Multiplying by ONES adds each byte to all above it, so each counts the empty cells up to
        // its own. The top byte has the total, which the bottom half carries on from.
        let top_totals = top.wrapping_mul(ONES);
        let bottom_totals = (bottom + (top_totals >> 56)).wrapping_mul(ONES);
        let (index, tile) = split_draw(draw, (bottom_totals >> 56) as u32, chance);
        // The tile goes on the one empty cell whose count is `index + 1`: there the XOR gives 0.
        let place = |empty: u64, totals: u64| {
            let chosen = empty & !filled(totals ^ (ONES * u64::from(index + 1)));
            u128::from(chosen * u64::from(tile.exponent()))
        };
        let cells = cells | place(top, top_totals) | place(bottom, bottom_totals) << 64;
        Board4x4(cells.to_le_bytes())
    }

    /// The new tile that was added to `before` to make this board.
    #[inline]
    pub(crate) fn spawn_since(self, before: Board4x4) -> Spawn {
        let added = u128::from_le_bytes(self.0) ^ u128::from_le_bytes(before.0);
        // A 2 is the lowest bit of its cell's byte, and a 4 the next.
        let bit = added.trailing_zeros() as usize;
        let tile = if bit.is_multiple_of(8) { Tile::TWO } else { Tile::FOUR };
        Spawn { cell: Cell::new(bit / 8 % 4, bit / 32), tile }
    }
}
