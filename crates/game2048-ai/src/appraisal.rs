//! From the values that a search or a solution gives, to chances and grades.

use game2048_core::{Board, Direction, FourChance, Rules, Tile};

use crate::{
    Advice, Basis, Grade, Reason, Verdict,
    network::forecast::{ALL_BUT_CERTAIN, Prospect},
    reason,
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

impl Values {
    fn legal(&self) -> impl Iterator<Item = (Direction, f64)> {
        let moves = Direction::ALL.into_iter().zip(self.by_direction);
        moves.filter_map(|(direction, value)| Some((direction, value?)))
    }

    /// Of equals, the first.
    pub fn best(&self) -> Option<Direction> {
        let best = self.legal().reduce(|best, other| if other.1 > best.1 { other } else { best });
        best.map(|(direction, _)| direction)
    }

    /// From the best down.
    fn ranking(&self) -> Vec<(Direction, f64)> {
        let mut moves: Vec<_> = self.legal().collect();
        moves.sort_by(|first, second| second.1.total_cmp(&first.1));
        moves
    }
}

/// What all the chances on one board are multiplied by, to agree with games played from it.
/// One factor for all keeps the games' noise out of how the moves compare.
#[derive(Clone, Copy)]
pub(crate) struct Correction(f64);

impl Correction {
    pub const NONE: Correction = Correction(1.0);
    /// One lucky game must not make much of a chance that is next to nothing.
    const LARGEST: f64 = 2.0;

    pub fn new(forecast: f64, found: f64) -> Correction {
        Correction((found / forecast).min(Correction::LARGEST))
    }

    /// A certainty stays one.
    pub fn of(self, chance: f64) -> f64 {
        if chance < 1.0 { self.scale(chance).min(ALL_BUT_CERTAIN) } else { chance }
    }

    pub fn scale(self, figure: f64) -> f64 {
        self.0 * figure
    }

    /// `share` of the way to `other`.
    pub fn towards(self, other: Correction, share: f64) -> Correction {
        Correction(self.0 + share * (other.0 - self.0))
    }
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
    /// What its grade goes by: the chance, or what stands in for one.
    pub outlook: f64,
    /// From 0 to 1: how sound the board is, however far off the goal. Points say nothing of that.
    pub health: Option<f64>,
}

/// A board's legal moves in figures, from the best down.
#[derive(Clone)]
pub(crate) struct Appraisal {
    pub board: Board,
    four_chance: FourChance,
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
                outlook: value,
                health: None,
            };
            match values.measure {
                Measure::Points => plain,
                Measure::Safety(None) => {
                    Worth { value: FULL_RATING * value, health: Some(value), ..plain }
                }
                Measure::Safety(Some(prospect)) => {
                    let chance = match after.largest_tile() > board.largest_tile() {
                        true => 1.0,
                        false => prospect.chance_at(value),
                    };
                    Worth {
                        direction,
                        searched: value,
                        value: value * f64::from(prospect.points),
                        chance: Some(chance),
                        outlook: chance,
                        health: Some(value.max(chance)),
                    }
                }
                Measure::Look => {
                    let survival = 1.0 - risk_of_end(after, four_chance, TILES_AHEAD);
                    Worth { outlook: survival, health: Some(survival), ..plain }
                }
            }
        };
        let moves = values.ranking().into_iter().map(worth).collect();
        Appraisal { board, four_chance, basis: values.basis, moves }
    }

    pub fn correct(&mut self, correction: Correction) {
        for worth in &mut self.moves {
            worth.chance = worth.chance.map(|chance| correction.of(chance));
            worth.outlook = worth.chance.unwrap_or(worth.outlook);
        }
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

    pub fn advice(&self) -> Advice {
        let verdict = |worth: &Worth| Verdict {
            direction: worth.direction,
            grade: self.grade(worth),
            chance: worth.chance,
            value: worth.value,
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
        reason::find(self.board, worth.direction, best.direction, self.four_chance)
    }
}
