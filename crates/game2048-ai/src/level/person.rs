//! A model of how a person picks a move.
//!
//! The model rates the board that each move leaves by what a person sees at a glance: the largest
//! tile in a corner, large tiles left in place, room, merges and order. It then picks at random,
//! with odds that grow exponentially with the rating (a softmax). All levels value the corner
//! alike. They differ in how much they see of the rest, and the stronger ones also get a share of
//! the network's judgement, which stands in for experience.

use game2048_core::{Board4x4, Direction, FourChance, RandomSource, Slide};

use crate::{Level, network::Network, train::uniform};

/// What each feature of a move adds to its rating, in log-odds.
const CORNER: f32 = 5.0;
const DISPLACED: f32 = -4.0;
const EMPTY_CELL: f32 = 0.5;
const POINTS: f32 = 0.25;
const PAIR: f32 = 0.2;
const ROUGHNESS: f32 = -0.12;
const DISORDER: f32 = -0.35;
const SUDDEN_END: f32 = -5.0;

/// Up to this largest tile, the board is simple enough for every level to take this much care.
const OPENING_TILE: u64 = 128;
const OPENING_CARE: f32 = 2.0;

/// A slide, and the probability that the person picks it.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub slide: Slide<Board4x4>,
    pub probability: f32,
}

/// The model of a player of one level.
#[derive(Clone, Copy)]
pub(crate) struct Person {
    /// How much the features other than the large tiles' places count.
    care: f32,
    /// How much the network's log-odds count.
    insight: f32,
}

impl Person {
    /// The figures are set so that each level makes its tile in about half of its games.
    pub fn of(level: Level) -> Person {
        let (care, insight) = match level {
            Level::Tile512 => (0.54, 0.0),
            Level::Tile1024 => (1.2, 0.3),
            Level::Tile2048 => (1.4, 2.13),
            Level::Tile4096 | Level::Coach => (1.4, 6.1),
        };
        Person { care, insight }
    }

    /// The choice in each of [`Direction::ALL`]; `None` for a
    /// blocked move.
    pub fn choices(self, network: &Network, board: Board4x4) -> [Option<Choice>; 4] {
        let slides = board.slide_all();
        let mut ratings = [f32::NEG_INFINITY; 4];
        for direction in slides.legal_moves() {
            ratings[direction as usize] = self.rating(network, board, slides.get(direction));
        }
        let highest = ratings.into_iter().fold(f32::MIN, f32::max);
        let odds = ratings.map(|rating| libm::expf(rating - highest));
        let total: f32 = odds.iter().sum();
        let mut choices = [None; 4];
        for direction in slides.legal_moves() {
            let probability = odds[direction as usize] / total;
            choices[direction as usize] =
                Some(Choice { slide: slides.get(direction), probability });
        }
        choices
    }

    /// Picks a move; `None` if the game is over.
    pub fn pick(
        self,
        network: &Network,
        board: Board4x4,
        rng: &mut impl RandomSource,
    ) -> Option<Direction> {
        let mut rest = uniform(rng);
        let mut picked = None;
        for (direction, choice) in Direction::ALL.into_iter().zip(self.choices(network, board)) {
            let Some(choice) = choice else { continue };
            picked = Some(direction);
            rest -= choice.probability;
            if rest < 0.0 {
                break;
            }
        }
        picked
    }

    fn rating(self, network: &Network, before: Board4x4, slide: Slide<Board4x4>) -> f32 {
        let after = slide.board;
        let is_opening = before.largest_tile().is_none_or(|tile| tile.value() <= OPENING_TILE);
        let care = if is_opening { OPENING_CARE } else { self.care };
        let mut rating = steadiness(before, after) + care * tidiness(slide);
        if self.insight > 0.0 {
            rating += self.insight * network.log_odds(after);
        }
        rating
    }
}

/// Rates a slide by whether the largest tile ends in a corner, and the large ones stay in place.
pub(crate) fn steadiness(before: Board4x4, after: Board4x4) -> f32 {
    let before = before.exponents();
    let after = after.exponents();
    let largest = after.into_iter().fold(0, u8::max);
    let is_cornered = [0, 3, 12, 15].into_iter().any(|cell| after[cell] == largest);
    // The largest tile counts as 16 sixteenths, and a tile under a sixteenth of it as none.
    let mut displaced = 0;
    for (old, new) in before.into_iter().zip(after) {
        if new < old {
            displaced += 16u32 >> (largest - old).min(5);
        }
    }
    CORNER * f32::from(is_cornered) + DISPLACED * displaced as f32 / 16.0
}

/// Rates a slide by its merges, and by the room and the order that it leaves.
fn tidiness(slide: Slide<Board4x4>) -> f32 {
    let cells = slide.board.exponents();
    let mut rating = EMPTY_CELL * slide.board.empty_count() as f32;
    rating += POINTS * slide.points.max(1).ilog2() as f32;
    for line in 0..4 {
        rating += line_rating(std::array::from_fn(|place| cells[4 * line + place]));
        rating += line_rating(std::array::from_fn(|place| cells[4 * place + line]));
    }
    rating + SUDDEN_END * risk_of_sudden_end(slide.board)
}

/// Rates one row or column by its pairs, by the steps between its tiles, and by whether they all go
/// one way.
fn line_rating(line: [u8; 4]) -> f32 {
    let mut pairs = 0;
    let mut roughness = 0;
    let mut rises = 0;
    let mut falls = 0;
    for place in 0..3 {
        let one = i32::from(line[place]);
        let next = i32::from(line[place + 1]);
        let are_tiles = i32::from(one.min(next) > 0);
        pairs += are_tiles * i32::from(one == next);
        roughness += are_tiles * (one - next).abs();
        rises += (next - one).max(0);
        falls += (one - next).max(0);
    }
    PAIR * pairs as f32 + ROUGHNESS * roughness as f32 + DISORDER * rises.min(falls) as f32
}

/// The probability that the next tile leaves no move on the afterstate `board`.
fn risk_of_sudden_end(board: Board4x4) -> f32 {
    if board.empty_count() > 1 {
        return 0.0;
    }
    let spawns = board.spawns(FourChance::CLASSIC);
    let fatal = spawns.filter(|spawned| spawned.board.legal_moves().is_empty());
    fatal.map(|spawned| spawned.probability as f32).sum()
}
