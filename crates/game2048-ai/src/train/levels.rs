//! Trains the two small networks of a level, on games of its model of a person.
//!
//! The person never learns, so this only measures what boards are worth to them, by TD(λ). A coach
//! is also asked about moves that the person would not make, and boards that they would never
//! build. So games branch off at random moves, and some start from a board of the large network's
//! play. A branch is learned as a stretch of its own, so that its random move lowers the value of
//! no board before it.

use game2048_core::{Board4x4, RandomSource, SeededRng, Slide};

use super::{pace_at, table::Table};
use crate::{
    Level, Weights,
    level::{
        features::{STAGES, WEIGHT_COUNT, features, stage_of},
        model::{Model, Prospect},
        person::Person,
    },
    network::{Arena, Network, Objective},
};

/// The λ of TD(λ). It is longer than the large network's, since a person's faults last long.
const LAMBDA: f32 = 0.8;
const LEARNING_RATE: f32 = 0.5;
/// The sum of a weight's errors at which its learning starts to slow down.
const PATIENCE: f32 = 0.03;
/// The largest error in the points that is learned, as a share of them.
const MAX_ERROR: f32 = 4.0;
/// A branch leaves a game at one move in this many.
const BRANCH_EVERY: u32 = 30;
const BRANCH_MOVES: usize = 30;
/// One game in this many starts from a board of the large network's play.
const HEAD_START_EVERY: u32 = 2;
/// Most head starts have at most this many times the level's tile in moves, which is enough to make
/// four times that tile.
const HEAD_START_FACTOR: u64 = 3;
/// The rest, one in this many, may be of any length up to the longest, which is well past an 8192.
const LONG_HEAD_START_EVERY: u32 = 8;
const LONGEST_HEAD_START: u64 = 6000;
/// An error is measured as a share of the points still to come plus these, so that one on a
/// hopeless board is not magnified without bound.
const MIN_POINTS: f32 = 500.0;
/// A stage's usual points are those from a well-kept board. Each better board that is seen there
/// pulls them this share of the way towards its own.
const USUAL_RATE: f32 = 0.01;
/// A worse board pulls this much as hard as a better one, so the figure settles among the better
/// boards (an expectile).
const DOWNWARD_PULL: f32 = 0.15;

/// Trains `level` on about `moves` moves, and returns the contents of its file in the crate's
/// `levels` folder. The same arguments always give the same bytes.
pub fn level_weights(level: Level, moves: u64) -> Vec<u8> {
    let weights = Weights::default();
    let mut trainer = LevelTrainer {
        level,
        network: weights.network(),
        // Counting down from the top keeps clear of the seeds that measurements use.
        rng: SeededRng::new(u64::MAX - level as u64),
        points: Table::new(WEIGHT_COUNT, PATIENCE),
        chance: Table::new(WEIGHT_COUNT, PATIENCE),
        usual_points: vec![0.0; STAGES],
        boards_seen: vec![0.0; STAGES],
        moves: 0,
        total_moves: moves,
        person: Person::of(level),
    };
    while trainer.moves < moves {
        trainer.learn_game();
    }
    Model::file([trainer.points.weights(), trainer.chance.weights()], &trainer.usual_points)
}

struct LevelTrainer<'a> {
    level: Level,
    person: Person,
    network: &'a Network,
    rng: SeededRng,
    points: Table,
    chance: Table,
    usual_points: Vec<f32>,
    /// How many boards of each stage have gone into `usual_points`.
    boards_seen: Vec<f32>,
    /// How many moves have been learned from.
    moves: u64,
    /// How many moves the whole run learns from.
    total_moves: u64,
}

impl LevelTrainer<'_> {
    fn learn_game(&mut self) {
        let start = self.starting_board();
        let Some(first) = self.random_slide(start) else { return };
        let game = self.play_on(first, usize::MAX);
        self.learn(&game, Prospect::default());
        for slide in game {
            if self.one_in(BRANCH_EVERY) {
                self.learn_branch(slide.board);
            }
        }
    }

    /// Makes a random move after the afterstate `board`, and learns from the play that follows.
    fn learn_branch(&mut self, board: Board4x4) {
        self.note_usual(board);
        let board = Arena::FourByFour.with_new_tile(board, &mut self.rng);
        let Some(first) = self.random_slide(board) else { return };
        let branch = self.play_on(first, BRANCH_MOVES + 1);
        if let [.., last, next] = branch[..]
            && branch.len() > BRANCH_MOVES
        {
            self.learn(&branch[..BRANCH_MOVES], self.read(next.board).before(next, last.board));
        } else {
            self.learn(&branch, Prospect::default());
        }
    }

    fn starting_board(&mut self) -> Board4x4 {
        let mut board = Arena::FourByFour.with_new_tile(Board4x4::EMPTY, &mut self.rng);
        if self.one_in(HEAD_START_EVERY) {
            let longest = match self.level.tile() {
                Some(tile) if !self.one_in(LONG_HEAD_START_EVERY) => {
                    LONGEST_HEAD_START.min(HEAD_START_FACTOR * tile.value())
                }
                _ => LONGEST_HEAD_START,
            };
            for _ in 0..u64::from(self.rng.next_u32()) % longest {
                let Some(after) = self.network.best_afterstate(board) else { break };
                board = Arena::FourByFour.with_new_tile(after, &mut self.rng);
            }
        }
        board
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.rng.next_u32().is_multiple_of(count)
    }

    fn random_slide(&mut self, board: Board4x4) -> Option<Slide<Board4x4>> {
        Some(board.slide(board.legal_moves().pick(self.rng.next_u32())?))
    }

    /// Returns `first` and the person's slides after it, up to `length` in all.
    fn play_on(&mut self, first: Slide<Board4x4>, length: usize) -> Vec<Slide<Board4x4>> {
        let next = |slide: &Slide<Board4x4>| {
            let board = Arena::FourByFour.with_new_tile(slide.board, &mut self.rng);
            Some(board.slide(self.person.pick(self.network, board, &mut self.rng)?))
        };
        std::iter::successors(Some(first), next).take(length).collect()
    }

    fn read(&self, board: Board4x4) -> Prospect {
        let indices = features(board);
        Prospect::from_sums(self.points.sum(&indices), self.chance.sum(&indices))
    }

    /// Learns from a stretch of slides, backwards, given the `target` for the last one's board.
    fn learn(&mut self, slides: &[Slide<Board4x4>], mut target: Prospect) {
        let pace = pace_at(self.moves, self.total_moves);
        for (index, &slide) in slides.iter().enumerate().rev() {
            let indices = features(slide.board);
            let points = self.points.learn(&indices, pace, |sum| points_error(sum, target.points));
            let chance = self.chance.learn(&indices, pace, |sum| {
                LEARNING_RATE * Objective::Safety.error(sum, target.chance)
            });
            let learned = Prospect::from_sums(points, chance);
            if index > 0 {
                let blend = Prospect::default().plus(LAMBDA, target).plus(1.0 - LAMBDA, learned);
                target = blend.before(slide, slides[index - 1].board);
            }
        }
        self.moves += slides.len() as u64;
    }

    /// Moves the usual points of the stage of `board` towards that board's.
    fn note_usual(&mut self, board: Board4x4) {
        let stage = stage_of(board);
        self.boards_seen[stage] += 1.0;
        let rate = (2.0 / (1.0 + self.boards_seen[stage])).max(USUAL_RATE);
        let difference = self.read(board).points - self.usual_points[stage];
        let pull = if difference > 0.0 { 1.0 } else { DOWNWARD_PULL };
        self.usual_points[stage] += rate * pull * difference;
    }
}

/// How far the sum of the weights for points should move, for its value to become `target`.
fn points_error(sum: f32, target: f32) -> f32 {
    let points = Prospect::from_sums(sum, 0.0).points;
    LEARNING_RATE * ((target - points) / (points + MIN_POINTS)).min(MAX_ERROR)
}
