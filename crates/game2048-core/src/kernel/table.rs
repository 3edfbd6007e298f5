//! Slides one board in all four directions, by looking each row and column up in a table.
//!
//! The look-up needs no more than SSE2, so unlike `four_ways` it is inlined into any caller, with
//! no check of the processor. The table takes 768 KiB. It is filled on first use, to keep it out of
//! binaries.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u8x16, u16x8, u32x4, u64x2};

use super::{Kernel, at_baseline, four_ways, vectorized};
use crate::{Board4x4, Direction, Directions, Slides};

/// A line of four cells, at four bits each. From the lowest come its first, third, second and
/// fourth cell: that order takes the fewest steps to make, from rows and from columns.
#[derive(Clone, Copy)]
struct Key(u16);

const KEYS: usize = 1 << u16::BITS;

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
    fn new(kernel: Kernel, key: Key) -> Entry {
        let line = [0, 8, 4, 12].map(|shift| (key.0 >> shift & 15) as u8);
        let slides = kernel.slide_all(Board4x4::from_halves([u32::from_le_bytes(line).into(), 0]));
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

struct Table(Box<[Entry; KEYS]>);

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

impl Table {
    fn new() -> Table {
        let kernel = Kernel::best();
        // The entries are collected on the heap, since a small thread's stack could not hold them.
        let entries: Vec<Entry> = (0..=u16::MAX).map(|key| Entry::new(kernel, Key(key))).collect();
        Table(entries.try_into().unwrap_or_else(|_| unreachable!("there is one for each key")))
    }

    #[inline(always)]
    fn summary(&self, lines: [Key; 4]) -> Summary {
        Summary(lines.iter().map(|key| self.0[usize::from(key.0)].summary.0).sum())
    }

    /// One line's slides, in the low half of a vector.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, key: Key) -> u8x16<S> {
        let cells = u64::from_ne_bytes(self.0[usize::from(key.0)].cells);
        u64x2::load_array(simd, [cells, 0]).to_bytes()
    }

    /// The boards after up, down, left and right.
    #[inline(always)]
    fn boards<S: Simd>(&self, simd: S, columns: [Key; 4], rows: [Key; 4]) -> [Board4x4; 4] {
        // Interleaving the columns by bytes, and then by pairs, turns them into rows.
        let west = self.load(simd, columns[0]).zip_low(self.load(simd, columns[1]));
        let east = self.load(simd, columns[2]).zip_low(self.load(simd, columns[3]));
        let (up, down) = west.bitcast::<u16x8<S>>().interleave(east.bitcast::<u16x8<S>>());

        let first: u32x4<S> = self.load(simd, rows[0]).bitcast();
        let third: u32x4<S> = self.load(simd, rows[2]).bitcast();
        let north = first.zip_low(self.load(simd, rows[1]).bitcast::<u32x4<S>>());
        let south = third.zip_low(self.load(simd, rows[3]).bitcast::<u32x4<S>>());
        let (left, right) = north.bitcast::<u64x2<S>>().interleave(south.bitcast::<u64x2<S>>());
        [
            Board4x4(up.to_bytes().to_array()),
            Board4x4(down.to_bytes().to_array()),
            Board4x4(left.to_bytes().to_array()),
            Board4x4(right.to_bytes().to_array()),
        ]
    }
}

#[inline(always)]
pub(super) fn slide_all(board: Board4x4) -> Slides {
    let [top, bottom] = board.halves();
    let Some(table) = LazyLock::get(&TABLE).filter(|_| board.fits_in_u64()) else {
        // The result is taken apart, or the compiler would keep the usual case's result in memory
        // too.
        let Slides { boards: [up, down, left, right], points, legal } = without_table(top, bottom);
        return Slides { boards: [up, down, left, right], points, legal };
    };
    let columns = column_keys(top, bottom);
    let rows = row_keys(top, bottom);
    let vertical = table.summary(columns);
    let horizontal = table.summary(rows);
    Slides {
        boards: at_baseline!(simd => table.boards(simd, columns, rows)),
        points: [vertical.points(), horizontal.points()],
        legal: Directions(vertical.legal() | horizontal.legal() << 2),
    }
}

/// Slides a board whose tiles are too large for the table, or the first board, which also fills the
/// table. The board comes as two halves in registers, so that no caller must store it for this
/// case.
#[cold]
fn without_table(top: u64, bottom: u64) -> Slides {
    if Board4x4::from_halves([top, bottom]).fits_in_u64() {
        LazyLock::force(&TABLE);
    }
    // The halves are joined in the vector, since a load of the whole would stall after two stores.
    vectorized!(Kernel::best(), simd => four_ways::slide_all(u64x2::load_array(simd, [top, bottom]).to_bytes()))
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
