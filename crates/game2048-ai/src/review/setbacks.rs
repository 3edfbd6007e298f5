//! Which mistakes mattered, and which one lost the game.

use game2048_core::{Board, Direction, Turn};

use crate::{
    Coach, Grade, Mistake,
    appraisal::{Appraisal, Worth},
};

const MOST_MISTAKES: usize = 5;
/// Mistakes fewer moves apart are one episode, and only the worst of them is listed.
const EPISODE: usize = 8;
/// The least cost that is worth listing.
const NOTABLE: f64 = 0.03;
/// The health of a board that still has a good chance.
const GOOD: f64 = 0.5;
/// By points, a board is good while this share of the final score is still to come.
const GOOD_SHARE_TO_COME: f64 = 0.25;
/// A mistake is made good once this share of what it gave up has come back.
const MADE_GOOD: f64 = 0.75;
/// Smaller mistakes lost the game if they cost this much together.
const DECISIVE: f64 = 0.25;
/// So did one that caused this share of the risk that it left.
const TO_BLAME: f64 = 1.0 / 3.0;

/// A risky or losing move.
struct Setback {
    number: usize,
    played: Direction,
    grade: Grade,
    /// The board before the move.
    board: Board,
    /// After the best move.
    health: f64,
    /// The health that it gave up.
    cost: f64,
    /// The expectation at which it is made good.
    made_good_at: f64,
}

/// Puts one board's moves on common scales, whether the coach knows their safety or their points.
struct Gauge {
    /// Before the move.
    score: f64,
    best: Worth,
}

impl Gauge {
    /// A figure that stays level under good play, as the points still to come would not.
    fn expectation(&self, worth: Worth) -> f64 {
        match worth.health {
            Some(_) => worth.outlook,
            None => self.score + worth.value,
        }
    }

    fn health(&self, worth: Worth) -> f64 {
        let to_come = || worth.value / self.expectation(self.best).max(1.0);
        worth.health.unwrap_or_else(|| GOOD * to_come() / GOOD_SHARE_TO_COME)
    }
}

#[derive(Default)]
pub(super) struct Setbacks {
    /// Those that are not made good, in the order of play.
    lasting: Vec<Setback>,
    made_good: Vec<Setback>,
}

impl Setbacks {
    /// Takes in every move, in order. `score` is that before it.
    pub fn add(
        &mut self,
        number: usize,
        turn: &Turn,
        appraisal: &Appraisal,
        grade: Grade,
        score: u64,
    ) {
        let best = appraisal.moves[0];
        let played = appraisal.worth(turn.direction);
        let gauge = Gauge { score: score as f64, best };
        let is_made_good = |setback: &mut Setback| gauge.expectation(best) >= setback.made_good_at;
        self.made_good.extend(self.lasting.extract_if(.., is_made_good));
        if grade.is_mistake() {
            let given_up = gauge.expectation(best) - gauge.expectation(played);
            self.lasting.push(Setback {
                number,
                played: played.direction,
                grade,
                board: turn.before,
                health: gauge.health(best),
                cost: gauge.health(best) - gauge.health(played),
                made_good_at: gauge.expectation(played) + MADE_GOOD * given_up,
            });
        }
        // Whatever came before did not cost the tile that was at stake.
        if played.chance.is_some() && turn.after.largest_tile() > turn.before.largest_tile() {
            self.made_good.append(&mut self.lasting);
        }
    }

    fn all(&self) -> impl Iterator<Item = &Setback> {
        self.lasting.iter().chain(&self.made_good)
    }

    /// The number of the move that lost the game, if it is over; `None` if luck did.
    pub fn fatal(&self) -> Option<usize> {
        let lasting = || self.lasting.iter();
        let blunder =
            lasting().rfind(|setback| setback.grade == Grade::Loses && setback.health >= GOOD);
        let are_decisive = lasting().map(|setback| setback.cost).sum::<f64>() >= DECISIVE;
        let worst = lasting().max_by(|one, other| one.cost.total_cmp(&other.cost));
        blunder
            .or(worst.filter(|worst| are_decisive || worst.is_to_blame()))
            .map(|setback| setback.number)
    }

    /// The move with the number `fatal`, and the others that cost most.
    pub fn costliest(&self, coach: &Coach, fatal: Option<usize>) -> Vec<Mistake> {
        let rank = |setback: &Setback| match Some(setback.number) == fatal {
            true => f64::INFINITY,
            false => setback.cost,
        };
        let mut notable = Vec::from_iter(self.all().filter(|setback| rank(setback) >= NOTABLE));
        notable.sort_by(|first, second| rank(second).total_cmp(&rank(first)));
        let mut listed: Vec<Mistake> = Vec::new();
        for setback in notable {
            let is_apart = |other: &Mistake| other.number.abs_diff(setback.number) >= EPISODE;
            if listed.len() < MOST_MISTAKES && listed.iter().all(is_apart) {
                listed.extend(setback.mistake(coach));
            }
        }
        listed
    }
}

impl Setback {
    fn is_to_blame(&self) -> bool {
        let risk_left = 1.0 - (self.health - self.cost);
        self.health >= GOOD && self.cost >= TO_BLAME * risk_left
    }

    fn mistake(&self, coach: &Coach) -> Option<Mistake> {
        let advice = coach.advise(self.board);
        let played = *advice.on(self.played)?;
        Some(Mistake { number: self.number, played, best: *advice.best()?, advice })
    }
}
