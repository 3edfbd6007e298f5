//! Turns the values that a search or a solution gives into chances and grades.
//!
//! A search measures points, safety or a heuristic rating, depending on the board and the weights.
//! An [`Evaluation`] puts these on one footing: each move gets an *outlook*, which is its chance of
//! the goal if that is known on 4×4, and otherwise its value or its probability of surviving. A
//! move's grade is the share of the best move's outlook that it gives up. At a level, the outlook
//! is the move's value, as a share of a well-kept board's.

use game2048_core::{Board, Direction, FourChance, Rules, Size, Tile};

use crate::{
    Advice, Basis, Grade, Level, Reason, Verdict,
    chance::{Correction, Estimate},
    network::forecast::PhaseFactors,
    search,
    survival::{TILES_AHEAD, risk_of_end},
};

/// A move is risky if it gives up at least this share of the best move's outlook.
const RISKY: f64 = 0.05;
/// A move loses if it gives up at least this share of the best move's outlook.
const LOSES: f64 = 1.0 / 3.0;
/// At a level, a move is risky from this share, since a person's prospects swing far more.
const RISKY_AT_LEVEL: f64 = 0.23;
/// At a level, a move loses if it gives up at least this share of the best move's outlook.
const LOSES_AT_LEVEL: f64 = 0.5;
/// Even when the best move's outlook is under 5%, losses are measured against 5%, so that small
/// differences in a lost position are not called mistakes.
const MIN_OUTLOOK: f64 = 0.05;
/// A safety that cannot be turned into points is shown as a rating up to this.
const FULL_RATING: f64 = 100.0;

/// Whether a network's grades on `board` compare chances. On a smaller board, the next big tile is
/// out of reach for much of a good game, so its grades compare points, as a solution's do.
pub(crate) fn is_graded_by_chance(board: Board) -> bool {
    board.size() == Size::CLASSIC
}

/// Twice the largest tile of `board`; `None` if the board can never hold that.
pub(crate) fn next_big_tile(board: Board, four_chance: FourChance) -> Option<Tile> {
    let rules = Rules::new(board.size()).with_four_chance(four_chance);
    let next = board.largest_tile()?.doubled()?;
    (next <= rules.largest_possible_tile()).then_some(next)
}

/// What a search's values measure.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    Points,
    /// The exact chance of an endgame's goal.
    Chance,
    /// [Safety](crate::network::Objective::Safety), with the factors that turn it into a chance and
    /// points if training has measured them for this board.
    Safety(Option<PhaseFactors>),
    /// The heuristic's rating of how orderly the board is.
    Rating,
}

/// The four moves' values, in the order of [`Direction::ALL`]; `None` for a blocked one.
pub(crate) struct Values {
    pub by_direction: [Option<f64>; 4],
    pub measure: Measure,
    pub basis: Basis,
}

/// The figures that the coach has for one legal move.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub direction: Direction,
    /// The value as the search gave it, in the search's own [`Measure`].
    pub searched: f64,
    /// The value in the unit of [`Verdict::value`].
    pub value: f64,
    pub chance: Option<f64>,
    /// The chance before correction; `None` if the move has no chance, or makes the goal at once.
    pub estimate: Option<Estimate>,
    /// The figure that the move is graded by: its chance, or a substitute for one.
    pub outlook: f64,
    /// How sound the resulting board is, from 0 to 1, however far off the goal may be. This is
    /// `None` if the search measured points, which do not tell.
    pub health: Option<f64>,
}

/// The figures for all of a board's legal moves, ordered from the best searched value down.
#[derive(Clone)]
pub(crate) struct Evaluation {
    pub board: Board,
    four_chance: FourChance,
    measure: Measure,
    pub basis: Basis,
    pub level: Level,
    pub moves: Vec<Candidate>,
}

impl Evaluation {
    /// Starts an evaluation. A move's estimate becomes its chance only in [`Self::correct`].
    pub fn new(board: Board, four_chance: FourChance, values: &Values) -> Evaluation {
        let evaluate = |(direction, value): (Direction, f64)| {
            let after = board.slide(direction).board;
            let mut candidate = Candidate {
                direction,
                searched: value,
                value,
                chance: None,
                estimate: None,
                outlook: value,
                health: None,
            };
            match values.measure {
                Measure::Points => {}
                Measure::Chance => candidate.chance = Some(value),
                Measure::Safety(None) => {
                    candidate.value = FULL_RATING * value;
                    candidate.health = Some(value);
                }
                Measure::Safety(Some(factors)) => {
                    candidate.value = value * f64::from(factors.points);
                    if after.largest_tile() > board.largest_tile() {
                        candidate.chance = Some(1.0);
                    } else {
                        let forecast = factors.chance_at(value);
                        candidate.estimate = Some(Estimate { made: 0.0, forecast });
                    }
                    if !is_graded_by_chance(board) {
                        candidate.outlook = candidate.value;
                    } else if candidate.chance.is_some() {
                        candidate.outlook = 1.0;
                        candidate.health = Some(1.0);
                    }
                }
                Measure::Rating => {
                    candidate.outlook = 1.0 - risk_of_end(after, four_chance, TILES_AHEAD);
                    candidate.health = Some(candidate.outlook);
                }
            }
            candidate
        };
        let mut moves: Vec<Candidate> = search::legal(values.by_direction).map(evaluate).collect();
        moves.sort_by(|first, second| second.searched.total_cmp(&first.searched));
        let Values { measure, basis, .. } = *values;
        Evaluation { board, four_chance, measure, basis, level: Level::Coach, moves }
    }

    /// Makes the evaluation of `moves` that a level's model has ranked. It needs no correction.
    pub fn at_level(
        level: Level,
        board: Board,
        four_chance: FourChance,
        basis: Basis,
        mut moves: Vec<Candidate>,
    ) -> Evaluation {
        for candidate in &mut moves {
            candidate.chance = candidate.chance.filter(|_| basis == Basis::Trained);
        }
        Evaluation { board, four_chance, measure: Measure::Points, basis, level, moves }
    }

    /// Sets each move's chance from its estimate. Any earlier correction is replaced.
    pub fn correct(&mut self, correction: Correction) {
        let Measure::Safety(Some(factors)) = self.measure else { return };
        for candidate in &mut self.moves {
            let Some(estimate) = candidate.estimate else { continue };
            let chance = estimate.corrected(correction);
            candidate.chance = Some(chance);
            if is_graded_by_chance(self.board) {
                candidate.outlook = chance;
                candidate.health = Some(factors.safety_at(chance).max(chance));
            }
        }
    }

    /// Whether the grade of the move in `direction` may depend on the correction. Call this before
    /// any correction is made.
    pub fn grade_needs_correction(&self, direction: Direction) -> bool {
        let best = &self.moves[0];
        let is_by_chance =
            self.level == Level::Coach && best.chance.is_some() && is_graded_by_chance(self.board);
        if !is_by_chance || best.direction == direction {
            return false;
        }
        // The share that a move gives up is monotonic in the correction, so if the two extreme
        // corrections give one grade, all do. That fails once `MIN_OUTLOOK` comes into play.
        let mut lowest = self.clone();
        lowest.correct(Correction::MIN);
        lowest.moves[0].outlook < MIN_OUTLOOK
            || lowest.grade(&lowest.candidate(direction)) != self.grade(&self.candidate(direction))
    }

    pub fn candidate(&self, direction: Direction) -> Candidate {
        let found = self.moves.iter().find(|candidate| candidate.direction == direction);
        *found.expect("a game's moves are legal")
    }

    /// The share of the best move's outlook that `candidate` gives up.
    pub fn share_given_up(&self, candidate: &Candidate) -> f64 {
        let best = &self.moves[0];
        (best.outlook - candidate.outlook) / best.outlook.max(MIN_OUTLOOK)
    }

    /// Grades `candidate`, which must be one of this evaluation's moves.
    pub fn grade(&self, candidate: &Candidate) -> Grade {
        let best = &self.moves[0];
        let (risky, loses) = match self.level {
            Level::Coach => (RISKY, LOSES),
            _ => (RISKY_AT_LEVEL, LOSES_AT_LEVEL),
        };
        match self.share_given_up(candidate) {
            _ if candidate.direction == best.direction => Grade::Best,
            _ if candidate.outlook == 0.0 && best.outlook > 0.0 => Grade::Loses,
            share if share >= loses => Grade::Loses,
            share if share >= risky => Grade::Risky,
            _ => Grade::Fine,
        }
    }

    /// The value to show for `candidate`, which must be one of this evaluation's moves. A mistake
    /// may be a trap that the search did not see, so its value is lowered until it gives up at
    /// least the same share of the points as of the chance.
    pub fn value(&self, candidate: &Candidate) -> f64 {
        let best = &self.moves[0];
        if candidate.chance.is_some() && self.grade(candidate).is_mistake() {
            return candidate.value.min(best.value * candidate.outlook / best.outlook);
        }
        candidate.value
    }

    pub fn advice(&self) -> Advice {
        let verdict = |candidate: &Candidate| Verdict {
            direction: candidate.direction,
            grade: self.grade(candidate),
            chance: candidate.chance,
            value: self.value(candidate),
            reason: self.reason(candidate),
        };
        let mut verdicts: Vec<Verdict> = self.moves.iter().map(verdict).collect();
        // An outlook need not fall as the value does: a lesser move may make the goal at once.
        verdicts.sort_by_key(|verdict| verdict.grade);
        Advice {
            board: self.board,
            basis: self.basis,
            level: self.level,
            verdicts,
            goal: self.goal(),
        }
    }

    fn goal(&self) -> Option<Tile> {
        next_big_tile(self.board, self.four_chance)
    }

    pub fn reason(&self, candidate: &Candidate) -> Option<Reason> {
        let best = self.moves.first().filter(|best| best.value > candidate.value)?;
        Reason::find_at(
            self.level,
            self.board,
            candidate.direction,
            best.direction,
            self.four_chance,
        )
    }
}
