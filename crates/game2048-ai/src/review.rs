//! Judges each move of a game by what was known when it was made. See `docs/coach-design.md`.

mod corrections;
mod setbacks;

use std::collections::BTreeMap;

use game2048_core::{Game, Turn};

use crate::{
    Advice, Basis, Coach, Grade, Progress, ReasonKind, Verdict, appraisal::Appraisal,
    chance::Correction, parallel,
};
use corrections::Corrections;
use setbacks::Setbacks;

/// The moves judged between two reports of progress.
const ROUND: usize = 64;
/// What one move counts for in the accuracy is kept between these, so that no few moves decide it.
const LEAST_STAKE: f64 = 0.002;
const LARGEST_STAKE: f64 = 0.02;
/// Beside the mistakes, about this many evenly spaced moves have their chances corrected.
const SAMPLES: usize = 48;

/// One move of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Judged {
    /// How it compared with the best: the grade that [`Coach::advise`] gives it.
    pub grade: Grade,
    /// The chance of the next big tile that it left. It is rougher than [`Verdict::chance`], which
    /// it equals at the review's mistakes.
    pub chance: Option<f32>,
    /// The value that it left. See [`Verdict::value`].
    pub value: f32,
}

/// A move that cost much.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mistake {
    /// Counted from 1.
    pub number: usize,
    /// The move made.
    pub played: Verdict,
    /// The better move.
    pub best: Verdict,
    /// The board before it, and all its moves.
    pub advice: Advice,
}

impl Mistake {
    /// The best move's value, less that of the move made, in the unit of its advice's [`Basis`].
    pub fn loss(&self) -> f64 {
        self.best.value - self.played.value
    }
}

/// How a reviewed game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Ending {
    /// It has not.
    NotOver,
    /// It was lost at the move with this number, which is one of the review's mistakes: the last
    /// at which a better choice would have kept a good chance.
    LostAt(usize),
    /// No move is to blame: the new tiles ended it. On an [unfamiliar](Basis::Unfamiliar) board,
    /// that is only as far as the coach can tell.
    Luck,
}

/// A game's review.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The least certain among the moves.
    pub basis: Basis,
    /// In percent: how far the moves were from the worst towards the best, weighted by what was at
    /// stake. On an [unfamiliar](Basis::Unfamiliar) board it says little.
    pub accuracy: f64,
    /// Every move, in order.
    pub moves: Vec<Judged>,
    /// Five at most: where it was lost, and then the others that cost most.
    pub mistakes: Vec<Mistake>,
    /// Where it was lost.
    pub ending: Ending,
    /// How many of all the risky and losing moves had each reason.
    pub reasons: BTreeMap<ReasonKind, u64>,
}

impl Review {
    /// How many moves have `grade`.
    pub fn count(&self, grade: Grade) -> usize {
        self.moves.iter().filter(|judged| judged.grade == grade).count()
    }

    pub(crate) fn new<R>(coach: &Coach, game: &Game<R>, progress: Progress) -> Option<Review> {
        let earned: u64 = game.turns().fold(0, |sum, turn| turn.points.saturating_add(sum));
        let mut findings = Findings::new(game.score().saturating_sub(earned));
        let spacing = game.move_count().div_ceil(SAMPLES);
        let mut turns = (1usize..).zip(game.turns());
        loop {
            let round: Vec<(usize, Turn)> = turns.by_ref().take(ROUND).collect();
            if round.is_empty() {
                return Some(findings.conclude(coach, game.is_over()));
            }
            let done = findings.review.moves.len() as f32 / game.move_count() as f32;
            let judgements = parallel::map(round.iter(), |(number, turn)| {
                let is_sample = number.is_multiple_of(spacing);
                progress(done).is_continue().then(|| judge(coach, turn, is_sample))
            });
            for ((_, turn), judgement) in round.iter().zip(judgements) {
                findings.add(turn, judgement?);
            }
        }
    }
}

/// What the coach found out about one move.
struct Judgement {
    /// Left uncorrected, so that all moves' figures can be compared.
    appraisal: Appraisal,
    grade: Grade,
    /// The correction for the move's board, if one was measured.
    correction: Option<Correction>,
}

/// Judges one move. The correction is slow to measure, but is never skipped where it could change
/// the grade. So a review and a hint always agree on that.
fn judge(coach: &Coach, turn: &Turn, is_sample: bool) -> Judgement {
    let appraisal = coach.appraise(turn.before, |direction| direction == turn.direction);
    let is_measured = is_sample || appraisal.grade_needs_correction(turn.direction);
    let correction = is_measured.then(|| coach.correction(&appraisal));
    let mut corrected = appraisal.clone();
    corrected.correct(correction.unwrap_or(Correction::NONE));
    let grade = corrected.grade(&corrected.worth(turn.direction));
    Judgement { appraisal, grade, correction }
}

/// A review in the making.
struct Findings {
    review: Review,
    setbacks: Setbacks,
    corrections: Corrections,
    score: u64,
    lost: f64,
    at_stake: f64,
}

impl Findings {
    fn new(score: u64) -> Findings {
        let review = Review {
            basis: Basis::Solved,
            accuracy: 100.0,
            moves: Vec::new(),
            mistakes: Vec::new(),
            ending: Ending::NotOver,
            reasons: BTreeMap::new(),
        };
        Findings {
            review,
            setbacks: Setbacks::default(),
            corrections: Corrections::default(),
            score,
            lost: 0.0,
            at_stake: 0.0,
        }
    }

    fn add(&mut self, turn: &Turn, judgement: Judgement) {
        let Judgement { appraisal, grade, correction } = judgement;
        let moves = &appraisal.moves;
        let played = appraisal.worth(turn.direction);
        let [best, worst] = [moves[0], moves[moves.len() - 1]].map(|worth| worth.searched);
        if best > worst {
            let stake = ((best - worst) / best.abs()).clamp(LEAST_STAKE, LARGEST_STAKE);
            self.at_stake += stake;
            self.lost += stake * (best - played.searched) / (best - worst);
        }

        let review = &mut self.review;
        review.basis = review.basis.max(appraisal.basis);
        let chance = played.chance.map(|chance| chance as f32);
        review.moves.push(Judged { grade, chance, value: appraisal.value(&played) as f32 });
        if grade.is_mistake()
            && let Some(reason) = appraisal.reason(&played)
        {
            *review.reasons.entry(reason.kind()).or_default() += 1;
        }
        let number = review.moves.len();
        self.corrections.add(played.estimate, correction);
        self.setbacks.add(number, turn, &appraisal, grade, self.score);
        self.score = self.score.saturating_add(turn.points);
    }

    fn conclude(self, coach: &Coach, is_over: bool) -> Review {
        let Findings { mut review, setbacks, corrections, lost, at_stake, .. } = self;
        corrections.apply_to(&mut review.moves);
        if at_stake > 0.0 {
            review.accuracy = 100.0 * (1.0 - lost / at_stake);
        }
        let fatal = setbacks.fatal().filter(|_| is_over);
        if is_over {
            review.ending = fatal.map_or(Ending::Luck, Ending::LostAt);
        }
        review.mistakes = setbacks.costliest(coach, fatal);
        for mistake in &review.mistakes {
            let judged = &mut review.moves[mistake.number - 1];
            judged.chance = mistake.played.chance.map(|chance| chance as f32);
            judged.value = mistake.played.value as f32;
        }
        review
    }
}
