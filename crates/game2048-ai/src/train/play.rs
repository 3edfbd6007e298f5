//! The games that are learned from.

use game2048_core::{Board4x4, FourChance, Kernel, RandomSource, SeededRng, Slide};

/// A stumble has 1, 2, 4 or so on to 128 moves.
const STUMBLE_LENGTHS: u32 = 8;

/// Chooses the move on a board; `None` if the game is over.
pub(super) trait Player {
    fn choose(&self, kernel: Kernel, board: Board4x4) -> Option<Slide<Board4x4>>;
}

pub(super) fn opening(rng: &mut SeededRng) -> Board4x4 {
    let first = with_new_tile(Board4x4::EMPTY, rng);
    with_new_tile(first, rng)
}

#[inline(always)]
pub(super) fn with_new_tile(board: Board4x4, rng: &mut SeededRng) -> Board4x4 {
    board.with_draw(rng.next_u32(), FourChance::CLASSIC)
}

/// Plays on for a while with every other move at random, but not to the end. A coach is asked
/// about boards that it would never have built itself, so it must have seen some.
#[inline(always)]
pub(super) fn stumble(
    player: &impl Player,
    kernel: Kernel,
    mut board: Board4x4,
    rng: &mut SeededRng,
) -> Board4x4 {
    for _ in 0..1 << (rng.next_u32() % STUMBLE_LENGTHS) {
        let slides = kernel.slide_all(board);
        let slide = match rng.next_u32() % 2 {
            0 => slides.legal_moves().pick(rng.next_u32()).map(|direction| slides.get(direction)),
            _ => player.choose(kernel, board),
        };
        match slide.map(|slide| with_new_tile(slide.board, rng)) {
            Some(next) if !kernel.slide_all(next).legal_moves().is_empty() => board = next,
            _ => break,
        }
    }
    board
}
