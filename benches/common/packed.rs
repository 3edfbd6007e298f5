//! The baseline on small boards: what a user writes for one fixed size, with a `u64` and tables.

use game2048_core::{Board, Direction};

/// A line after its slides, as four bits for each cell.
#[derive(Clone, Copy, Default)]
struct Entry<Cells> {
    forwards: Cells,
    backwards: Cells,
    points: u32,
}

/// A slide's board and points. The move is legal if the board has changed.
pub type PackedSlide = (u64, u32);

/// Slides boards that have four bits for each cell, in reading order from the lowest bits.
pub struct Tables<const COLUMNS: usize, const ROWS: usize> {
    rows: Box<[Entry<u16>; 1 << 16]>,
    /// A column's results are stored spread out, as they lie in the board's first column.
    columns: Box<[Entry<u64>; 1 << 16]>,
}

impl<const COLUMNS: usize, const ROWS: usize> Tables<COLUMNS, ROWS> {
    const ROW_BITS: usize = 4 * COLUMNS;
    const ROW_MASK: u64 = (1 << Self::ROW_BITS) - 1;
    /// The lowest bit of each cell in the first column.
    const FIRST_COLUMN: u64 = ((1u128 << (Self::ROW_BITS * ROWS)) / Self::ROW_MASK as u128) as u64;

    pub fn new() -> Self {
        let mut rows = vec![Entry::default(); 1 << 16];
        for (key, entry) in rows.iter_mut().enumerate().take(1 << Self::ROW_BITS) {
            let Entry { forwards, backwards, points } = slide_line(key, COLUMNS, 4);
            *entry = Entry { forwards: forwards as u16, backwards: backwards as u16, points };
        }
        let mut columns = vec![Entry::default(); 1 << 16];
        for (key, entry) in columns.iter_mut().enumerate().take(1 << (4 * ROWS)) {
            *entry = slide_line(key, ROWS, Self::ROW_BITS);
        }
        Tables { rows: rows.try_into().ok().unwrap(), columns: columns.try_into().ok().unwrap() }
    }

    /// The slides in the order of [`Direction::ALL`].
    #[inline(always)]
    pub fn slide_all(&self, board: u64) -> [PackedSlide; 4] {
        let [mut up, mut down, mut left, mut right] = [0; 4];
        let [mut vertical, mut horizontal] = [0; 2];
        for column in 0..COLUMNS {
            let mut key = 0;
            for row in 0..ROWS {
                key |= (board >> (Self::ROW_BITS * row + 4 * column) & 15) << (4 * row);
            }
            let entry = &self.columns[key as usize];
            up |= entry.forwards << (4 * column);
            down |= entry.backwards << (4 * column);
            vertical += entry.points;
        }
        for row in 0..ROWS {
            let entry = &self.rows[(board >> (Self::ROW_BITS * row) & Self::ROW_MASK) as usize];
            left |= u64::from(entry.forwards) << (Self::ROW_BITS * row);
            right |= u64::from(entry.backwards) << (Self::ROW_BITS * row);
            horizontal += entry.points;
        }
        [(up, vertical), (down, vertical), (left, horizontal), (right, horizontal)]
    }

    /// The board's images, in the order of the first four of `Symmetry::ALL`.
    #[inline(always)]
    pub fn images(board: u64) -> [u64; 4] {
        let mut mirrored = 0;
        for column in 0..COLUMNS {
            let cells = (board >> (4 * column)) & (15 * Self::FIRST_COLUMN);
            mirrored |= cells << (4 * (COLUMNS - 1 - column));
        }
        let upside_down = |board: u64| {
            let rows = (0..ROWS).map(|row| board >> (Self::ROW_BITS * row) & Self::ROW_MASK);
            rows.fold(0, |above, row| above << Self::ROW_BITS | row)
        };
        [board, mirrored, upside_down(board), upside_down(mirrored)]
    }

    /// Adds the tile that the library would add for `draw`, with the usual chance of a 4.
    #[inline(always)]
    pub fn with_draw(board: u64, draw: u32) -> u64 {
        let lowest_bits = Self::FIRST_COLUMN * (Self::ROW_MASK / 15);
        let mut empty = !(board | board >> 1 | board >> 2 | board >> 3) & lowest_bits;
        let product = u64::from(draw) * u64::from(empty.count_ones());
        for _ in 0..product >> 32 {
            empty &= empty - 1;
        }
        let exponent = if (product as u32) < u32::MAX / 10 { 2 } else { 1 };
        board | exponent << empty.trailing_zeros()
    }
}

/// Slides the line of `length` cells in `key`. In the results, its cells are `step` bits apart.
fn slide_line(key: usize, length: usize, step: usize) -> Entry<u64> {
    let values = (0..length).map(|cell| (1 << (key >> (4 * cell) & 15)) & !1).collect();
    let board = Board::from_rows([values, vec![0; length]]).unwrap();
    let [forwards, backwards] = [Direction::Left, Direction::Right].map(|direction| {
        let cells = board.slide(direction).board.exponents().into_iter().take(length);
        cells.enumerate().map(|(cell, exponent)| u64::from(exponent & 15) << (step * cell)).sum()
    });
    Entry { forwards, backwards, points: board.slide(Direction::Left).points as u32 }
}
