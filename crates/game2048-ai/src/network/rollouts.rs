//! Short games, which see the lasting faults of a board that the forecast overlooks.

use game2048_core::{Board4x4, FourChance, Kernel, RandomSource, SeededRng, Tile};

use super::{
    Network,
    lookahead::{Line, Lookahead},
};

/// Games are begun until this many moves have been chosen, which bounds the time of a hint.
const MOVES_IN_ALL: usize = 16_000;
const MOST_GAMES: usize = 256;
/// Longer games would see more faults, but fewer would fit, and their noise would show.
const MOST_MOVES: usize = 80;
/// With this many empty cells or fewer, every new tile is tried, to measure the luck of the one drawn.
const TIGHT_EMPTY_CELLS: usize = 2;
/// The forecast counts as this many games won, so that one game in a hopeless place decides nothing.
const PRIOR: f64 = 1.0;
/// Fixed, so that a board always gets the same answer, and far from training's and players' seeds.
const SEED: u64 = u64::MAX / 3;

struct Rollout {
    /// The moves that were chosen, with those tried to measure luck.
    moves: usize,
    /// An estimate of the chance of the goal. Only the mean of many lies between 0 and 1.
    chance: f64,
}

impl Network {
    /// How games at depth 1 from the leaves of `lookahead` turn out, as a multiple of their forecast.
    pub(crate) fn ratio_in_play(&self, lookahead: &Lookahead) -> f64 {
        let rng = &mut SeededRng::new(SEED);
        let mut moves = 0;
        let mut found = PRIOR;
        let mut forecast = PRIOR;
        for game in 1..=MOST_GAMES {
            let Some(leaf) = pick(&lookahead.leaves, game) else { break };
            let rollout = self.play_on(leaf.board, rng);
            found += rollout.chance;
            forecast += leaf.forecast;
            moves += rollout.moves;
            if moves >= MOVES_IN_ALL {
                break;
            }
        }
        found / forecast
    }

    /// Plays one game. Most of its noise comes from new tiles on tight boards, so their luck is
    /// subtracted. Luck averages to zero, which leaves the mean as it is (a control variate).
    fn play_on(&self, mut board: Board4x4, rng: &mut SeededRng) -> Rollout {
        let largest = board.largest_tile();
        let mut moves = 0;
        let mut luck = 0.0;
        for _ in 0..MOST_MOVES {
            let next = self.reply(board.with_draw(rng.next_u32(), FourChance::CLASSIC));
            moves += 1;
            if board.empty_count() <= TIGHT_EMPTY_CELLS {
                luck += self.chance_to_pass(largest, next);
                for spawned in board.spawns(FourChance::CLASSIC) {
                    let other = self.reply(spawned.board);
                    luck -= spawned.probability * self.chance_to_pass(largest, other);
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
    fn reply(&self, board: Board4x4) -> Option<Board4x4> {
        let slide = Kernel::best().run(
            #[inline(always)]
            |kernel| self.shape.best_slide(kernel, board, |features| self.sum(features)),
        );
        slide.map(|slide| slide.board)
    }

    /// The chance of a tile above `largest`. `board` is just after a slide, or `None` if the game ended.
    fn chance_to_pass(&self, largest: Option<Tile>, board: Option<Board4x4>) -> f64 {
        match board {
            None => 0.0,
            Some(board) if board.largest_tile() > largest => 1.0,
            Some(board) => self.chance(board),
        }
    }
}

/// The leaf that the game with this number starts from. Steps of the golden ratio give each leaf
/// its share of the games, however many are played.
fn pick(leaves: &[Line], game: usize) -> Option<&Line> {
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
