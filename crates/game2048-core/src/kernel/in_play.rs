//! The fast path for playing a small board from move to move.
//!
//! A move must wait for the previous one's new tile and slides, so the speed of a game is set by
//! the longest chain of dependent steps, not by their number. One call does them all, in vectors.

use fearless_simd::{prelude::*, u8x16};

use super::{Kernel, at_baseline, four_ways, new_tile};
use crate::{Board4x4, Direction, FourChance, Size, Slides, board::SmallBoard};

/// A board with its four slides, which give both the legal moves and the next board.
// The alignment keeps a board from straddling two cache lines between its store and its load.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(crate) struct InPlay {
    pub cells: Board4x4,
    /// The board's [`SmallBoard::inside`].
    inside: Board4x4,
    pub slides: Slides,
    pub size: Size,
    kernel: Kernel,
}

impl InPlay {
    #[inline]
    pub fn new(board: SmallBoard, kernel: Kernel) -> InPlay {
        let SmallBoard { cells, size } = board;
        InPlay {
            cells,
            inside: SmallBoard::inside(size),
            slides: kernel.slide_small(board),
            size,
            kernel,
        }
    }

    #[inline(always)]
    pub fn board(&self) -> SmallBoard {
        SmallBoard { cells: self.cells, size: self.size }
    }

    /// Plays a move that is legal.
    #[inline(always)]
    pub fn play(&mut self, direction: Direction, draw: u32, chance: FourChance) {
        match self.kernel.0 {
            #[cfg(target_arch = "x86_64")]
            super::Backend::Vector(simd) => play_with_avx2(simd, self, direction, draw, chance),
            _ => play_at_baseline(self, direction, draw, chance),
        }
    }
}

// This avoids `vectorized!`, whose closure would pass the arguments through memory.
fearless_simd::kernel! {
    #[inline(always)]
    fn play_with_avx2(simd: Avx2, game: &mut InPlay, direction: Direction, draw: u32, chance: FourChance) {
        play(simd, game, direction, draw, chance);
    }
}

#[inline(never)]
fn play_at_baseline(game: &mut InPlay, direction: Direction, draw: u32, chance: FourChance) {
    at_baseline!(simd => play(simd, game, direction, draw, chance));
}

#[inline(always)]
fn play<S: Simd>(simd: S, game: &mut InPlay, direction: Direction, draw: u32, chance: FourChance) {
    let slid = u8x16::load_array(simd, game.slides.boards[direction as usize].0);
    let cells = new_tile::add(slid, u8x16::load_array(simd, game.inside.0), draw, chance);
    game.cells = Board4x4(cells.to_array());
    four_ways::slide_all_into(cells, game.size, &mut game.slides);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, RandomSource, SeededRng, Tile};

    /// A game always takes the best kernel, so only a test in here can reach the others.
    #[test]
    fn every_kernel_plays_a_slide_and_a_draw() {
        let chance = FourChance::CLASSIC;
        let mut rng = SeededRng::new(0);
        for kernel in Kernel::available() {
            for exponent in 1..=Tile::MAX.exponent() {
                let size =
                    Size::new(2 + usize::from(exponent % 3), 2 + usize::from(exponent / 3 % 3))
                        .unwrap();
                let exponents = SmallBoard::inside(size).0.map(|inside| inside * exponent);
                let start = SmallBoard { cells: Board4x4(exponents), size };
                let mut game = InPlay::new(start, kernel);
                let mut board = Board::from(start);
                while let Some(direction) = board.legal_moves().pick(rng.next_u32()) {
                    let draw = rng.next_u32();
                    board = board.slide(direction).board.with_draw(draw, chance);
                    game.play(direction, draw, chance);
                    let slides = game.slides.map(|cells| Board::from(SmallBoard { cells, size }));
                    assert_eq!((game.board().into(), slides), (board, board.slide_all()));
                }
            }
        }
    }
}
