//! The state of a batch's games, and its step.
//!
//! Nothing here depends on the type of board that a [`Batch`](super::Batch) hands out. So the vector
//! code is compiled once, in this crate.

use super::{
    LANES,
    block::{self, Block, StepResult},
};
use crate::{
    Board4x4, Direction, Directions, Kernel, Rules, SeededRng,
    board::SmallBoard,
    kernel::{at_baseline, vectorized},
};

/// The game in one lane.
pub(crate) struct Lane {
    pub board: SmallBoard,
    pub score: u64,
    pub move_count: u32,
    pub rng: SeededRng,
}

impl Lane {
    /// A game that starts from `board`, and gets the later tiles of `seed`.
    #[inline]
    pub fn starting_from(board: SmallBoard, seed: u64) -> Lane {
        Lane { board, score: 0, move_count: 0, rng: SeededRng::after_moves(seed, 0) }
    }
}

/// What the last step reported about one lane.
#[cfg(feature = "serde")]
pub(crate) struct Report {
    pub points: u32,
    pub is_blocked: bool,
    pub has_ended: bool,
}

/// The boards of a block, each as [`SmallBoard::packed`] gives it.
// The alignment keeps every vector that is stored here within one cache line.
#[derive(Default)]
#[repr(align(32))]
pub(crate) struct PackedBoards(pub [Board4x4; LANES]);

#[derive(Clone, Debug)]
pub(crate) struct Games {
    pub kernel: Kernel,
    pub rules: Rules,
    pub len: usize,
    pub(super) blocks: Vec<Block>,
    // These fields have one array for each block, so that each flattens to a plain slice.
    pub(super) points: Vec<[u32; LANES]>,
    pub(super) blocked: Vec<[bool; LANES]>,
    pub(super) scores: Vec<[u64; LANES]>,
    pub(super) move_counts: Vec<[u32; LANES]>,
    pub(super) legal: Vec<[Directions; LANES]>,
    /// A bit for each lane that the last step, or `reset_finished` since, found over.
    ended: Vec<u32>,
}

impl Games {
    /// Makes `len` lanes with empty boards. The size in `rules` must be small.
    pub fn new(rules: Rules, len: usize) -> Games {
        let count = len.div_ceil(LANES);
        Games {
            kernel: Kernel::best(),
            rules,
            len,
            blocks: vec![Block::default(); count],
            points: vec![[0; LANES]; count],
            blocked: vec![[false; LANES]; count],
            scores: vec![[0; LANES]; count],
            move_counts: vec![[0; LANES]; count],
            legal: vec![[Directions::NONE; LANES]; count],
            ended: vec![0; count],
        }
    }

    /// Plays `moves`, of which there must be one for each lane.
    pub fn step(&mut self, moves: &[Direction]) {
        let (whole, rest) = moves.as_chunks();
        let mut last = [Direction::Up; LANES];
        last[..rest.len()].copy_from_slice(rest);
        let rules = self.rules;
        vectorized!(self.kernel, simd => {
            for (index, block) in self.blocks.iter_mut().enumerate() {
                let moves = whole.get(index).unwrap_or(&last);
                let StepResult { points, moved, legal } = block.step(simd, moves, &self.legal[index], rules);
                self.points[index] = points;
                self.legal[index] = legal;
                self.ended[index] = block::without_moves(simd, &legal);
                for (blocked, moved) in self.blocked[index].iter_mut().zip(moved) {
                    *blocked = moved == 0;
                }
                for (score, points) in self.scores[index].iter_mut().zip(points) {
                    *score += u64::from(points);
                }
                for (count, moved) in self.move_counts[index].iter_mut().zip(moved) {
                    *count += u32::from(moved);
                }
            }
        });
    }

    /// Marks the lanes of `block` that have no move as ended, and returns a bit for each of them.
    /// A lane that was given a board with no move is over too, though no step ended it.
    #[inline]
    pub fn find_finished(&mut self, block: usize) -> u32 {
        let over = at_baseline!(simd => block::without_moves(simd, &self.legal[block]));
        self.ended[block] |= over;
        // The spare lanes of the last block are empty boards, which look finished.
        let spare_lanes = ((block + 1) * LANES).saturating_sub(self.len);
        over & u32::MAX >> spare_lanes
    }

    #[inline]
    pub fn has_ended(&self, lane: usize) -> bool {
        self.ended[lane / LANES] >> (lane % LANES) & 1 == 1
    }

    pub fn set_ended(&mut self, lane: usize, has_ended: bool) {
        let bits = &mut self.ended[lane / LANES];
        *bits = *bits & !(1 << (lane % LANES)) | u32::from(has_ended) << (lane % LANES);
    }

    #[inline]
    pub fn cells(&self, lane: usize) -> Board4x4 {
        self.blocks[lane / LANES].cells.board(lane)
    }

    #[inline]
    pub fn lane(&self, lane: usize) -> Lane {
        Lane {
            board: SmallBoard { cells: self.cells(lane), size: self.rules.size() },
            score: self.scores.as_flattened()[lane],
            move_count: self.move_counts.as_flattened()[lane],
            rng: self.blocks[lane / LANES].generators.get(lane),
        }
    }

    /// Replaces the game in `lane`, and leaves what the last step reported about it.
    #[inline]
    pub fn set_lane(&mut self, lane: usize, game: Lane) {
        let block = &mut self.blocks[lane / LANES];
        block.cells.set_board(lane, game.board.cells);
        block.generators.set(lane, &game.rng);
        self.scores.as_flattened_mut()[lane] = game.score;
        self.move_counts.as_flattened_mut()[lane] = game.move_count;
        self.legal.as_flattened_mut()[lane] = self.kernel.legal_moves(game.board);
    }

    /// Starts the game of `seed` in `lane`.
    pub fn start(&mut self, lane: usize, seed: u64) {
        let mut rng = SeededRng::new(seed);
        let board = SmallBoard::opening(self.rules.size(), &mut rng, self.rules.four_chance());
        self.set_lane(lane, Lane { board, score: 0, move_count: 0, rng });
    }

    #[cfg(feature = "serde")]
    pub fn report(&self, lane: usize) -> Report {
        Report {
            points: self.points.as_flattened()[lane],
            is_blocked: self.blocked.as_flattened()[lane],
            has_ended: self.has_ended(lane),
        }
    }

    #[cfg(feature = "serde")]
    pub fn set_report(&mut self, lane: usize, report: Report) {
        self.points.as_flattened_mut()[lane] = report.points;
        self.blocked.as_flattened_mut()[lane] = report.is_blocked;
        self.set_ended(lane, report.has_ended);
    }

    pub fn pack_boards(&self, block: usize, boards: &mut PackedBoards) {
        let size = self.rules.size();
        let cells = &self.blocks[block].cells;
        // With four columns, the rows have no gaps to close.
        let cells = if size.columns() == 4 { cells } else { &cells.packed(size) };
        vectorized!(self.kernel, simd => cells.write_boards(simd, &mut boards.0));
    }
}
