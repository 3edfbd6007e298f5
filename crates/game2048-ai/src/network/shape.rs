//! Which cells the network looks at together, and where their weights are.
//!
//! A *tuple* is a fixed set of five or six cells. Their exponents, four bits each, make an index
//! into the tuple's table of weights. A board's value is the sum of those weights, over every tuple
//! and all 8 symmetries of the board, so a pattern learned in one corner is known in all four.
//!
//! Cells are numbered in reading order:
//!
//! ```text
//!  0  1  2  3
//!  4  5  6  7
//!  8  9 10 11
//! 12 13 14 15
//! ```

use std::{fmt, str::FromStr};

use game2048_core::{Board4x4, Kernel, Slide};

use super::{Indices, Objective, two_readings};
use crate::file_format::{FileError, Reader};

/// Cells of a tuple with consecutive numbers, which one rotation and one mask move into the index.
#[derive(Clone, Copy)]
struct Run {
    /// The run is read from this row and the next: 32 bits, so that 8 symmetries fill one vector.
    row: usize,
    /// Rotating right by this many bits brings the cells to their place in the index.
    rotation: u32,
    /// The run's bits in the index, or 0 if the tuple does not need this run.
    mask: u32,
}

/// Up to three runs, whose cells make an index of four bits a cell.
#[derive(Clone, Copy)]
struct Tuple {
    runs: [Run; 3],
    table_size: usize,
}

/// Compiles a tuple from its `cells`, which are in reading order and within the first three rows.
const fn tuple(cells: &[u32]) -> Tuple {
    let mut runs = [Run { row: 0, rotation: 0, mask: 0 }; 3];
    let mut count = 0;
    let mut index = 0;
    while index < cells.len() {
        if index == 0 || cells[index] != cells[index - 1] + 1 {
            let row = (cells[index] >= 4) as u32;
            runs[count] = Run {
                row: row as usize,
                rotation: (32 + 4 * (cells[index] - 4 * row) - 4 * index as u32) % 32,
                mask: 0,
            };
            count += 1;
        }
        runs[count - 1].mask |= 0xf << (4 * index);
        index += 1;
    }
    Tuple { runs, table_size: 1 << (4 * cells.len()) }
}

/// The tuples of five cells. Weights files depend on these cells and their order.
const FIVES: [Tuple; 8] = [
    tuple(&[0, 1, 2, 3, 4]),
    tuple(&[4, 5, 6, 7, 8]),
    tuple(&[0, 1, 2, 4, 5]),
    tuple(&[4, 5, 6, 8, 9]),
    tuple(&[0, 1, 2, 3, 5]),
    tuple(&[0, 1, 2, 5, 6]),
    tuple(&[1, 2, 5, 6, 9]),
    tuple(&[0, 1, 2, 4, 8]),
];

/// The tuples of six cells. Weights files depend on these cells and their order.
const SIXES: [Tuple; 8] = [
    tuple(&[0, 1, 2, 3, 4, 5]),
    tuple(&[4, 5, 6, 7, 8, 9]),
    tuple(&[0, 1, 2, 4, 5, 6]),
    tuple(&[4, 5, 6, 8, 9, 10]),
    tuple(&[0, 1, 5, 6, 7, 10]),
    tuple(&[0, 1, 2, 5, 9, 10]),
    tuple(&[0, 1, 2, 4, 5, 8]),
    tuple(&[1, 2, 4, 5, 6, 7]),
];

/// A network's layout: how many tuples of cells it reads, and of what length.
///
/// A new network is always [`Trainer::SHAPE`](crate::train::Trainer::SHAPE). The other shapes are
/// much weaker, and come only from saved files. A shape prints as its name, such as `2x4x6`, and
/// parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// `4x5`: 4 tuples of 5 cells, with 4 million weights.
    FourFives,
    /// `8x5`: 8 tuples of 5 cells, with 8 million weights.
    EightFives,
    /// `4x6`: 4 tuples of 6 cells, with 67 million weights.
    FourSixes,
    /// `8x6`: 8 tuples of 6 cells, with 134 million weights.
    EightSixes,
    /// `2x4x6`: 4 tuples of 6 cells, each read once for the small tiles and once for the large
    /// ones, with 8 million weights.
    TwiceFourSixes,
}

impl Shape {
    /// Every shape, in the order of their codes in files.
    const ALL: [Shape; 5] = [
        Shape::FourFives,
        Shape::EightFives,
        Shape::FourSixes,
        Shape::EightSixes,
        Shape::TwiceFourSixes,
    ];

    pub(crate) fn read(file: &mut Reader) -> Result<Shape, FileError> {
        Shape::ALL.get(file.number::<usize>()?).copied().ok_or(FileError::Damaged)
    }

    /// The first version of the weights and checkpoint formats that has this shape. Files are
    /// written in that version, so that as many releases as possible can read them.
    pub(crate) fn format_version(self) -> u32 {
        match self.objective() {
            Objective::Points => 1,
            Objective::Safety => 2,
        }
    }

    #[inline(always)]
    pub(crate) fn objective(self) -> Objective {
        if self == Shape::TwiceFourSixes { Objective::Safety } else { Objective::Points }
    }

    pub(crate) fn weight_count(self) -> usize {
        match self {
            Shape::FourFives => 4 * FIVES[0].table_size,
            Shape::EightFives => 8 * FIVES[0].table_size,
            Shape::FourSixes => 4 * SIXES[0].table_size,
            Shape::EightSixes => 8 * SIXES[0].table_size,
            Shape::TwiceFourSixes => two_readings::WEIGHT_COUNT,
        }
    }

    /// The indices of the weights that `board` selects. All are computed before any is used, so
    /// that they are made in vectors, and the loads, which mostly miss the cache, can overlap.
    #[inline(always)]
    pub(crate) fn features(self, board: Board4x4, indices: &mut Indices) -> &[[u32; 8]] {
        let cells = board.exponents();
        // Each arm is compiled for its own tuples.
        match self {
            Shape::FourFives => features(&FIVES[..4], cells, indices),
            Shape::EightFives => features(&FIVES, cells, indices),
            Shape::FourSixes => features(&SIXES[..4], cells, indices),
            Shape::EightSixes => features(&SIXES, cells, indices),
            Shape::TwiceFourSixes => {
                two_readings::features(board, indices);
                indices
            }
        }
    }

    /// The best slide at depth 1, and the first of them in a tie; `None` if the game is over.
    /// `sum_of` adds up the weights of a board's features.
    #[inline(always)]
    pub(crate) fn best_slide(
        self,
        kernel: Kernel,
        board: Board4x4,
        sum_of: impl Fn(&[[u32; 8]]) -> f32,
    ) -> Option<Slide<Board4x4>> {
        let slides = kernel.slide_all(board);
        let mut indices = Default::default();
        let mut best = None;
        for direction in slides.legal_moves().iter() {
            let slide = slides.get(direction);
            // Log-odds rank moves as their probabilities do.
            let value = self.objective().reward(slide.points)
                + sum_of(self.features(slide.board, &mut indices));
            if best.is_none_or(|(_, highest)| value > highest) {
                best = Some((slide, value));
            }
        }
        best.map(|(slide, _)| slide)
    }
}

#[inline(always)]
fn features<'a>(tuples: &[Tuple], cells: [u8; 16], indices: &'a mut [[u32; 8]]) -> &'a [[u32; 8]] {
    let images = symmetries(nibbles(cells));
    // Rows 0 and 1 of each image, then rows 1 and 2. Only a symmetry brings row 3 into view.
    let rows = [images.map(|image| image as u32), images.map(|image| (image >> 16) as u32)];
    for (number, (tuple, indices)) in tuples.iter().zip(&mut *indices).enumerate() {
        // The tables lie end to end, so the tuple's number makes the high bits of the index.
        *indices = [(number * tuple.table_size) as u32; 8];
        for Run { row, rotation, mask } in tuple.runs {
            for (index, cells) in indices.iter_mut().zip(&rows[row]) {
                *index |= cells.rotate_right(rotation) & mask;
            }
        }
    }
    &indices[..tuples.len()]
}

/// Packs a board into four bits a cell. A tile over 32768 counts as 32768, whereas
/// [`Board4x4::to_u64`] would refuse it.
#[inline(always)]
fn nibbles(exponents: [u8; 16]) -> u64 {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let cells = u128::from_le_bytes(exponents);
    let [top, bottom] = [cells as u64, (cells >> 64) as u64].map(|bytes| {
        // An exponent over 15 has bit 4 or 5 set, and becomes 15.
        let bytes = (bytes | (((bytes | bytes >> 1) >> 4 & ONES) * 15)) & (ONES * 15);
        // Squeeze out the zeros: from single cells to pairs, to rows, to both rows.
        let pairs = (bytes | bytes >> 4) & 0x00ff_00ff_00ff_00ff;
        let rows = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
        (rows | rows >> 16) & 0xffff_ffff
    });
    top | bottom << 32
}

/// The 8 rotations and reflections of a board of four bits a cell. With [`Board4x4::transformed`],
/// each would have to be packed again.
#[inline(always)]
fn symmetries(board: u64) -> [u64; 8] {
    // Swaps the bits under `mask` with those `distance` above them.
    let exchange = |cells: u64, distance: u32, mask: u64| {
        let change = (cells ^ cells >> distance) & mask;
        cells ^ change ^ change << distance
    };
    // Transpose within each 2×2 quarter, then swap the two quarters off the diagonal.
    let transposed =
        exchange(exchange(board, 12, 0x0000_f0f0_0000_f0f0), 24, 0x0000_0000_ff00_ff00);
    // Swap neighbouring cells, then each row's halves.
    let mirror =
        |cells| exchange(exchange(cells, 4, 0x0f0f_0f0f_0f0f_0f0f), 8, 0x00ff_00ff_00ff_00ff);
    // Half a turn reverses the order of all 16 cells.
    let half_turn = |cells: u64| exchange(cells, 4, 0x0f0f_0f0f_0f0f_0f0f).swap_bytes();
    let [a, b, c, d] = [board, mirror(board), transposed, mirror(transposed)];
    [a, b, c, d, half_turn(a), half_turn(b), half_turn(c), half_turn(d)]
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["4x5", "8x5", "4x6", "8x6", "2x4x6"][*self as usize])
    }
}

impl FromStr for Shape {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shape, &'static str> {
        let found =
            Shape::ALL.into_iter().find(|shape| shape.to_string().eq_ignore_ascii_case(text));
        found.ok_or("use 2x4x6, 4x5, 8x5, 4x6 or 8x6")
    }
}
