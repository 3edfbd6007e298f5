//! Rollouts: short games from a board, which reveal lasting faults that the forecast overlooks.

use game2048_core::{Board4x4, FourChance, Kernel, SeededRng, Tile};

use super::{
    Network,
    lookahead::{Leaf, PlayedOut},
};

/// No new rollout starts once this many moves have been chosen, which bounds the time of a hint.
const MOVE_BUDGET: usize = 16_000;
const MAX_ROLLOUTS: usize = 256;
/// The length of a rollout. Longer ones would see more faults, but fewer would fit in the budget,
/// and their noise would show.
const MAX_MOVES: usize = 80;
/// With this many empty cells or fewer, every new tile is tried, to measure how lucky the drawn one
/// was.
pub(crate) const TIGHT_EMPTY_CELLS: u32 = 2;
/// The forecast counts as this many rollouts won, so that one rollout from a hopeless board decides
/// nothing.
const PRIOR: f64 = 1.0;
/// The seed is fixed, so that a board always gets the same answer, and is far from those that
/// training and players use.
const SEED: u64 = u64::MAX / 3;

struct Rollout {
    /// How many moves were chosen, including those tried to measure luck.
    moves: usize,
    /// An estimate of the chance of the goal. Only the mean of many lies between 0 and 1.
    chance: f64,
}

impl Network {
    /// How well games at depth 1 from the leaves of `played_out` do, as a multiple of their
    /// forecast.
    pub(crate) fn rollout_ratio(&self, played_out: &PlayedOut) -> f64 {
        let rng = &mut SeededRng::new(SEED);
        let mut moves = 0;
        let mut found = PRIOR;
        let mut forecast = PRIOR;
        for game in 1..=MAX_ROLLOUTS {
            let Some(leaf) = pick(&played_out.leaves, game) else { break };
            let rollout = self.rollout(leaf.board, rng);
            found += rollout.chance;
            forecast += leaf.forecast;
            moves += rollout.moves;
            if moves >= MOVE_BUDGET {
                break;
            }
        }
        found / forecast
    }

    /// Plays one rollout. Most of its noise comes from new tiles on tight boards, so their luck is
    /// subtracted. Luck averages to zero, which leaves the mean as it is (a control variate).
    fn rollout(&self, mut board: Board4x4, rng: &mut SeededRng) -> Rollout {
        let largest = board.largest_tile();
        let mut moves = 0;
        let mut luck = 0.0;
        for _ in 0..MAX_MOVES {
            let next = self.best_afterstate(self.arena().with_new_tile(board, rng));
            moves += 1;
            if self.arena().empty_count(board) <= TIGHT_EMPTY_CELLS {
                luck += self.chance_to_pass(largest, next);
                for (spawned, _, probability) in self.arena().spawns(board, FourChance::CLASSIC) {
                    let other = self.best_afterstate(spawned);
                    luck -= f64::from(probability) * self.chance_to_pass(largest, other);
                    moves += 1;
                }
            }
            match next {
                Some(next) if next.largest_tile() == largest => board = next,
                _ => return Rollout { moves, chance: self.chance_to_pass(largest, next) - luck },
            }
        }
        Rollout { moves, chance: self.chance(board) - luck }
    }

    /// The board after the best slide at depth 1; `None` if the game is over.
    pub(crate) fn best_afterstate(&self, board: Board4x4) -> Option<Board4x4> {
        let slide = Kernel::best().run(
            #[inline(always)]
            |kernel| self.layout.best_slide(kernel, board, |features| self.sum(features)),
        );
        slide.map(|(slide, _)| slide.board)
    }

    /// The chance of making a tile above `largest`. `board` is an afterstate, or `None` for a lost
    /// game.
    fn chance_to_pass(&self, largest: Option<Tile>, board: Option<Board4x4>) -> f64 {
        match board {
            None => 0.0,
            Some(board) if board.largest_tile() > largest => 1.0,
            Some(board) => self.chance(board),
        }
    }
}

/// Picks the leaf that rollout number `game` starts from. Steps of the golden ratio give each leaf
/// its share of the rollouts, however many are played.
fn pick(leaves: &[Leaf], game: usize) -> Option<&Leaf> {
    const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;
    let total: f64 = leaves.iter().map(|leaf| leaf.probability).sum();
    let mut rest = (game as f64 * GOLDEN_RATIO).fract() * total;
    for leaf in leaves {
        rest -= leaf.probability;
        if rest < 0.0 {
            return Some(leaf);
        }
    }
    leaves.last()
}
