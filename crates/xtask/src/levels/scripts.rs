//! Scripted players, who stand in for people when the levels are measured.
//!
//! The scripts are unlike each other, and use no code or figure of the coach's model of a person.
//! The planner is kept aside: no chance or grade is tuned on it.

use game2048_ai::Level;
use game2048_core::{
    Board4x4,
    Direction::{self, Down, Left, Right, Up},
    Directions, FourChance, RandomSource, SeededRng,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Script {
    /// Swipes left and down for merges, with no care for a corner, and often slips.
    Swiper,
    /// Greedily packs its tiles along a snake from the top left corner, and sometimes slips.
    Snake,
    /// Looks through one new 2, for a board that slopes evenly from any corner.
    Slope,
    /// Plans three moves as if no tile would appear, for a long chain from the bottom right corner.
    Planner,
}

/// The snake's cells, from its head.
const SNAKE: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

impl Script {
    /// The level whose tile the script makes most nearly half of the time.
    pub fn level(self) -> Level {
        match self {
            Script::Swiper => Level::Tile512,
            Script::Snake => Level::Tile1024,
            Script::Slope | Script::Planner => Level::Tile2048,
        }
    }

    /// The script's choice among the legal moves in `allowed`; `None` if there is none.
    pub fn choose(
        self,
        board: Board4x4,
        allowed: Directions,
        rng: &mut SeededRng,
    ) -> Option<Direction> {
        let best_of = |moves: Directions| {
            let rated = moves.iter().map(|direction| (direction, self.rating(board, direction)));
            rated.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(direction, _)| direction)
        };
        let first = best_of(allowed)?;
        if self.slip_every().is_some_and(|moves| rng.next_u32().is_multiple_of(moves)) {
            return best_of(allowed.iter().filter(|&other| other != first).collect())
                .or(Some(first));
        }
        Some(first)
    }

    /// The script passes over its first choice at one move in this many, if it ever does.
    fn slip_every(self) -> Option<u32> {
        match self {
            Script::Swiper => Some(8),
            Script::Snake => Some(20),
            Script::Slope | Script::Planner => None,
        }
    }

    fn rating(self, board: Board4x4, direction: Direction) -> f64 {
        let after = board.slide(direction).board;
        match self {
            Script::Swiper => swipe_rating(board, direction),
            Script::Snake => snake_weight(after) + best_next(after, snake_weight),
            Script::Slope => {
                let spawns = after.spawns(FourChance::from_hundredths(0).expect("0% is a chance"));
                spawns.map(|spawned| spawned.probability * best_next(spawned.board, slope)).sum()
            }
            Script::Planner => {
                let second = |board| chain_weight(board) + best_next(board, chain_weight);
                2.0 * chain_weight(after) + best_next(after, second)
            }
        }
    }
}

/// The highest `rating` of a board that one move leaves, or 0 if there is no move.
fn best_next(board: Board4x4, rating: impl Fn(Board4x4) -> f64) -> f64 {
    let slides = board.slide_all();
    let ratings = slides.legal_moves().iter().map(|direction| rating(slides.get(direction).board));
    ratings.fold(0.0, f64::max)
}

fn values(board: Board4x4) -> [i32; 16] {
    board.exponents().map(|exponent| (1 << exponent) & !1)
}

/// Among the directions that the swiper trusts, it takes the one that merges most, now or
/// with a swipe down next.
fn swipe_rating(board: Board4x4, direction: Direction) -> f64 {
    let slide = board.slide(direction);
    let keeps_bottom_row = slide.board.exponents()[12..] == board.exponents()[12..];
    let points = slide.points as f64 + 0.5 * slide.board.slide(Down).points as f64;
    match direction {
        Down => points + 0.2,
        Left => points + 0.1,
        Right if keeps_bottom_row => points,
        Right => -1.0,
        Up => -2.0,
    }
}

/// The sum of the tiles, where each cell of the snake counts 0.6 times as much as the one before.
fn snake_weight(board: Board4x4) -> f64 {
    let values = values(board);
    SNAKE.iter().rev().fold(0.0, |rest, &cell| f64::from(values[cell]) + 0.6 * rest)
}

/// How far the tiles lean towards one corner, less the differences between neighbours.
fn slope(board: Board4x4) -> f64 {
    /// Keeps every rating above that of a lost game.
    const ALIVE: i32 = 20_000;
    let values = values(board);
    let mut across = 0;
    let mut down = 0;
    let mut differences = 0;
    for line in 0..4 {
        for (place, lean) in [-3, -1, 1, 3].into_iter().enumerate() {
            across += lean * values[4 * line + place];
            down += lean * values[4 * place + line];
        }
        for place in 0..3 {
            differences += (values[4 * line + place] - values[4 * line + place + 1]).abs();
            differences += (values[4 * place + line] - values[4 * place + line + 4]).abs();
        }
    }
    f64::from(ALIVE + across.abs() + down.abs() - differences + 8 * board.empty_count() as i32)
}

/// Follows the largest neighbour that is no larger, from the bottom right corner on, and adds up
/// the tiles on the way. Empty cells count a little too.
fn chain_weight(board: Board4x4) -> f64 {
    let mut values = values(board);
    let mut weight = 4.0 * board.empty_count() as f64;
    let mut share = 1.0;
    let mut next = Some(15);
    while let Some(cell) = next {
        let value = std::mem::take(&mut values[cell]);
        weight += share * f64::from(value);
        share *= 0.8;
        let beside = [
            (cell % 4 > 0).then(|| cell - 1),
            (cell % 4 < 3).then(|| cell + 1),
            (cell >= 4).then(|| cell - 4),
            (cell < 12).then(|| cell + 4),
        ];
        let links =
            beside.into_iter().flatten().filter(|&other| (1..=value).contains(&values[other]));
        next = links.max_by_key(|&other| values[other]);
    }
    weight
}
