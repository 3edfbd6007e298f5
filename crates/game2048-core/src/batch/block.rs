//! 32 boards side by side: a vector holds the same cell of each.
//!
//! A lane is a game. Where games differ, in direction or in whether they moved, both cases are
//! worked out and a mask picks for each lane. A mask as bytes is 0 or -1, so subtracting it counts.
//!
//! Vector code here avoids closures, which would not inherit the caller's instruction set.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::{LANES, points::Points};
use crate::{Board4x4, Directions, FourChance, SeededRng, kernel::line, spawn::split_draw};

/// Exponents, by cell in reading order and then by lane.
#[derive(Clone, Debug, Default)]
#[repr(align(32))]
pub(super) struct Cells(pub [[u8; LANES]; 16]);

impl Cells {
    #[inline]
    pub fn board(&self, lane: usize) -> Board4x4 {
        Board4x4(std::array::from_fn(|cell| self.0[cell][lane]))
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, cell: usize) -> u8x32<S> {
        u8x32::load_array(simd, self.0[cell])
    }

    /// Transposes 16 lanes at a time, by four rounds of interleaving.
    #[inline(always)]
    pub fn write_boards<S: Simd>(&self, simd: S, boards: &mut [[u8; 16]; LANES]) {
        for first in [0, 16] {
            let mut rows = [u8x16::splat(simd, 0); 16];
            for (row, cell) in rows.iter_mut().zip(&self.0) {
                *row = u8x16::from_slice(simd, &cell[first..first + 16]);
            }
            for _ in 0..4 {
                let before = rows;
                for pair in 0..8 {
                    (rows[2 * pair], rows[2 * pair + 1]) =
                        before[pair].interleave(before[pair + 8]);
                }
            }
            for (board, row) in boards[first..].iter_mut().zip(&rows) {
                *board = row.to_array();
            }
        }
    }
}

/// All that decides the future of 32 games.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub cells: Cells,
    /// Each lane's state for [`SeededRng::step`].
    generators: [u64; LANES],
}

/// What one step did in each lane.
pub(super) struct Stepped {
    pub points: [u32; LANES],
    /// All ones in the lanes that moved.
    pub moved: [u8; LANES],
    /// The bits of the [`Directions`] that are legal after the new tile.
    pub legal: [u8; LANES],
}

impl Block {
    pub fn set(&mut self, lane: usize, board: Board4x4, generator: u64) {
        self.cells.0.iter_mut().zip(board.0).for_each(|(cell, exponent)| cell[lane] = exponent);
        self.generators[lane] = generator;
    }

    /// Turns each lane's board so that its move is to the left, slides, and turns it back.
    #[inline(always)]
    pub fn step<S: Simd>(
        &mut self,
        simd: S,
        directions: [u8; LANES],
        chance: FourChance,
    ) -> Stepped {
        let directions = u8x32::load_array(simd, directions);
        let zero = u8x32::splat(simd, 0);
        // Up, down, left and right are 0 to 3: bit 1 is the axis, and bit 0 the end of the line.
        let vertical = (directions & 2).simd_eq(0);
        let backwards = (directions & 1).simd_eq(1);
        let mut rows = [[zero; 4]; 4];
        let mut points = Points::new(simd);
        let mut changes = zero;
        for (index, row) in rows.iter_mut().enumerate() {
            let mut before = [zero; 4];
            for (depth, cell) in before.iter_mut().enumerate() {
                *cell = vertical.select(
                    self.cells.load(simd, 4 * depth + index),
                    self.cells.load(simd, 4 * index + depth),
                );
            }
            let before = reversed_where(backwards, before);
            let after = line::slide(before);
            changes |= after.differences(before);
            points.add(index, after.pairs);
            *row = reversed_where(backwards, after.cells);
        }
        // Transpose back the lanes that slid columns.
        let mut cells = [zero; 16];
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell = vertical.select(rows[index % 4][index / 4], rows[index / 4][index % 4]);
        }
        let moved = changes.simd_eq(0).select(zero, !zero);
        self.spawn(simd, &mut cells, moved, chance);
        for (slot, cell) in self.cells.0.iter_mut().zip(&cells) {
            *slot = cell.to_array();
        }
        Stepped {
            points: points.total(),
            moved: moved.to_array(),
            legal: legal_moves(&cells).to_array(),
        }
    }

    /// Adds a tile in each lane that `moved`: the one that [`Board4x4::with_draw`] would.
    #[inline(always)]
    fn spawn<S: Simd>(
        &mut self,
        simd: S,
        cells: &mut [u8x32<S>; 16],
        moved: u8x32<S>,
        chance: FourChance,
    ) {
        let zero = u8x32::splat(simd, 0);
        let mut empty = zero;
        for cell in cells.iter() {
            empty -= cell.simd_eq(0).select(!zero, zero);
        }
        let empty = empty.to_array();
        let has_moved = moved.to_array();
        // Kept as plain loops over arrays, which the compiler vectorises.
        let mut draws = [0; LANES];
        let mut indices = [0; LANES];
        let mut tiles = [0; LANES];
        for lane in 0..LANES {
            let state = self.generators[lane];
            // Widened with its sign, to a mask of 64 bits. A blocked move must use up no draw.
            let has_moved = has_moved[lane] as i8 as u64;
            let (draw, next) = SeededRng::step(state);
            draws[lane] = draw;
            self.generators[lane] = next & has_moved | state & !has_moved;
        }
        for lane in 0..LANES {
            let (index, tile) = split_draw(draws[lane], empty[lane].into(), chance);
            indices[lane] = index as u8;
            tiles[lane] = tile.exponent();
        }
        // Each empty cell counts down by one, and the one that finds 0 takes the tile. The count
        // then wraps to 255, too far to reach 0 again.
        let mut countdown = u8x32::load_array(simd, indices);
        let tiles = u8x32::load_array(simd, tiles) & moved;
        for cell in cells {
            let is_empty = cell.simd_eq(0).select(!zero, zero);
            *cell |= (*cell | countdown).simd_eq(0).select(tiles, zero);
            countdown += is_empty;
        }
    }
}

#[inline(always)]
fn reversed_where<S: Simd>(
    mask: fearless_simd::mask8x32<S>,
    [a, b, c, d]: [u8x32<S>; 4],
) -> [u8x32<S>; 4] {
    [mask.select(d, a), mask.select(c, b), mask.select(b, c), mask.select(a, d)]
}

/// The bits of each lane's [`Directions`], with no slide: a move is legal if some tile has an empty
/// cell or its twin next to it on that side.
#[inline(always)]
fn legal_moves<S: Simd>(cells: &[u8x32<S>; 16]) -> u8x32<S> {
    let zero = u8x32::splat(cells[0].token(), 0);
    let mut legal = zero;
    // Columns, then rows: the bit for up or left, and the steps between lines and along one.
    for (bit, line_step, step) in [(1, 1, 4), (4, 4, 1)] {
        let mut forwards = zero.simd_ne(zero);
        let mut backwards = zero.simd_ne(zero);
        for line in 0..4 {
            for depth in 0..3 {
                let near = cells[line * line_step + depth * step];
                let far = cells[line * line_step + (depth + 1) * step];
                let near_empty = near.simd_eq(0);
                let far_empty = far.simd_eq(0);
                let equal = near.simd_eq(far);
                forwards |= (near_empty | equal) & !far_empty;
                backwards |= (far_empty | equal) & !near_empty;
            }
        }
        legal |= forwards.select(zero | bit, zero) | backwards.select(zero | (2 * bit), zero);
    }
    legal
}

/// A bit for each lane that has no legal move.
#[inline]
pub(super) fn empty_sets(legal: &[Directions; LANES]) -> u32 {
    let bits = legal.map(Directions::bits);
    fearless_simd::dispatch!(fearless_simd::Level::baseline(), simd => u8x32::load_array(simd, bits).simd_eq(0).to_bitmask() as u32)
}
