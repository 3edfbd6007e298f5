//! The four boards that have a network, and how to play on them.
//!
//! A smaller board lies in the top left corner of a [`Board4x4`], and the cells outside it stay
//! empty. So one trainer and one search serve every board, with the speed of the 4×4 kernels.

use game2048_core::{
    Board, Board4x4, Direction, FourChance, Kernel, RandomSource, Size, Slide, Symmetry, Tile,
};

/// A board that players compete on. The discriminant is its code in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arena {
    FourByFour,
    FourByThree,
    ThreeByThree,
    FourByTwo,
}

impl Arena {
    pub const ALL: [Arena; 4] =
        [Arena::FourByFour, Arena::FourByThree, Arena::ThreeByThree, Arena::FourByTwo];

    /// The arena for `size`, or for its transposed twin.
    pub fn of(size: Size) -> Option<Arena> {
        let sides = (size.columns().max(size.rows()), size.columns().min(size.rows()));
        Arena::ALL.into_iter().find(|arena| arena.sides() == sides)
    }

    /// The numbers of columns and of rows.
    #[inline(always)]
    pub const fn sides(self) -> (usize, usize) {
        match self {
            Arena::FourByFour => (4, 4),
            Arena::FourByThree => (4, 3),
            Arena::ThreeByThree => (3, 3),
            Arena::FourByTwo => (4, 2),
        }
    }

    pub const fn size(self) -> Size {
        let (columns, rows) = self.sides();
        Size::checked(columns, rows).expect("each side is from 2 to 4")
    }

    /// The exponent of the largest tile that training plays on with, and so the largest that a
    /// network knows.
    pub fn largest_known(self) -> u8 {
        match self {
            Arena::FourByFour => 14,
            Arena::FourByThree => 12,
            Arena::ThreeByThree => 10,
            Arena::FourByTwo => 9,
        }
    }

    /// The symmetry that makes a board of `size` at least as wide as it is high, as arenas are.
    pub fn orientation(size: Size) -> Symmetry {
        if size.columns() < size.rows() { Symmetry::Transpose } else { Symmetry::Identity }
    }

    /// Lays `board` in the corner of a 4×4 one, in its [orientation](Arena::orientation). The board
    /// must have an arena.
    pub fn embed(board: Board) -> Board4x4 {
        let mut cells = [0; 16];
        for (cell, tile) in board.tiles() {
            cells[4 * cell.row + cell.column] = tile.exponent();
        }
        let embedded = Board4x4::from_exponents(cells).expect("the exponents are those of tiles");
        embedded.transformed(Arena::orientation(board.size()))
    }

    /// The slide in each of [`Direction::ALL`]; `None` for a blocked one.
    #[inline(always)]
    pub fn slides(self, kernel: Kernel, board: Board4x4) -> [Option<Slide<Board4x4>>; 4] {
        let (columns, rows) = self.sides();
        let all = kernel.slide_all(board);
        let mut slides = [None; 4];
        for direction in Direction::ALL {
            let mut slide = all.get(direction);
            if self != Arena::FourByFour {
                // Tiles that slid past the arena's wall are brought back to it.
                let overshoot = match direction {
                    Direction::Right => 4 - columns,
                    Direction::Down => 4 * (4 - rows),
                    Direction::Up | Direction::Left => 0,
                };
                slide.board = from_bytes(to_bytes(slide.board) >> (8 * overshoot));
                slide.moved = slide.board != board;
            }
            slides[direction as usize] = slide.moved.then_some(slide);
        }
        slides
    }

    /// A mask of the arena's empty cells. A cell's bit is its number in reading order on 4×4.
    #[inline(always)]
    pub fn empty_cells(self, board: Board4x4) -> u16 {
        let inside = match self {
            Arena::FourByFour => 0xffff,
            Arena::FourByThree => 0x0fff,
            Arena::ThreeByThree => 0x0777,
            Arena::FourByTwo => 0x00ff,
        };
        let mut empty = 0;
        for (cell, exponent) in board.exponents().into_iter().enumerate() {
            empty |= u16::from(exponent == 0) << cell;
        }
        empty & inside
    }

    #[inline(always)]
    pub fn empty_count(self, board: Board4x4) -> u32 {
        self.empty_cells(board).count_ones()
    }

    /// Each board that a new tile can make of the afterstate `board`, with its probability.
    #[inline(always)]
    pub fn spawns(
        self,
        board: Board4x4,
        chance: FourChance,
    ) -> impl Iterator<Item = (Board4x4, Tile, f32)> {
        let empty = self.empty_cells(board);
        let share = 1.0 / empty.count_ones() as f32;
        let four = chance.probability() as f32;
        let tiles = [(Tile::TWO, (1.0 - four) * share), (Tile::FOUR, four * share)];
        let spawns = set_bits(empty).flat_map(move |cell| {
            tiles.map(|(tile, probability)| (with_tile(board, cell, tile), tile, probability))
        });
        spawns.filter(|&(_, _, probability)| probability > 0.0)
    }

    /// Adds a random new tile to `board`, with the usual chance of a 4. A full board is unchanged.
    #[inline(always)]
    pub fn with_new_tile(self, board: Board4x4, rng: &mut impl RandomSource) -> Board4x4 {
        let draw = rng.next_u32();
        let empty = self.empty_cells(board);
        // The draw's high half picks the cell, and its low half the tile.
        let place = ((draw >> 16) * empty.count_ones()) >> 16;
        let is_four = f64::from(draw as u16) < FourChance::CLASSIC.probability() * 65536.0;
        let tile = if is_four { Tile::FOUR } else { Tile::TWO };
        set_bits(empty).nth(place as usize).map_or(board, |cell| with_tile(board, cell, tile))
    }
}

/// Puts `tile` on the empty cell that has the number `cell` in reading order.
#[inline(always)]
pub(crate) fn with_tile(board: Board4x4, cell: u32, tile: Tile) -> Board4x4 {
    from_bytes(to_bytes(board) | u128::from(tile.exponent()) << (8 * cell))
}

/// The places of the bits that are set in `mask`, from the lowest.
#[inline(always)]
fn set_bits(mut mask: u16) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
fn to_bytes(board: Board4x4) -> u128 {
    u128::from_le_bytes(board.exponents())
}

#[inline(always)]
fn from_bytes(cells: u128) -> Board4x4 {
    Board4x4::from_exponents(cells.to_le_bytes()).expect("each byte is a tile's exponent")
}
