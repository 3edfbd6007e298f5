//! The fast path for playing a 4×4 board from move to move.
//!
//! A move must wait for the previous one's new tile and slides, so the speed of a game is set by
//! the longest chain of dependent steps, not by their number. One call does them all, in vectors.

use fearless_simd::{prelude::*, u8x16};

use super::{Kernel, at_baseline, four_ways, new_tile};
use crate::{Board4x4, Direction, FourChance, Slides};

/// A board with its four slides, which give both the legal moves and the next board.
// The alignment keeps a board from straddling two cache lines between its store and its load.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(crate) struct InPlay {
    pub board: Board4x4,
    pub slides: Slides,
    kernel: Kernel,
}

impl InPlay {
    #[inline]
    pub fn new(board: Board4x4, kernel: Kernel) -> InPlay {
        InPlay { board, slides: kernel.slide_all(board), kernel }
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
    let cells = new_tile::add(slid, draw, chance);
    game.board = Board4x4(cells.to_array());
    four_ways::slide_all_into(cells, &mut game.slides);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{RandomSource, SeededRng};

    /// A game always takes the best kernel, so only a test in here can reach the others.
    #[test]
    fn every_kernel_plays_a_slide_and_a_draw() {
        let chance = FourChance::CLASSIC;
        let mut rng = SeededRng::new(0);
        for kernel in Kernel::available() {
            for exponent in 1..=crate::Tile::MAX.exponent() {
                let mut board = Board4x4([exponent, exponent, 0, 0].repeat(4).try_into().unwrap());
                let mut game = InPlay::new(board, kernel);
                while let Some(direction) = board.legal_moves().pick(rng.next_u32()) {
                    let draw = rng.next_u32();
                    board = board.slide(direction).board.with_draw(draw, chance);
                    game.play(direction, draw, chance);
                    assert_eq!((game.board, game.slides), (board, board.slide_all()));
                }
            }
        }
    }
}
