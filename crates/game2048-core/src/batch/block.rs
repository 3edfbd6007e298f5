//! 32 boards side by side: a vector holds the same cell of each.
//!
//! Vector code here avoids closures, which would not inherit the caller's instruction set.

use fearless_simd::{prelude::*, u8x16, u8x32};

use crate::{
    Board4x4, Direction, Directions, FourChance, SeededRng, Slides,
    kernel::line::{self, Line},
    spawn::split_draw,
};

pub(super) const LANES: usize = 32;

#[derive(Clone, Debug, Default)]
#[repr(align(32))]
pub(super) struct Cells([[u8; LANES]; 16]);

impl Cells {
    #[inline]
    pub fn board(&self, lane: usize) -> Board4x4 {
        Board4x4(std::array::from_fn(|cell| self.0[cell][lane]))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, cell: usize) -> u8x32<S> {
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

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub cells: Cells,
    generators: [u64; LANES],
}

pub(super) struct Stepped {
    pub points: [u32; LANES],
    /// All ones in the lanes that moved.
    pub moved: [u8; LANES],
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
        let (directions, zero) = (u8x32::load_array(simd, directions), u8x32::splat(simd, 0));
        let (vertical, backwards) = ((directions & 2).simd_eq(0), (directions & 1).simd_eq(1));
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
            changes |= differences(before, &after);
            points.add(index, after.made);
            *row = reversed_where(backwards, after.cells);
        }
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
        let (empty, has_moved) = (empty.to_array(), moved.to_array());
        // Kept as plain loops over arrays, which the compiler vectorises.
        let (mut draws, mut indices, mut tiles) = ([0; LANES], [0; LANES], [0; LANES]);
        for lane in 0..LANES {
            let (state, has_moved) = (self.generators[lane], has_moved[lane] as i8 as u64);
            let (draw, next) = SeededRng::step(state);
            (draws[lane], self.generators[lane]) = (draw, next & has_moved | state & !has_moved);
        }
        for lane in 0..LANES {
            let (index, tile) = split_draw(draws[lane], empty[lane].into(), chance);
            (indices[lane], tiles[lane]) = (index as u8, tile.exponent());
        }
        let (mut countdown, tiles) =
            (u8x32::load_array(simd, indices), u8x32::load_array(simd, tiles) & moved);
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

/// Not 0 where the line changed. If three cells are as they were, so is the fourth.
#[inline(always)]
fn differences<S: Simd>(before: [u8x32<S>; 4], after: &Line<u8x32<S>>) -> u8x32<S> {
    before[0] ^ after.cells[0] | before[1] ^ after.cells[1] | before[2] ^ after.cells[2]
}

#[inline(always)]
fn legal_moves<S: Simd>(cells: &[u8x32<S>; 16]) -> u8x32<S> {
    let zero = u8x32::splat(cells[0].token(), 0);
    let mut legal = zero;
    for (bit, line_step, step) in [(1, 1, 4), (4, 4, 1)] {
        let (mut forwards, mut backwards) = (zero.simd_ne(zero), zero.simd_ne(zero));
        for line in 0..4 {
            for depth in 0..3 {
                let (near, far) = (
                    cells[line * line_step + depth * step],
                    cells[line * line_step + (depth + 1) * step],
                );
                let (near_empty, far_empty, equal) =
                    (near.simd_eq(0), far.simd_eq(0), near.simd_eq(far));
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

/// Adds up the tiles that merges made. Bytes count those from 4 to 64 in fours, and those from 128
/// to 2048 in 128s. Larger ones are rare, and are added lane by lane.
struct Points<S: Simd> {
    made: [[u8x32<S>; 2]; 4],
}

impl<S: Simd> Points<S> {
    const FOURS: [u8; 16] = [0, 0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    const HUNDREDS: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0, 0, 0];

    #[inline(always)]
    fn new(simd: S) -> Points<S> {
        Points { made: [[u8x32::splat(simd, 0); 2]; 4] }
    }

    #[inline(always)]
    fn add(&mut self, line: usize, made: [u8x32<S>; 2]) {
        self.made[line] = made;
    }

    #[inline(always)]
    fn total(&self) -> [u32; LANES] {
        let simd = self.made[0][0].token();
        let [mut fours, mut hundreds, mut largest] = [u8x32::splat(simd, 0); 3];
        for &made in self.made.as_flattened() {
            fours += u8x32::block_splat(u8x16::load_array(simd, Self::FOURS))
                .swizzle_dyn_within_blocks(made);
            hundreds += u8x32::block_splat(u8x16::load_array(simd, Self::HUNDREDS))
                .swizzle_dyn_within_blocks(made);
            largest = largest.max(made);
        }
        let (fours, hundreds, mut points) = (fours.widen(), hundreds.widen(), [0; LANES]);
        for (half, sum) in [(fours.0 << 2) + (hundreds.0 << 7), (fours.1 << 2) + (hundreds.1 << 7)]
            .into_iter()
            .enumerate()
        {
            let (low, high) = sum.widen();
            low.combine(high).store_slice(&mut points[16 * half..16 * half + 16]);
        }
        let mut large = largest.cast_signed().simd_gt(11).to_bitmask();
        while large != 0 {
            let lane = large.trailing_zeros() as usize % LANES;
            points[lane] = self.made.as_flattened().iter().map(|made| 1 << made[lane] & !1).sum();
            large &= large - 1;
        }
        points
    }
}

/// The four slides of a block's boards.
#[derive(Clone, Debug, Default)]
pub(super) struct Outlook {
    boards: [Cells; 4],
    /// For up or down, and for left or right.
    points: [[u32; LANES]; 2],
    legal: [u8; LANES],
}

impl Outlook {
    #[inline(always)]
    pub fn compute<S: Simd>(&mut self, simd: S, cells: &Cells) {
        let vertical = self.both_ways(simd, cells, Direction::Up, 1, 4);
        self.legal = (vertical | self.both_ways(simd, cells, Direction::Left, 4, 1)).to_array();
    }

    /// Slides in `direction` and in its opposite, which makes the same tiles. Returns their legal bits.
    #[inline(always)]
    fn both_ways<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        direction: Direction,
        line_step: usize,
        step: usize,
    ) -> u8x32<S> {
        let (index, zero) = (direction as usize, u8x32::splat(simd, 0));
        let (mut points, mut forwards, mut backwards) = (Points::new(simd), zero, zero);
        for line in 0..4 {
            let cell = [0, 1, 2, 3].map(|depth| line * line_step + depth * step);
            let [a, b, c, d] = [
                cells.load(simd, cell[0]),
                cells.load(simd, cell[1]),
                cells.load(simd, cell[2]),
                cells.load(simd, cell[3]),
            ];
            let (there, back) = (line::slide([a, b, c, d]), line::slide([d, c, b, a]));
            forwards |= differences([a, b, c, d], &there);
            backwards |= differences([d, c, b, a], &back);
            points.add(line, there.made);
            for (depth, cell) in cell.into_iter().enumerate() {
                self.boards[index].0[cell] = there.cells[depth].to_array();
                self.boards[index + 1].0[cell] = back.cells[3 - depth].to_array();
            }
        }
        self.points[index / 2] = points.total();
        forwards.simd_eq(0).select(zero, zero | 1 << index)
            | backwards.simd_eq(0).select(zero, zero | 2 << index)
    }

    #[inline]
    pub fn slides(&self, lane: usize) -> Slides {
        Slides {
            boards: self.boards.each_ref().map(|cells| cells.board(lane)),
            points: self.points.each_ref().map(|points| points[lane].into()),
            legal: Directions(self.legal[lane]),
        }
    }
}
