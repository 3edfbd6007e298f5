//! One move in each of 32 games.
//!
//! A lane is a game. Where games differ, in direction or in whether they moved, both cases are
//! worked out and a mask picks for each lane. A mask as bytes is 0 or -1, so subtracting it counts.
//!
//! Vector code here avoids closures, which would not inherit the caller's instruction set.

use fearless_simd::{mask8x32, prelude::*, u8x32};

use super::{
    LANES,
    cells::{Cells, in_lanes, in_slots},
    generators::{Generators, LaneSpawns},
    points,
};
use crate::{
    Direction, Directions, Rules, Size,
    board::SmallBoard,
    direction::Axis,
    kernel::line::{self, equal},
};

/// The state of 32 games: their boards and their generators.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub cells: Cells,
    pub generators: Generators,
}

/// What one step did in each lane.
pub(super) struct StepResult {
    pub points: [u32; LANES],
    /// Whether each lane moved, as 1 or 0.
    pub moved: [u8; LANES],
    /// The legal moves after the new tile.
    pub legal: [Directions; LANES],
}

impl Block {
    #[inline(always)]
    pub fn step<S: Simd>(
        &mut self,
        simd: S,
        moves: &[Direction; LANES],
        legal: &[Directions; LANES],
        rules: Rules,
    ) -> StepResult {
        let mut directions = [0; LANES];
        let mut legal_bits = [0; LANES];
        for lane in 0..LANES {
            directions[lane] = moves[lane] as u8;
            legal_bits[lane] = legal[lane].bits();
        }
        let directions = in_slots(u8x32::load_array(simd, directions));
        // Up, down, left and right are 0 to 3: bit 1 is the axis, and bit 0 the end of the line.
        let vertical = (directions & 2).simd_eq(0);
        let backwards = (directions & 1).simd_eq(1);
        let forwards_bit = vertical.select(u8x32::splat(simd, 1), u8x32::splat(simd, 4));
        let bit = backwards.select(forwards_bit + forwards_bit, forwards_bit);
        let moved = equal(in_slots(u8x32::load_array(simd, legal_bits)) & bit, bit);

        let points = self.slide(vertical, backwards);
        let size = rules.size();
        // On a smaller board, down and right have slid past its wall, to that of 4×4.
        self.move_back(backwards & vertical, 4 * (4 - size.rows()));
        self.move_back(backwards & !vertical, 4 - size.columns());
        self.spawn(moved, rules);
        let bits = in_lanes(legal_moves(simd, &self.cells, size)).to_array();
        let mut legal = [Directions::NONE; LANES];
        for lane in 0..LANES {
            legal[lane] = Directions(bits[lane]);
        }
        StepResult { points, moved: in_lanes(moved & 1).to_array(), legal }
    }

    /// Turns each lane's board so that its move is to the left, slides, and turns it back.
    #[inline(always)]
    fn slide<S: Simd>(&mut self, vertical: mask8x32<S>, backwards: mask8x32<S>) -> [u32; LANES] {
        let simd = vertical.token();
        let zero = u8x32::splat(simd, 0);
        let mut rows = [[zero; 4]; 4];
        let mut pairs = [[zero; 2]; 4];
        for index in 0..4 {
            let mut before = [zero; 4];
            for (depth, cell) in before.iter_mut().enumerate() {
                *cell = vertical.select(
                    self.cells.load(simd, Axis::Vertical.cell(index, depth)),
                    self.cells.load(simd, Axis::Horizontal.cell(index, depth)),
                );
            }
            let after = line::slide(reversed_where(backwards, before));
            rows[index] = reversed_where(backwards, after.cells);
            pairs[index] = after.pairs;
        }
        // Transpose back the lanes that slid columns.
        for (index, cell) in self.cells.0.iter_mut().enumerate() {
            *cell =
                vertical.select(rows[index % 4][index / 4], rows[index / 4][index % 4]).to_array();
        }
        points::of_lines(&pairs)
    }

    /// In the marked `lanes`, moves every tile `distance` cells back in reading order. The cells that
    /// go round from the front to the end are empty ones.
    #[inline(always)]
    fn move_back<S: Simd>(&mut self, lanes: mask8x32<S>, distance: usize) {
        if distance == 0 {
            return;
        }
        let simd = lanes.token();
        let before = self.cells.clone();
        for (index, cell) in self.cells.0.iter_mut().enumerate() {
            let later = before.load(simd, (index + distance) % 16);
            *cell = lanes.select(later, before.load(simd, index)).to_array();
        }
    }

    /// Adds a tile in each lane that `moved`: the one that `Board::with_draw` would add.
    #[inline(always)]
    fn spawn<S: Simd>(&mut self, moved: u8x32<S>, rules: Rules) {
        let simd = moved.token();
        // The empty cells are numbered from 1, and the others get 0.
        let zero = u8x32::splat(simd, 0);
        let mut numbers = [zero; 16];
        let mut empty = zero;
        let inside = SmallBoard::inside(rules.size()).0;
        for (cell, number) in numbers.iter_mut().enumerate() {
            if inside[cell] == 1 {
                let is_empty = equal(self.cells.load(simd, cell), zero);
                empty -= is_empty;
                *number = empty & is_empty;
            }
        }
        let LaneSpawns { indices, exponents } =
            self.generators.draw(empty, moved, rules.four_chance());
        let chosen = indices + 1;
        let tiles = exponents & moved;
        for (cell, number) in self.cells.0.iter_mut().zip(&numbers) {
            *cell = (u8x32::load_array(simd, *cell) | tiles & equal(*number, chosen)).to_array();
        }
    }
}

#[inline(always)]
fn reversed_where<S: Simd>(mask: mask8x32<S>, [a, b, c, d]: [u8x32<S>; 4]) -> [u8x32<S>; 4] {
    [mask.select(d, a), mask.select(c, b), mask.select(b, c), mask.select(a, d)]
}

/// The bits of each lane's [`Directions`], with no slide.
#[inline(always)]
fn legal_moves<S: Simd>(simd: S, cells: &Cells, size: Size) -> u8x32<S> {
    legal_along(simd, cells, Axis::Vertical, size.rows())
        | legal_along(simd, cells, Axis::Horizontal, size.columns())
}

/// The bits of [`Directions`] for the two moves along `axis`, whose lines have `length` cells. A
/// move is legal if some tile has an empty cell or an equal tile next to it on that side.
#[inline(always)]
fn legal_along<S: Simd>(simd: S, cells: &Cells, axis: Axis, length: usize) -> u8x32<S> {
    let zero = u8x32::splat(simd, 0);
    // The tiles that can move are gathered by kind: into a gap ahead, into one behind, or by a
    // merge.
    let mut ahead = zero;
    let mut behind = zero;
    let mut twins = zero;
    for depth in 0..3 {
        if depth + 1 == length {
            break;
        }
        for line in 0..4 {
            let near = cells.load(simd, axis.cell(line, depth));
            let far = cells.load(simd, axis.cell(line, depth + 1));
            ahead |= far & equal(near, zero);
            behind |= near & equal(far, zero);
            twins |= near & equal(near, far);
        }
    }
    let bit = 1 << axis.forwards() as u8;
    (ahead | twins).simd_eq(0).select(zero, zero | bit)
        | (behind | twins).simd_eq(0).select(zero, zero | (2 * bit))
}

/// A bit for each lane that has no legal move.
#[inline(always)]
pub(super) fn without_moves<S: Simd>(simd: S, legal: &[Directions; LANES]) -> u32 {
    let mut bits = [0; LANES];
    for lane in 0..LANES {
        bits[lane] = legal[lane].bits();
    }
    u8x32::load_array(simd, bits).simd_eq(0).to_bitmask() as u32
}
