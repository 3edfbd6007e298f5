//! The eight ways to turn and mirror a board.

use crate::{
    Board, Board4x4, Direction, Directions, Size,
    board::{Form, LargeBoard, SmallBoard},
    kernel,
};

/// A rotation or a reflection of a board. The rules treat all eight alike: transforming a board and
/// a direction and then sliding gives the same result as sliding and then transforming.
///
/// ```
/// # use game2048_core::*;
/// let board: Board4x4 = "0 2 2 8/0 0 0 0/0 0 0 0/0 0 0 4".parse()?;
/// for symmetry in Symmetry::ALL {
///     let slid = board.transformed(symmetry).slide(Direction::Left.transformed(symmetry)).board;
///     assert_eq!(slid.transformed(symmetry.inverse()), board.slide(Direction::Left).board);
/// }
///
/// // One key for all eight images, as a transposition table wants.
/// let key = |board: Board4x4| Symmetry::ALL.map(|symmetry| board.transformed(symmetry)).into_iter().min();
/// assert_eq!(key(board), key(board.transformed(Symmetry::Clockwise)));
/// # Ok::<(), BoardError>(())
/// ```
// In a discriminant, the bit 4 transposes, and then the bit 1 reverses the columns and 2 the rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity,
    /// Left and right change places.
    MirrorLeftRight,
    /// Top and bottom change places.
    MirrorTopBottom,
    /// A turn of 180°.
    HalfTurn,
    /// Rows become columns: the top left corner stays.
    Transpose,
    /// A quarter turn: the top goes to the right.
    Clockwise,
    /// A quarter turn: the top goes to the left.
    Anticlockwise,
    /// A reflection in the diagonal from the top right corner, which stays in place.
    AntiTranspose,
}

impl Symmetry {
    /// All eight symmetries, where `symmetry as usize` is the index of each. The first four keep a
    /// board's size.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::MirrorLeftRight,
        Symmetry::MirrorTopBottom,
        Symmetry::HalfTurn,
        Symmetry::Transpose,
        Symmetry::Clockwise,
        Symmetry::Anticlockwise,
        Symmetry::AntiTranspose,
    ];

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::Clockwise => Symmetry::Anticlockwise,
            Symmetry::Anticlockwise => Symmetry::Clockwise,
            own_inverse => own_inverse,
        }
    }

    #[inline]
    const fn transposes(self) -> bool {
        self as u8 & 4 != 0
    }

    #[inline]
    const fn reverses_columns(self) -> bool {
        self as u8 & 1 != 0
    }

    #[inline]
    const fn reverses_rows(self) -> bool {
        self as u8 & 2 != 0
    }

    /// The size that a board of `size` has afterwards.
    #[inline]
    const fn resize(self, size: Size) -> Size {
        if self.transposes() { size.transposed() } else { size }
    }
}

impl Direction {
    /// Where this direction points on a transformed board.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(Direction::Up.transformed(Symmetry::Clockwise), Direction::Right);
    /// ```
    #[inline]
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Direction {
        // In a direction's index, bit 1 is the axis and bit 0 the end of the line.
        let index = self as usize ^ if symmetry.transposes() { 2 } else { 0 };
        let reverses =
            if index < 2 { symmetry.reverses_rows() } else { symmetry.reverses_columns() };
        Direction::ALL[index ^ reverses as usize]
    }
}

impl Directions {
    /// Where these directions point on a transformed board.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "2 0/4 0".parse()?;
    /// let turned = board.transformed(Symmetry::Clockwise);
    /// assert_eq!(board.legal_moves().transformed(Symmetry::Clockwise), turned.legal_moves());
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Directions {
        self.iter().map(|direction| direction.transformed(symmetry)).collect()
    }
}

impl Board {
    /// Returns the board rotated or reflected. A quarter turn or a transposition swaps its width
    /// and height.
    ///
    /// ```
    /// # use game2048_core::*;
    /// let board: Board = "2 4 8/0 0 16".parse()?;
    /// assert_eq!(board.transformed(Symmetry::Clockwise).to_string(), "0 2/0 4/16 8");
    /// # Ok::<(), BoardError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Board {
        match self.0 {
            Form::Small(small) => small.transformed(symmetry).into(),
            Form::Large(large) => large.transformed(symmetry).into(),
        }
    }
}

impl Board4x4 {
    /// Returns the board rotated or reflected. See [`Symmetry`] for an example.
    #[inline]
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Board4x4 {
        SmallBoard::classic(self).transformed(symmetry).cells
    }
}

impl SmallBoard {
    /// Reversing puts the board in another corner of its 4×4 frame, so a shift brings it back.
    #[inline(always)]
    const fn transformed(self, symmetry: Symmetry) -> SmallBoard {
        let size = symmetry.resize(self.size);
        let [mut top, mut bottom] = self.cells.halves();
        if symmetry.transposes() {
            // Transpose each 2×2 quarter, then swap the two quarters off the diagonal.
            top = transpose_quarters(top);
            bottom = transpose_quarters(bottom);
            let differences = (top >> 16 ^ bottom) & 0x0000_ffff_0000_ffff;
            top ^= differences << 16;
            bottom ^= differences;
        }
        if symmetry.reverses_columns() {
            // Reversing all eight bytes swaps the two rows too. One rotation swaps them back, and
            // does the shift.
            let rotation = 8 * size.columns() as u32;
            top = top.swap_bytes().rotate_left(rotation);
            bottom = bottom.swap_bytes().rotate_left(rotation);
        }
        if symmetry.reverses_rows() {
            (top, bottom) = match size.rows() {
                2 => (top.rotate_left(32), 0),
                3 => (bottom | top >> 32 << 32, top & 0xffff_ffff),
                _ => (bottom.rotate_left(32), top.rotate_left(32)),
            };
        }
        SmallBoard { cells: Board4x4::from_halves([top, bottom]), size }
    }
}

impl LargeBoard {
    fn transformed(self, symmetry: Symmetry) -> LargeBoard {
        let size = symmetry.resize(self.size);
        let mut words = self.words;
        if symmetry.transposes() {
            words = kernel::transposed(&words);
        }
        if symmetry.reverses_columns() {
            words = words.map(|row| row.swap_bytes() >> (8 * (8 - size.columns())));
        }
        if symmetry.reverses_rows() {
            words[..size.rows()].reverse();
        }
        LargeBoard { words, size }
    }
}

/// In two rows, swaps the first's odd cells with the second's even ones.
#[inline]
const fn transpose_quarters(rows: u64) -> u64 {
    let differences = (rows >> 24 ^ rows) & 0xff00_ff00;
    rows ^ differences ^ differences << 24
}
