//! Looking ahead from a block, with no move made.

use fearless_simd::{prelude::*, u8x32};

use super::{LANES, block::Cells, points::Points};
use crate::{Direction, Directions, Slides, kernel::line};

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
        let horizontal = self.both_ways(simd, cells, Direction::Left, 4, 1);
        self.legal = (vertical | horizontal).to_array();
    }

    /// Slides in `direction` and in its opposite, which makes the same tiles. Returns their legal
    /// bits. Lines are `line_step` cells apart, and the cells of a line are `step` apart.
    #[inline(always)]
    fn both_ways<S: Simd>(
        &mut self,
        simd: S,
        cells: &Cells,
        direction: Direction,
        line_step: usize,
        step: usize,
    ) -> u8x32<S> {
        let index = direction as usize;
        let zero = u8x32::splat(simd, 0);
        let mut points = Points::new(simd);
        let mut forwards = zero;
        let mut backwards = zero;
        for line in 0..4 {
            let cell = [0, 1, 2, 3].map(|depth| line * line_step + depth * step);
            let [a, b, c, d] = [
                cells.load(simd, cell[0]),
                cells.load(simd, cell[1]),
                cells.load(simd, cell[2]),
                cells.load(simd, cell[3]),
            ];
            let there = line::slide([a, b, c, d]);
            let back = line::slide([d, c, b, a]);
            forwards |= there.differences([a, b, c, d]);
            backwards |= back.differences([d, c, b, a]);
            points.add(line, there.pairs);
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
