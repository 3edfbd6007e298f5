//! Looking ahead from a batch, with no move made.

use fearless_simd::{prelude::*, u8x32};

use super::{
    LANES,
    block::Block,
    cells::{self, Cells},
    points::{self, Tally},
};
use crate::{
    Board4x4, Direction, Directions, Kernel, Slides,
    kernel::{line, ops, vectorized},
};

/// The four slides of every lane. See [`Batch::slide_all`](crate::Batch::slide_all).
///
/// [`get`](Lookahead::get) reads one lane. The other calls read one thing of all lanes, which is
/// faster, and is the shape that a model wants.
///
/// ```
/// # use game2048_core::*;
/// let mut batch = Batch::new(FourChance::default(), 0..100);
/// let lookahead = batch.slide_all();
/// let slide = lookahead.get(7).expect("there is a lane 7").get(Direction::Left);
/// assert_eq!(lookahead.boards(Direction::Left)[7], slide.board);
/// assert_eq!(u64::from(lookahead.points(Direction::Left)[7]), slide.points);
/// assert_eq!(lookahead.legal_moves()[7].contains(Direction::Left), slide.moved);
/// ```
#[derive(Clone, Debug)]
pub struct Lookahead {
    /// By direction. These and the points fill whole blocks, so they may run past the last lane.
    boards: [Vec<Board4x4>; 4],
    /// For up or down, and for left or right: opposite slides make the same tiles.
    points: [Vec<u32>; 2],
    legal: Vec<Directions>,
}

impl Lookahead {
    pub(super) fn new() -> Lookahead {
        Lookahead { boards: Default::default(), points: Default::default(), legal: Vec::new() }
    }

    /// One lane's slides.
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Option<Slides> {
        let legal = *self.legal.get(lane)?;
        let [up, down, left, right] = &self.boards;
        let [vertical, horizontal] = &self.points;
        Some(Slides {
            boards: [up[lane], down[lane], left[lane], right[lane]],
            points: [vertical[lane].into(), horizontal[lane].into()],
            legal,
        })
    }

    /// Each lane's board after sliding in `direction`. Where that is blocked, it is as it was.
    #[inline]
    pub fn boards(&self, direction: Direction) -> &[Board4x4] {
        &self.boards[direction as usize][..self.legal.len()]
    }

    /// Each lane's points for sliding in `direction`.
    #[inline]
    pub fn points(&self, direction: Direction) -> &[u32] {
        &self.points[direction as usize / 2][..self.legal.len()]
    }

    /// Each lane's legal moves.
    #[inline]
    pub fn legal_moves(&self) -> &[Directions] {
        &self.legal
    }

    pub(super) fn compute(&mut self, kernel: Kernel, blocks: &[Block], legal: &[Directions]) {
        legal.clone_into(&mut self.legal);
        let lanes = blocks.len() * LANES;
        let [up, down, left, right] = self.boards.each_mut().map(|boards| {
            boards.resize(lanes, Board4x4::EMPTY);
            boards.as_chunks_mut().0
        });
        let [vertical, horizontal] = self.points.each_mut().map(|points| {
            points.resize(lanes, 0);
            points.as_chunks_mut().0
        });
        vectorized!(kernel, simd => {
            for (index, Block { cells, .. }) in blocks.iter().enumerate() {
                up_and_down(simd, cells, &mut up[index], &mut down[index], &mut vertical[index]);
                left_and_right(simd, cells, &mut left[index], &mut right[index], &mut horizontal[index]);
            }
        });
    }
}

/// A row is the same cell of four columns, so sliding rows into each other slides the columns.
#[inline(always)]
fn up_and_down<S: Simd>(
    simd: S,
    cells: &Cells,
    up: &mut [Board4x4; LANES],
    down: &mut [Board4x4; LANES],
    points: &mut [u32; LANES],
) {
    for (group, &rows) in cells.rows(simd).iter().enumerate() {
        let (forwards, backwards) = line::slide_both_ways(rows);
        cells::store_rows(forwards.cells, group, up);
        cells::store_rows(backwards, group, down);
        store_points(forwards.pairs, group, points);
    }
}

#[inline(always)]
fn left_and_right<S: Simd>(
    simd: S,
    cells: &Cells,
    left: &mut [Board4x4; LANES],
    right: &mut [Board4x4; LANES],
    points: &mut [u32; LANES],
) {
    for (group, &columns) in cells.columns(simd).iter().enumerate() {
        let (forwards, backwards) = line::slide_both_ways(columns);
        cells::store_columns(forwards.cells, group, left);
        cells::store_columns(backwards, group, right);
        store_points(forwards.pairs, group, points);
    }
}

/// Each four bytes of `pairs` are the lines of one board.
#[inline(always)]
fn store_points<S: Simd>(pairs: [u8x32<S>; 2], group: usize, to: &mut [u32; LANES]) {
    let simd = pairs[0].token();
    let mut tally = Tally::new(simd);
    tally.add(pairs);
    let points = if tally.incomplete_lanes() == 0 {
        ops::sum_fours(tally.small, points::SMALL_UNIT)
            + ops::sum_fours(tally.medium, points::MEDIUM_UNIT)
    } else {
        points::of_lowest_bytes(pairs, 0)
            + points::of_lowest_bytes(pairs, 8)
            + points::of_lowest_bytes(pairs, 16)
            + points::of_lowest_bytes(pairs, 24)
    };
    let (first, second) = points.split();
    first.store_slice(&mut to[4 * group..][..4]);
    second.store_slice(&mut to[16 + 4 * group..][..4]);
}
