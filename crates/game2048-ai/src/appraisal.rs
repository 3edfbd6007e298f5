//! From the values that a search or a solution gives, to chances and grades.

use game2048_core::{Board, Direction, FourChance, Rules, Tile};

use crate::{
    Advice, Basis, Grade, Reason, Verdict,
    chance::{Correction, Estimate},
    network::forecast::Prospect,
    search,
    survival::{TILES_AHEAD, risk_of_end},
};

/// The shares of the best move's outlook from which a move is risky, and from which it loses.
const RISKY: f64 = 0.05;
const LOSES: f64 = 1.0 / 3.0;
/// A share is taken of at least this. Where next to nothing is left, no move gives up much.
const LEAST_OUTLOOK: f64 = 0.05;
/// A safety that cannot be turned into points is shown as a rating up to this.
const FULL_RATING: f64 = 100.0;

/// What a search's values measure.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    Points,
    /// See [`Aim::Safety`](crate::network::Aim::Safety). With what follows from it, if that is known.
    Safety(Option<Prospect>),
    /// How tidy the board looks.
    Look,
}

/// The four moves' values, in the order of [`Direction::ALL`]; `None` for a blocked one.
pub(crate) struct Values {
    pub by_direction: [Option<f64>; 4],
    pub measure: Measure,
    pub basis: Basis,
}

/// One legal move in figures.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub direction: Direction,
    /// As the search gave it.
    pub searched: f64,
    /// As [`Verdict::value`].
    pub value: f64,
    pub chance: Option<f64>,
    /// What the chance is made of; `None` if there is no chance, or the move makes the goal at once.
    pub estimate: Option<Estimate>,
    /// What its grade goes by: the chance, or what stands in for one.
    pub outlook: f64,
    /// From 0 to 1: how sound the board is, however far off the goal. Points say nothing of that.
    pub health: Option<f64>,
}

impl Worth {
    /// Sets the figures that follow from the estimate, if the move has one.
    fn update(&mut self, prospect: Prospect, correction: Correction) {
        if let Some(estimate) = self.estimate {
            let chance = estimate.corrected(correction);
            self.chance = Some(chance);
            self.outlook = chance;
            self.health = Some(prospect.safety_at(chance).max(chance));
        }
    }
}

/// A board's legal moves in figures, from the best down.
#[derive(Clone)]
pub(crate) struct Appraisal {
    pub board: Board,
    four_chance: FourChance,
    measure: Measure,
    pub basis: Basis,
    pub moves: Vec<Worth>,
}

impl Appraisal {
    pub fn new(board: Board, four_chance: FourChance, values: &Values) -> Appraisal {
        let worth = |(direction, value): (Direction, f64)| {
            let after = board.slide(direction).board;
            let plain = Worth {
                direction,
                searched: value,
                value,
                chance: None,
                estimate: None,
                outlook: value,
                health: None,
            };
            match values.measure {
                Measure::Points => plain,
                Measure::Safety(None) => {
                    Worth { value: FULL_RATING * value, health: Some(value), ..plain }
                }
                Measure::Safety(Some(prospect)) => {
                    let value = value * f64::from(prospect.points);
                    if after.largest_tile() > board.largest_tile() {
                        Worth { value, chance: Some(1.0), outlook: 1.0, health: Some(1.0), ..plain }
                    } else {
                        let forecast = prospect.chance_at(plain.searched);
                        Worth { value, estimate: Some(Estimate { made: 0.0, forecast }), ..plain }
                    }
                }
                Measure::Look => {
                    let survival = 1.0 - risk_of_end(after, four_chance, TILES_AHEAD);
                    Worth { outlook: survival, health: Some(survival), ..plain }
                }
            }
        };
        let mut moves: Vec<Worth> = search::legal(values.by_direction).map(worth).collect();
        moves.sort_by(|first, second| second.searched.total_cmp(&first.searched));
        let Values { measure, basis, .. } = *values;
        let mut appraisal = Appraisal { board, four_chance, measure, basis, moves };
        appraisal.correct(Correction::NONE);
        appraisal
    }

    /// Sets each move's chance from its estimate. Any earlier correction is replaced.
    pub fn correct(&mut self, correction: Correction) {
        if let Measure::Safety(Some(prospect)) = self.measure {
            for worth in &mut self.moves {
                worth.update(prospect, correction);
            }
        }
    }

    /// Whether the grade of the move in `direction` may depend on the correction. Call this before
    /// any correction is made.
    pub fn grade_needs_correction(&self, direction: Direction) -> bool {
        let best = &self.moves[0];
        if best.chance.is_none() || best.direction == direction {
            return false;
        }
        // A move's share changes one way as the correction falls, so the two ends settle the grade.
        // That stops being true where the share is taken of `LEAST_OUTLOOK`.
        let mut lowest = self.clone();
        lowest.correct(Correction::LEAST);
        lowest.moves[0].outlook < LEAST_OUTLOOK
            || lowest.grade(&lowest.worth(direction)) != self.grade(&self.worth(direction))
    }

    pub fn worth(&self, direction: Direction) -> Worth {
        let found = self.moves.iter().find(|worth| worth.direction == direction);
        *found.expect("a game's moves are legal")
    }

    /// `worth` is one of its moves.
    pub fn grade(&self, worth: &Worth) -> Grade {
        let best = &self.moves[0];
        match (best.outlook - worth.outlook) / best.outlook.max(LEAST_OUTLOOK) {
            _ if worth.direction == best.direction => Grade::Best,
            _ if worth.outlook == 0.0 && best.outlook > 0.0 => Grade::Loses,
            LOSES.. => Grade::Loses,
            RISKY.. => Grade::Risky,
            _ => Grade::Fine,
        }
    }

    /// The value to show for `worth`, which is one of the moves. A mistake may be a trap that the
    /// search did not see, so it gives up at least the same share of the points as of the chance.
    pub fn value(&self, worth: &Worth) -> f64 {
        let best = &self.moves[0];
        if worth.chance.is_some() && self.grade(worth).is_mistake() {
            return worth.value.min(best.value * worth.outlook / best.outlook);
        }
        worth.value
    }

    pub fn advice(&self) -> Advice {
        let verdict = |worth: &Worth| Verdict {
            direction: worth.direction,
            grade: self.grade(worth),
            chance: worth.chance,
            value: self.value(worth),
            reason: self.reason(worth),
        };
        let mut verdicts: Vec<Verdict> = self.moves.iter().map(verdict).collect();
        // An outlook need not fall as the value does: a lesser move may make the goal at once.
        verdicts.sort_by_key(|verdict| verdict.grade);
        Advice { board: self.board, basis: self.basis, verdicts, goal: self.goal() }
    }

    fn goal(&self) -> Option<Tile> {
        let rules = Rules::new(self.board.size()).with_four_chance(self.four_chance);
        let next = self.board.largest_tile()?.doubled()?;
        (next <= rules.largest_possible_tile()).then_some(next)
    }

    pub fn reason(&self, worth: &Worth) -> Option<Reason> {
        let best = self.moves.first().filter(|best| best.value > worth.value)?;
        Reason::find(self.board, worth.direction, best.direction, self.four_chance)
    }
}
