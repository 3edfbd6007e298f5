//! Short games, which see the lasting faults of a board that its safety overlooks.

use game2048_core::{Board4x4, FourChance, Kernel, RandomSource, SeededRng};

use super::Network;
use crate::search::Model;

/// Games are begun until they have had this many moves in all, which takes about 15 ms. So a board
/// in danger, whose games are short and differ most, gets more of them.
const MOVES_IN_ALL: usize = 10_000;
const MOST_GAMES: u32 = 128;
const MOST_MOVES: usize = 320;
/// The forecast counts as this many games, so that no run of luck is taken for a certainty.
const FORECAST_GAMES: f64 = 2.0;
/// Fixed, so that a board always gets the same answer, and far from training's and players' seeds.
const SEED: u64 = u64::MAX / 3;

struct Rollout {
    moves: usize,
    /// 1 if it made the tile, 0 if it ended, and otherwise the forecast from where it stopped.
    chance: f64,
}

impl Network {
    /// The chance of doubling the largest tile at depth 1, from a board just after a slide.
    /// `forecast` is the estimate so far.
    pub(crate) fn chance_in_play(&self, board: Board4x4, forecast: f64) -> f64 {
        let rng = &mut SeededRng::new(SEED);
        let (mut games, mut moves, mut total) = (0, 0, 0.0);
        while games < MOST_GAMES && moves < MOVES_IN_ALL {
            let game = self.play_on(board, rng);
            games += 1;
            moves += game.moves;
            total += game.chance;
        }
        (total + FORECAST_GAMES * forecast) / (f64::from(games) + FORECAST_GAMES)
    }

    fn play_on(&self, mut board: Board4x4, rng: &mut SeededRng) -> Rollout {
        let largest = board.largest_tile();
        Kernel::best().run(
            #[inline(always)]
            |kernel| {
                for moves in 0..MOST_MOVES {
                    let next = board.with_draw(rng.next_u32(), FourChance::CLASSIC);
                    match self.shape.best_slide(kernel, next, |features| self.sum(features)) {
                        Some(slide) if slide.board.largest_tile() > largest => {
                            return Rollout { moves, chance: 1.0 };
                        }
                        Some(slide) => board = slide.board,
                        None => return Rollout { moves, chance: 0.0 },
                    }
                }
                let forecast = self.prospect(board).unwrap_or_default();
                Rollout { moves: MOST_MOVES, chance: forecast.chance_at(self.value(board)) }
            },
        )
    }
}
