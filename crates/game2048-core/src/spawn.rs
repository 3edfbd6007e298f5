//! New tiles, and how a random draw picks one. Changing that would change every seed's game.

use crate::{
    Board, Board4x4, Cell, FourChance, RandomSource, SeededRng, Size, Tile,
    board::{Form, LargeBoard, SmallBoard},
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

/// A possible new tile, with its probability and the resulting board. See [`Board::spawns`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Spawned<B = Board4x4> {
    /// The tile and its cell.
    pub spawn: Spawn,
    /// The probability of this new tile, from 0 to 1.
    pub probability: f64,
    /// The board with the new tile placed.
    pub board: B,
}

/// The probabilities of a new 2 and of a new 4, on any one empty cell.
#[derive(Clone, Copy)]
struct Odds {
    two: f64,
    four: f64,
}

impl Odds {
    #[inline]
    fn new(chance: FourChance, empty_cells: usize) -> Odds {
        let cells = empty_cells as f64;
        Odds { two: (1.0 - chance.probability()) / cells, four: chance.probability() / cells }
    }

    #[inline]
    fn of(self, tile: Tile) -> f64 {
        if tile == Tile::TWO { self.two } else { self.four }
    }

    /// Bit 0 if a 2 can appear, and bit 1 if a 4 can. Multiplying a bit for each empty cell by this
    /// gives a bit for each possible new tile.
    #[inline]
    fn possible_tiles(self) -> u128 {
        u128::from(self.two > 0.0) | u128::from(self.four > 0.0) << 1
    }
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
    /// The two tiles that [`Game::new`](crate::Game::new) opens with for `seed`.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let opening = Board::opening(Size::CLASSIC, 7, FourChance::default());
    /// assert_eq!(opening, Game::new(Rules::default(), 7).board());
    /// ```
    #[inline]
    pub fn opening(size: Size, seed: u64, chance: FourChance) -> Board {
        Board::opening_from(size, &mut SeededRng::new(seed), chance)
    }

    #[inline]
    pub(crate) fn opening_from(
        size: Size,
        rng: &mut impl RandomSource,
        chance: FourChance,
    ) -> Board {
        Board::empty(size).with_draw(rng.next_u32(), chance).with_draw(rng.next_u32(), chance)
    }

    /// The empty cells, in reading order.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert!("2 0/4 8".parse::<Board>()?.empty_cells().eq([Cell::new(1, 0)]));
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let board = *self;
        board.size().cells().filter(move |&cell| board.get(cell).is_none())
    }

    /// Every possible new tile, with its probability and the board that it makes. The cells come in
    /// reading order, each with its 2 before its 4.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "2 0/4 8".parse()?;
    /// let fatal = board.spawns(FourChance::default()).filter(|next| next.board.legal_moves().is_empty());
    /// assert_eq!(fatal.map(|next| next.probability).sum::<f64>(), 0.1);
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    pub fn spawns(
        &self,
        chance: FourChance,
    ) -> impl Iterator<Item = Spawned<Board>> + Clone + use<> {
        let board = *self;
        let odds = Odds::new(chance, board.empty_count());
        let empty = match board.0 {
            Form::Small(small) => small.empty_bits(),
            Form::Large(large) => large.empty_bits(),
        };
        let mut bits = empty * odds.possible_tiles();
        std::iter::from_fn(move || {
            let bit = bits.trailing_zeros() as usize;
            bits &= bits.checked_sub(1)?;
            let tile = if bit.is_multiple_of(2) { Tile::TWO } else { Tile::FOUR };
            let cell = match board.0 {
                Form::Small(_) => Cell::new(bit / 8 % 4, bit / 32),
                Form::Large(_) => Cell::new(bit / 2 % 8, bit / 16),
            };
            let spawn = Spawn { cell, tile };
            Some(Spawned { spawn, probability: odds.of(tile), board: board.with_spawn(spawn) })
        })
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
        let is_free = self.size().contains(spawn.cell) && self.get(spawn.cell).is_none();
        (is_free && spawn.tile <= Tile::FOUR).then(|| self.with_spawn(spawn))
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
        match self.0 {
            Form::Small(small) => {
                let after = small.with_draw(draw, chance).cells;
                (after != small.cells).then(|| after.spawn_since(small.cells))
            }
            Form::Large(large) => large.spawn_for(draw, chance),
        }
    }

    /// Returns the board with the new tile that [`spawn_for`](Board::spawn_for) gives for `draw`. A
    /// full board stays as it is.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board = "2 0/0 0".parse::<Board>()?.with_draw(u32::MAX, FourChance::default());
    /// assert_eq!(board.to_string(), "2 0/0 2");
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn with_draw(self, draw: u32, chance: FourChance) -> Board {
        match self.0 {
            Form::Small(small) => small.with_draw(draw, chance).into(),
            Form::Large(large) => large.with_draw(draw, chance).into(),
        }
    }

    /// A draw that gives `spawn`, if there is one.
    pub(crate) fn draw_for(&self, spawn: Spawn, chance: FourChance) -> Option<u32> {
        let empty = self.empty_count() as u64;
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
        SmallBoard::opening(Size::CLASSIC, &mut SeededRng::new(seed), chance).cells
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
        let odds = Odds::new(chance, self.empty_count());
        // A tile's bit here is also the bit that it sets in the board.
        let mut bits = SmallBoard::classic(self).empty_bits() * odds.possible_tiles();
        std::iter::from_fn(move || {
            let rest = bits & bits.checked_sub(1)?;
            let lowest = bits ^ rest;
            bits = rest;
            let board = Board4x4((u128::from_le_bytes(self.0) | lowest).to_le_bytes());
            let spawn = board.spawn_since(self);
            Some(Spawned { spawn, probability: odds.of(spawn.tile), board })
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
        SmallBoard::classic(self).with_draw(draw, chance).cells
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

impl SmallBoard {
    #[inline(always)]
    pub(crate) fn opening(
        size: Size,
        rng: &mut impl RandomSource,
        chance: FourChance,
    ) -> SmallBoard {
        SmallBoard::empty(size).with_draw(rng.next_u32(), chance).with_draw(rng.next_u32(), chance)
    }

    #[inline(always)]
    fn with_draw(self, draw: u32, chance: FourChance) -> SmallBoard {
        // Each half of the board is a word, with 1 in the byte of each empty cell. Nothing branches
        // or loops, since the cell is random and could not be predicted.
        let cells = u128::from_le_bytes(self.cells.0);
        let [top, bottom] = self.empty_bytes();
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
        SmallBoard { cells: Board4x4(cells.to_le_bytes()), size: self.size }
    }

    /// The lowest bit of each empty cell's byte.
    #[inline(always)]
    fn empty_bits(self) -> u128 {
        let [top, bottom] = self.empty_bytes();
        u128::from(top) | u128::from(bottom) << 64
    }
}

impl LargeBoard {
    #[inline]
    pub(crate) fn spawn_for(&self, draw: u32, chance: FourChance) -> Option<Spawn> {
        // Multiplying by ONES turns a count in each byte into running totals.
        let totals_along = |row: usize| self.empty_bytes(row).wrapping_mul(ONES);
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

    fn with_draw(mut self, draw: u32, chance: FourChance) -> LargeBoard {
        if let Some(spawn) = self.spawn_for(draw, chance) {
            self.place(spawn);
        }
        self
    }

    /// A bit for each empty cell, at `16 * row + 2 * column`.
    fn empty_bits(self) -> u128 {
        let mut bits = 0;
        for cell in self.size.cells() {
            let is_empty = self.empty_bytes(cell.row) >> (8 * cell.column) & 1;
            bits |= u128::from(is_empty) << (16 * cell.row + 2 * cell.column);
        }
        bits
    }
}
