//! The features of the shape `2x4x6`, which reads each tuple twice.
//!
//! One reading tells only the small tiles apart, and the other only the large ones. So what is
//! learned about working beside a 512 holds beside any larger tile. Each reading has ten symbols,
//! which makes an index six decimal digits, and a table a sixteenth of the usual size.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u16x16};
use game2048_core::Board4x4;

use super::Indices;

const TUPLES: [[usize; 6]; 4] =
    [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 2, 4, 5, 6], [4, 5, 6, 8, 9, 10]];
const TABLE_SIZE: u32 = 1_000_000;
pub(super) const WEIGHT_COUNT: usize = 2 * TUPLES.len() * TABLE_SIZE as usize;

const LAST_DIGIT: u8 = 9;
/// In the reading for large tiles, a digit is the exponent minus this, so that 32768 is a 9.
const LARGE_SHIFT: u8 = 6;

/// The three shuffles of each tuple. Each brings two of the tuple's cells side by side, in every
/// symmetry and for both readings.
const SHUFFLES: [[[u8; 32]; 3]; 4] = {
    let mut shuffles = [[[0; 32]; 3]; 4];
    let mut byte = 0;
    while byte < 4 * 3 * 32 {
        let tuple = byte / (3 * 32);
        let pair = byte / 32 % 3;
        let cell = TUPLES[tuple][2 * pair + byte % 2];
        shuffles[tuple][pair][byte % 32] = image(cell, byte / 2 % 8) as u8;
        byte += 1;
    }
    shuffles
};

/// The cell that a symmetry, from 0 to 7, brings to `cell`.
const fn image(cell: usize, symmetry: usize) -> usize {
    let column = if symmetry & 1 == 0 { cell % 4 } else { 3 - cell % 4 };
    let row = if symmetry & 2 == 0 { cell / 4 } else { 3 - cell / 4 };
    if symmetry & 4 == 0 { 4 * row + column } else { 4 * column + row }
}

/// Writes the indices of the weights that `board` selects. The small reading's tables come first.
#[inline]
pub(super) fn features(board: Board4x4, indices: &mut Indices) {
    dispatch!(Level::new(), simd => vector_features(simd, board, indices));
}

#[inline(always)]
fn vector_features<S: Simd>(simd: S, board: Board4x4, indices: &mut Indices) {
    let cells = u8x16::load_array(simd, board.exponents());
    let small = cells.min(LAST_DIGIT);
    let large = cells.saturating_sub(LARGE_SHIFT).min(LAST_DIGIT).max(cells.min(1));
    let digits = small.combine(large);
    for (tuple, [high, middle, low]) in SHUFFLES.iter().enumerate() {
        let hundreds = (two_digits(digits, high) * 100 + two_digits(digits, middle)).to_array();
        let rest = two_digits(digits, low).to_array();
        for reading in 0..2 {
            let table = reading * TUPLES.len() + tuple;
            for (symmetry, index) in indices[table].iter_mut().enumerate() {
                let lane = 8 * reading + symmetry;
                *index = table as u32 * TABLE_SIZE
                    + 100 * u32::from(hundreds[lane])
                    + u32::from(rest[lane]);
            }
        }
    }
}

/// The two-digit number that `shuffle` picks out: in the 8 symmetries of the small reading, and
/// then of the large one.
#[inline(always)]
fn two_digits<S: Simd>(digits: u8x32<S>, shuffle: &[u8; 32]) -> u16x16<S> {
    let pairs: u16x16<S> = digits.swizzle_dyn_within_blocks(*shuffle).bitcast();
    (pairs & 0xff) * 10 + (pairs >> 8)
}
