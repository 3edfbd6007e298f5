//! Tuples of six cells, which are read either for the small tiles or for the large ones.
//!
//! One reading tells only the small tiles apart, and the other only the large ones. So what is
//! learned about working beside a 512 holds beside any larger tile. Each reading has at most ten
//! symbols, which makes an index six decimal digits, and a table a sixteenth of the usual size.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8};
use game2048_core::Board4x4;

use super::{Arena, layout::Indices};

/// Six cells, by their numbers.
pub(super) type Tuple = [u8; 6];

const TABLE_SIZE: u32 = 1_000_000;
const LAST_DIGIT: u8 = 9;

#[derive(Clone, Copy)]
enum Reading {
    Small,
    Large,
}

/// Eight look-ups that are made at once: one tuple in the eight symmetries of a square board, or
/// two tuples in the four of an oblong one.
#[derive(Clone)]
struct Row {
    reading: Reading,
    /// Three shuffles, each of which brings two cells of every look-up side by side.
    shuffles: [[u8; 16]; 3],
    /// Where each look-up's table starts.
    tables: [u32; 8],
}

#[derive(Clone)]
pub(super) struct TwoReadings {
    rows: Vec<Row>,
    weight_count: u32,
    wall: u8,
    /// In the reading for large tiles, a digit is the exponent minus this.
    large_shift: u8,
}

impl TwoReadings {
    /// The tables lie end to end, in the order of the tuples. An oblong board needs an even number
    /// of tuples for each reading.
    pub fn new(arena: Arena, for_small: &[Tuple], for_large: &[Tuple]) -> TwoReadings {
        let (columns, rows) = arena.sides();
        let symmetries = if columns == rows { 8 } else { 4 };
        let mut readings = TwoReadings {
            rows: Vec::new(),
            weight_count: 0,
            // On 4×3, a 128 is in the way for about as long as a 512 is on 4×4.
            wall: if arena == Arena::FourByThree { 7 } else { LAST_DIGIT },
            // The tile that a network's best games end with is the last digit.
            large_shift: arena.largest_known() + 1 - LAST_DIGIT,
        };
        for (reading, tuples) in [(Reading::Small, for_small), (Reading::Large, for_large)] {
            for tuples in tuples.chunks(8 / symmetries) {
                let mut row = Row { reading, shuffles: [[0; 16]; 3], tables: [0; 8] };
                for lane in 0..8 {
                    let tuple = lane / symmetries;
                    row.tables[lane] = readings.weight_count + tuple as u32 * TABLE_SIZE;
                    for (place, &cell) in tuples[tuple].iter().enumerate() {
                        let image = image(arena, cell.into(), lane % symmetries);
                        row.shuffles[place / 2][2 * lane + place % 2] = image as u8;
                    }
                }
                readings.rows.push(row);
                readings.weight_count += tuples.len() as u32 * TABLE_SIZE;
            }
        }
        readings
    }

    pub fn weight_count(&self) -> u32 {
        self.weight_count
    }

    /// The exponent from which all tiles look alike in the reading for small tiles.
    pub fn wall(&self) -> u8 {
        self.wall
    }

    /// Writes the indices of the weights that `board` selects, and returns the number of rows.
    #[inline]
    pub fn write(&self, board: Board4x4, indices: &mut Indices) -> usize {
        dispatch!(Level::new(), simd => self.write_vectors(simd, board, indices));
        self.rows.len()
    }

    #[inline(always)]
    fn write_vectors<S: Simd>(&self, simd: S, board: Board4x4, indices: &mut Indices) {
        let cells = u8x16::load_array(simd, board.exponents());
        let small = cells.min(self.wall);
        let large = cells.saturating_sub(self.large_shift).min(LAST_DIGIT).max(cells.min(1));
        for (row, indices) in self.rows.iter().zip(indices) {
            let digits = match row.reading {
                Reading::Small => small,
                Reading::Large => large,
            };
            let [high, middle, low] = &row.shuffles;
            let hundreds = (two_digits(digits, high) * 100 + two_digits(digits, middle)).to_array();
            let rest = two_digits(digits, low).to_array();
            let tables = row.tables;
            *indices = std::array::from_fn(|lane| {
                tables[lane] + 100 * u32::from(hundreds[lane]) + u32::from(rest[lane])
            });
        }
    }
}

/// The cell that a symmetry, from 0 to 7, brings to `cell`. The first four do not transpose.
fn image(arena: Arena, cell: usize, symmetry: usize) -> usize {
    let (columns, rows) = arena.sides();
    let column = if symmetry & 1 == 0 { cell % 4 } else { columns - 1 - cell % 4 };
    let row = if symmetry & 2 == 0 { cell / 4 } else { rows - 1 - cell / 4 };
    if symmetry & 4 == 0 { 4 * row + column } else { 4 * column + row }
}

/// The two-digit numbers that `shuffle` picks out.
#[inline(always)]
fn two_digits<S: Simd>(digits: u8x16<S>, shuffle: &[u8; 16]) -> u16x8<S> {
    let pairs: u16x8<S> = digits.swizzle_dyn_within_blocks(*shuffle).bitcast();
    (pairs & 0xff) * 10 + (pairs >> 8)
}
