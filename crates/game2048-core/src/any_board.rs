//! What [`Board`] and [`Board4x4`] have in common: a trait, and the methods that `Board4x4` borrows
//! from `Board`.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use crate::{
    Board, Board4x4, BoardError, Cell, Direction, Directions, Exponents, FourChance, Movement,
    Size, Slide, Slides, Spawn, Spawned, Symmetry, Tile, board::SmallBoard,
};

/// Declares [`AnyBoard`], and implements it for both boards. Each listed method calls the board's
/// own method of that name.
///
/// A method takes the board by value, so that importing the trait never hides a method of
/// `Board4x4` that has another signature. It then calls through a reference, so that it finds the
/// board's own method, and not itself.
macro_rules! any_board {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty;)*) => {
        /// A [`Board`] or a [`Board4x4`], so that one bot can be written for both. The two types have
        /// these methods themselves, so only generic code needs the trait. `Board4x4`'s own methods
        /// take no size, and use arrays of 16 where the trait uses slices.
        ///
        /// ```
        /// # use game2048_core::*;
        /// /// The move that leaves the most room.
        /// fn roomiest<B: AnyBoard>(board: B) -> Option<Direction> {
        ///     let slides = board.slide_all();
        ///     slides.legal_moves().iter().max_by_key(|&to| slides.get(to).board.empty_count())
        /// }
        /// assert_eq!(roomiest("2 4 0/2 0 0".parse::<Board>()?), Some(Direction::Down));
        /// assert_eq!(roomiest(Board4x4::from_u64(0x11)), Some(Direction::Right));
        /// # Ok::<(), BoardError>(())
        /// ```
        pub trait AnyBoard:
            Copy + Ord + Hash + Debug + Display + Send + Sync + 'static + Sealed
            + FromStr<Err = BoardError>
            + Into<Board>
            + TryFrom<Board, Error: Error + Send + Sync + 'static>
        {
            $(
                #[doc = concat!("See [`Board::", stringify!($name), "`].")]
                #[must_use]
                fn $name(self, $($argument: $type),*) -> $output;
            )*

            /// See [`Board::size`].
            // By value, this would hide `Board::size`, which a `const` can call.
            #[inline(always)]
            fn size(&self) -> Size {
                Board::size(&(*self).into())
            }

            /// See [`Board::exponents`].
            #[inline]
            fn exponents(self) -> Exponents {
                Board::exponents(&self.into())
            }

            /// See [`Board::from_exponents`]. Also `None` if this type cannot have `size`.
            fn from_exponents(size: Size, exponents: &[u8]) -> Option<Self> {
                Board::from_exponents(size, exponents)?.try_into().ok()
            }

            /// See [`Board::from_u64`]. Also `None` if this type cannot have `size`.
            fn from_u64(size: Size, bits: u64) -> Option<Self> {
                Board::from_u64(size, bits)?.try_into().ok()
            }

            /// See [`Board::write_one_hot`].
            #[inline]
            fn write_one_hot<T: From<bool>>(self, planes: &mut [T]) {
                Board::write_one_hot(&self.into(), planes);
            }
        }

        impl AnyBoard for Board {
            $(
                #[inline(always)]
                fn $name(self, $($argument: $type),*) -> $output {
                    let board = &self;
                    board.$name($($argument),*)
                }
            )*
        }

        impl AnyBoard for Board4x4 {
            $(
                #[inline(always)]
                fn $name(self, $($argument: $type),*) -> $output {
                    let board = &self;
                    board.$name($($argument),*)
                }
            )*
        }
    };
}

any_board! {
    fn get(cell: Cell) -> Option<Tile>;
    fn with(cell: Cell, tile: Option<Tile>) -> Self;
    fn tiles() -> impl Iterator<Item = (Cell, Tile)>;
    fn largest_tile() -> Option<Tile>;
    fn empty_cells() -> impl Iterator<Item = Cell>;
    fn empty_count() -> usize;
    fn to_rows() -> Vec<Vec<u64>>;
    fn to_u64() -> Option<u64>;
    fn transformed(symmetry: Symmetry) -> Self;
    fn legal_moves() -> Directions;
    fn slide(direction: Direction) -> Slide<Self>;
    fn slide_all() -> Slides<Self>;
    fn movements(direction: Direction) -> Vec<Movement>;
    fn spawns(chance: FourChance) -> impl Iterator<Item = Spawned<Self>> + Clone;
    fn spawn_for(draw: u32, chance: FourChance) -> Option<Spawn>;
    fn with_draw(draw: u32, chance: FourChance) -> Self;
    fn with_spawn(spawn: Spawn) -> Self;
    fn try_with_spawn(spawn: Spawn) -> Option<Self>;
}

/// Keeps other crates from implementing [`AnyBoard`], since they cannot name this trait.
pub trait Sealed {
    /// The board of `size` that lies in the corner of `cells`.
    #[doc(hidden)]
    fn from_corner(cells: Board4x4, size: Size) -> Self;
}

impl Sealed for Board {
    #[inline(always)]
    fn from_corner(cells: Board4x4, size: Size) -> Board {
        SmallBoard { cells, size }.into()
    }
}

impl Sealed for Board4x4 {
    #[inline(always)]
    fn from_corner(cells: Board4x4, _: Size) -> Board4x4 {
        cells
    }
}

/// The methods that work as those of [`Board`] do.
impl Board4x4 {
    /// The board with no tile.
    pub const fn empty() -> Board4x4 {
        Board4x4::EMPTY
    }

    /// See [`Board::from_rows`].
    ///
    /// # Errors
    /// If the rows are not those of a 4×4 board.
    pub fn from_rows<Row: AsRef<[u64]>>(rows: impl AsRef<[Row]>) -> Result<Board4x4, BoardError> {
        Board::from_rows(rows)?.try_into()
    }

    /// See [`Board::to_rows`].
    pub fn to_rows(self) -> Vec<Vec<u64>> {
        Board::from(self).to_rows()
    }

    /// The board's size, which is [`Size::CLASSIC`].
    #[inline]
    pub const fn size(self) -> Size {
        Size::CLASSIC
    }

    /// See [`Board::get`].
    #[inline]
    pub fn get(self, cell: Cell) -> Option<Tile> {
        Board::from(self).get(cell)
    }

    /// See [`Board::with`].
    #[inline]
    #[must_use]
    pub fn with(self, cell: Cell, tile: Option<Tile>) -> Board4x4 {
        SmallBoard::classic(self).with(cell, tile).cells
    }

    /// See [`Board::tiles`].
    pub fn tiles(self) -> impl Iterator<Item = (Cell, Tile)> {
        Board::from(self).tiles()
    }

    /// See [`Board::empty_cells`].
    pub fn empty_cells(self) -> impl Iterator<Item = Cell> {
        Board::from(self).empty_cells()
    }

    /// See [`Board::movements`].
    pub fn movements(self, direction: Direction) -> Vec<Movement> {
        Board::from(self).movements(direction)
    }

    /// See [`Board::spawn_for`].
    #[inline]
    pub fn spawn_for(self, draw: u32, chance: FourChance) -> Option<Spawn> {
        Board::from(self).spawn_for(draw, chance)
    }

    /// See [`Board::with_spawn`].
    #[inline]
    #[must_use]
    pub fn with_spawn(self, spawn: Spawn) -> Board4x4 {
        self.with(spawn.cell, Some(spawn.tile))
    }

    /// See [`Board::try_with_spawn`].
    #[inline]
    #[must_use]
    pub fn try_with_spawn(self, spawn: Spawn) -> Option<Board4x4> {
        Board::from(self).try_with_spawn(spawn)?.try_into().ok()
    }
}
