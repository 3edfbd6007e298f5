//! Slides a small board in all four directions, by looking each row and column up in a table.
//!
//! The look-up needs no more than SSE2, so unlike `four_ways` it is inlined into any caller, with
//! no check of the processor. The table has a section for each length of line, so a board's size
//! costs no step. It takes 864 KiB, and is filled on first use, to keep it out of binaries.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u8x16, u16x8, u32x4, u64x2};

use super::{Kernel, at_baseline, four_ways, vectorized};
use crate::{Board4x4, Direction, Directions, Size, Slides, board::SmallBoard};

/// A line of four cells, at four bits each. From the lowest come its first, third, second and
/// fourth cell: that order takes the fewest steps to make, from rows and from columns.
#[derive(Clone, Copy)]
struct Key(u16);

const KEYS: usize = 1 << u16::BITS;
/// A line of two or three cells has no fourth, so its key is under this.
const SHORT_KEYS: usize = KEYS >> 4;

/// The points and the legality of a line's slides, packed so that one addition sums two lines. The
/// lowest byte counts the lines that move forwards and those that move backwards, in four bits
/// each. The points are above it.
#[derive(Clone, Copy)]
struct Summary(u32);

impl Summary {
    const MOVES_FORWARDS: u32 = 1;
    const MOVES_BACKWARDS: u32 = 1 << 4;

    #[inline(always)]
    fn points(self) -> u64 {
        u64::from(self.0 >> 8)
    }

    /// Returns a mask with bit 0 set if some line moves forwards, and bit 1 if some moves
    /// backwards.
    #[inline(always)]
    fn legal(self) -> u8 {
        const BY_COUNTS: [u8; 256] = {
            let mut legal = [0; 256];
            let mut counts = 0;
            while counts < 256 {
                legal[counts] = (counts % 16 != 0) as u8 | ((counts / 16 != 0) as u8) << 1;
                counts += 1;
            }
            legal
        };
        BY_COUNTS[usize::from(self.0 as u8)]
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// A line's four cells after sliding forwards, to its first cell; then after sliding backwards.
    cells: [u8; 8],
    summary: Summary,
}

impl Entry {
    /// The entry for the first row of a board of `size`.
    fn new(kernel: Kernel, size: Size, key: Key) -> Entry {
        let line = [0, 8, 4, 12].map(|shift| (key.0 >> shift & 15) as u8);
        let cells = Board4x4::from_halves([u32::from_le_bytes(line).into(), 0]);
        let slides = kernel.slide_small(SmallBoard { cells, size });
        let forwards = slides.get(Direction::Left);
        let backwards = slides.get(Direction::Right);
        // The other rows are empty.
        let cells = forwards.board.halves()[0] | backwards.board.halves()[0] << 32;
        let counts = u32::from(forwards.moved) * Summary::MOVES_FORWARDS
            + u32::from(backwards.moved) * Summary::MOVES_BACKWARDS;
        Entry {
            cells: cells.to_le_bytes(),
            summary: Summary((forwards.points as u32) << 8 | counts),
        }
    }
}

/// The entries for the lines of two cells, then for those of three, and then of four.
struct Table(Box<[Entry; 2 * SHORT_KEYS + KEYS]>);

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

impl Table {
    fn new() -> Table {
        let kernel = Kernel::best();
        // The entries are collected on the heap, since a small thread's stack could not hold them.
        let mut entries = Vec::with_capacity(2 * SHORT_KEYS + KEYS);
        for (length, keys) in [(2, SHORT_KEYS), (3, SHORT_KEYS), (4, KEYS)] {
            let size = Size::checked(length, 4).unwrap_or_default();
            entries.extend((0..keys).map(|key| Entry::new(kernel, size, Key(key as u16))));
        }
        Table(entries.try_into().unwrap_or_else(|_| unreachable!("there is one for each key")))
    }

    #[inline(always)]
    fn section(&self, length: usize) -> Section<'_> {
        let start = SHORT_KEYS * (length - 2).min(2);
        Section(&self.0[start..][..KEYS])
    }
}

/// The entries for one length of line. A short line's section runs on into the next ones, so that
/// no key needs a bounds check.
#[derive(Clone, Copy)]
struct Section<'a>(&'a [Entry]);

impl Section<'_> {
    #[inline(always)]
    fn summary(self, lines: [Key; 4]) -> Summary {
        Summary(lines.iter().map(|key| self.0[usize::from(key.0)].summary.0).sum())
    }

    /// One line's slides, in the low half of a vector.
    #[inline(always)]
    fn load<S: Simd>(self, simd: S, key: Key) -> u8x16<S> {
        let cells = u64::from_ne_bytes(self.0[usize::from(key.0)].cells);
        u64x2::load_array(simd, [cells, 0]).to_bytes()
    }

    /// The boards after up and down, given the keys of the columns.
    #[inline(always)]
    fn slide_columns<S: Simd>(self, simd: S, columns: [Key; 4]) -> [Board4x4; 2] {
        // Interleaving the columns by bytes, and then by pairs, turns them into rows.
        let west = self.load(simd, columns[0]).zip_low(self.load(simd, columns[1]));
        let east = self.load(simd, columns[2]).zip_low(self.load(simd, columns[3]));
        let (up, down) = west.bitcast::<u16x8<S>>().interleave(east.bitcast::<u16x8<S>>());
        [Board4x4(up.to_bytes().to_array()), Board4x4(down.to_bytes().to_array())]
    }

    /// The boards after left and right, given the keys of the rows.
    #[inline(always)]
    fn slide_rows<S: Simd>(self, simd: S, rows: [Key; 4]) -> [Board4x4; 2] {
        let first: u32x4<S> = self.load(simd, rows[0]).bitcast();
        let third: u32x4<S> = self.load(simd, rows[2]).bitcast();
        let north = first.zip_low(self.load(simd, rows[1]).bitcast::<u32x4<S>>());
        let south = third.zip_low(self.load(simd, rows[3]).bitcast::<u32x4<S>>());
        let (left, right) = north.bitcast::<u64x2<S>>().interleave(south.bitcast::<u64x2<S>>());
        [Board4x4(left.to_bytes().to_array()), Board4x4(right.to_bytes().to_array())]
    }
}

#[inline(always)]
pub(super) fn slide_all(board: SmallBoard) -> Slides {
    let [top, bottom] = board.cells.halves();
    let Some(table) = LazyLock::get(&TABLE).filter(|_| board.cells.fits_in_u64()) else {
        // The result is taken apart, or the compiler would keep the usual case's result in memory
        // too.
        let Slides { boards: [up, down, left, right], points, legal } =
            without_table(top, bottom, board.size);
        return Slides { boards: [up, down, left, right], points, legal };
    };
    let columns = column_keys(top, bottom);
    let rows = row_keys(top, bottom);
    let for_columns = table.section(board.size.rows());
    let for_rows = table.section(board.size.columns());
    let vertical = for_columns.summary(columns);
    let horizontal = for_rows.summary(rows);
    let [up, down] = at_baseline!(simd => for_columns.slide_columns(simd, columns));
    let [left, right] = at_baseline!(simd => for_rows.slide_rows(simd, rows));
    Slides {
        boards: [up, down, left, right],
        points: [vertical.points(), horizontal.points()],
        legal: Directions(vertical.legal() | horizontal.legal() << 2),
    }
}

/// Slides a board whose tiles are too large for the table, or the first board, which also fills the
/// table. The board comes as two halves in registers, so that no caller must store it for this
/// case.
#[cold]
fn without_table(top: u64, bottom: u64, size: Size) -> Slides {
    if Board4x4::from_halves([top, bottom]).fits_in_u64() {
        LazyLock::force(&TABLE);
    }
    vectorized!(Kernel::best(), simd => {
        // The halves are joined in the vector, since a load of the whole would stall after two stores.
        let cells = u64x2::load_array(simd, [top, bottom]).to_bytes();
        if size == Size::CLASSIC {
            four_ways::slide_all(cells)
        } else {
            four_ways::slide_small(simd, SmallBoard { cells: Board4x4(cells.to_array()), size })
        }
    })
}

#[inline(always)]
fn row_keys(top: u64, bottom: u64) -> [Key; 4] {
    // Each row's last two cells move into the spare bits of its first two.
    let top = top | top >> 12;
    let bottom = bottom | bottom >> 12;
    [top, top >> 32, bottom, bottom >> 32].map(|row| Key(row as u16))
}

#[inline(always)]
fn column_keys(top: u64, bottom: u64) -> [Key; 4] {
    const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    // The lower two rows move into the spare bits of the upper two. A column is then two bytes,
    // four apart, which a shift brings together.
    let cells = top | bottom << 4;
    let even = cells & EVEN_BYTES;
    let odd = cells >> 8 & EVEN_BYTES;
    let even = even | even >> 24;
    let odd = odd | odd >> 24;
    [even, odd, even >> 16, odd >> 16].map(|column| Key(column as u16))
}
