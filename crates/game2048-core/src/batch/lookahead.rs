//! Looking ahead from a batch, with no move made.

use fearless_simd::{prelude::*, u8x32};

use super::{
    LANES,
    cells::{self, ByGroup, Cells, Group},
    games::Games,
    points::GroupPoints,
};
use crate::{
    AnyBoard, Board4x4, Direction, Directions, Kernel, Size, Slides,
    direction::Axis,
    kernel::{
        line::{self, SlidLine},
        vectorized,
    },
};

/// The four slides of every lane. See [`Batch::slide_all`](crate::Batch::slide_all).
///
/// [`get`](Lookahead::get) reads one lane. The other methods each borrow one field of all lanes as
/// a slice, with no copy, in the shape that a model wants.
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
pub struct Lookahead<B = Board4x4> {
    /// The boards for each direction. These and the points fill whole blocks, so they may run past
    /// the last lane.
    boards: [Vec<B>; 4],
    /// The points for each axis, since opposite slides score the same.
    points: [Vec<u32>; 2],
    legal: Vec<Directions>,
}

impl<B: AnyBoard> Lookahead<B> {
    pub(super) fn new() -> Lookahead<B> {
        Lookahead { boards: Default::default(), points: Default::default(), legal: Vec::new() }
    }

    /// The four slides of `lane`; `None` if there is no such lane.
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Option<Slides<B>> {
        let legal = *self.legal.get(lane)?;
        let [up, down, left, right] = &self.boards;
        let [vertical, horizontal] = &self.points;
        // All bounds are checked before any board is copied, so that each is copied only once.
        let [up, down, left, right] = [&up[lane], &down[lane], &left[lane], &right[lane]];
        let points = [vertical[lane].into(), horizontal[lane].into()];
        Some(Slides { boards: [*up, *down, *left, *right], points, legal })
    }

    /// Each lane's board after sliding in `direction`. Where that move is blocked, the board is
    /// unchanged.
    #[inline]
    pub fn boards(&self, direction: Direction) -> &[B] {
        &self.boards[direction as usize][..self.legal.len()]
    }

    /// Each lane's points for sliding in `direction`.
    #[inline]
    pub fn points(&self, direction: Direction) -> &[u32] {
        &self.points[direction.axis() as usize][..self.legal.len()]
    }

    /// Each lane's legal moves.
    #[inline]
    pub fn legal_moves(&self) -> &[Directions] {
        &self.legal
    }

    pub(super) fn compute(&mut self, games: &Games) {
        games.legal.as_flattened()[..games.len].clone_into(&mut self.legal);
        let size = games.rules.size();
        let blank = B::from_corner(Board4x4::EMPTY, size);
        let lanes = games.blocks.len() * LANES;
        let [up, down, left, right] = self.boards.each_mut().map(|boards| {
            boards.resize(lanes, blank);
            boards.as_chunks_mut().0.as_chunks_mut::<4>().0
        });
        let [vertical, horizontal] = self.points.each_mut().map(|points| {
            points.resize(lanes, 0);
            points.as_chunks_mut().0.as_chunks_mut::<4>().0
        });
        vectorized!(games.kernel, simd => {
            // For a `Board4x4` this is a constant, which spares the work for smaller boards.
            let size = blank.size();
            for (index, block) in games.blocks.iter().enumerate() {
                let boards = [&mut up[index], &mut down[index], &mut left[index], &mut right[index]];
                slide_all(simd, &block.cells, size, boards, [&mut vertical[index], &mut horizontal[index]]);
            }
        });
    }
}

#[inline(always)]
fn slide_all<S: Simd, B: AnyBoard>(
    simd: S,
    cells: &Cells,
    size: Size,
    [up, down, left, right]: [&mut ByGroup<B>; 4],
    [vertical, horizontal]: [&mut ByGroup<u32>; 2],
) {
    let mut vertical_points = GroupPoints::new(simd);
    let mut horizontal_points = GroupPoints::new(simd);
    // A row is the same cell of four columns, so rows slide up as wholes, and columns left.
    for (group, &rows) in cells.groups(simd, Axis::Horizontal).iter().enumerate() {
        let forwards = line::slide(rows);
        vertical_points.set(group, forwards.pairs);
        store(&mut up[group], cells::from_rows(forwards.cells), size);
        store(&mut down[group], cells::from_rows(backwards(&forwards, size.rows())), size);
    }
    for (group, &columns) in cells.groups(simd, Axis::Vertical).iter().enumerate() {
        let forwards = line::slide(columns);
        horizontal_points.set(group, forwards.pairs);
        store(&mut left[group], cells::from_columns(forwards.cells), size);
        store(&mut right[group], cells::from_columns(backwards(&forwards, size.columns())), size);
    }
    vertical_points.store(vertical);
    horizontal_points.store(horizontal);
    if vertical_points.is_past_tables() || horizontal_points.is_past_tables() {
        count_one_by_one(cells, vertical.as_flattened_mut(), horizontal.as_flattened_mut());
    }
}

/// The slide that is opposite to `forwards`, for lines that have `length` cells.
#[inline(always)]
fn backwards<S: Simd>(forwards: &SlidLine<u8x32<S>>, length: usize) -> Group<S> {
    // The tiles slide to the wall of 4×4, and the empty cells before them go round to the end.
    let [a, b, c, d] = line::opposite(forwards);
    match length {
        2 => [c, d, a, b],
        3 => [b, c, d, a],
        _ => [a, b, c, d],
    }
}

#[inline(always)]
fn store<B: AnyBoard, const N: usize>(to: &mut [B; N], boards: [Board4x4; N], size: Size) {
    for (board, cells) in to.iter_mut().zip(boards) {
        *board = B::from_corner(cells, size);
    }
}

/// Computes each lane's points separately, for a block with a merge too large for the tables.
#[cold]
fn count_one_by_one(cells: &Cells, vertical: &mut [u32], horizontal: &mut [u32]) {
    for lane in 0..LANES {
        let slides = Kernel::best().slide_all(cells.board(lane));
        [vertical[lane], horizontal[lane]] = slides.points.map(|points| points as u32);
    }
}
