//! Reviews a game: judges each move by what was known when it was made.
//!
//! Moves are judged in parallel, a round at a time, and then added in order to a [`ReviewBuilder`].
//! That sums up the accuracy, and has `setbacks` track which mistakes mattered. At a level,
//! `story` picks the findings, and no correction is needed. Otherwise, measuring a
//! [`Correction`] for every move would take a minute, so a review measures some, and interpolates
//! for the moves between them. `docs/coach-design.md` defines the figures.

mod builder;
mod damage;
mod next_habit;
mod rating;
mod setbacks;
mod step;
mod story;
mod turning;

use std::{collections::BTreeMap, ops::ControlFlow};

use game2048_core::{Board, Direction, Game, Turn};

use crate::{
    Advice, Basis, Coach, Flaw, Grade, Habit, Level, Reason, ReasonKind, Verdict,
    chance::Correction, evaluation::Evaluation, parallel,
};
use builder::ReviewBuilder;
pub use damage::{Cause, Damage};
pub use rating::Rating;

/// How many moves are judged in parallel, before the reported progress rises.
const ROUND: usize = 64;
/// About this many evenly spaced moves have their correction measured, besides the mistakes.
const SAMPLES: usize = 48;

/// One move of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Judged {
    /// How the move compared with the best one. This is the grade that [`Coach::advise`] gives it.
    pub grade: Grade,
    /// The chance of the next big tile after the move. For the review's mistakes this equals
    /// [`Verdict::chance`], and for other moves it is a rougher estimate.
    pub chance: Option<f32>,
    /// The move's value, as in [`Verdict::value`].
    pub value: f32,
    /// The move that the coach would have made.
    pub best: Direction,
    /// What the move did wrong, as in [`Verdict::reason`]. Every [mistake](Grade::is_mistake) has
    /// this, if the coach can name a reason. Other moves have none.
    pub reason: Option<Reason>,
}

/// One of the costliest moves of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mistake {
    /// The move's number in the game, counted from 1.
    pub number: usize,
    /// The verdict on the move that was made.
    pub played: Verdict,
    /// The verdict on the move that the coach would have made.
    pub best: Verdict,
    /// The advice on the board before the move, which covers all its legal moves.
    pub advice: Advice,
}

impl Mistake {
    /// Asks `coach` about the move `played` on `board`; `None` if that move is blocked.
    fn of(coach: &Coach, number: usize, board: Board, played: Direction) -> Option<Mistake> {
        let advice = coach.advise(board);
        Some(Mistake { number, played: *advice.on(played)?, best: *advice.best()?, advice })
    }

    /// How much lower the played move's value is than the best one's. The advice's [`Basis`] says
    /// whether that is in points.
    pub fn loss(&self) -> f64 {
        self.best.value - self.played.value
    }
}

/// How a reviewed game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// The game is not over.
    NotOver,
    /// The game was lost at the move with this number, which is one of the review's mistakes: the
    /// last at which a better choice would have kept a good chance. At a level, it may also be a last
    /// move that took a needless risk of the end.
    LostAt(usize),
    /// No move is to blame: the new tiles ended the game. On an [unfamiliar](Basis::Unfamiliar)
    /// board, that holds only as far as the coach can tell.
    Luck,
    /// No one last move is to blame: the board was already beyond saving, or many small slips lost
    /// it. A review at [`Level::Coach`] never says this.
    WornDown,
}

/// The coach's judgement of a whole game, from [`Coach::review`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The least certain basis that any move was judged on.
    pub basis: Basis,
    /// The level that the game was judged at, or that a rising level started at.
    pub level: Level,
    /// The verdict on the game, for a player of that level.
    pub rating: Rating,
    /// How good the moves were, from 0 if each was the worst to 100 if each was the best. Moves are
    /// weighted by what was at stake. On an [unfamiliar](Basis::Unfamiliar) board this says little.
    pub accuracy: f64,
    /// The judgement of every move, in the order of play, with the better move and the reason for
    /// each mistake.
    pub moves: Vec<Judged>,
    /// Up to five mistakes: the one that lost the game, if any did, and then the one where it
    /// turned and the costliest others.
    pub mistakes: Vec<Mistake>,
    /// Whether the game is over, and if so which move lost it.
    pub ending: Ending,
    /// The number of the move at which a lost game went wrong and was never mended, if one move
    /// did that. It is one of the review's mistakes. At a level its grade may be
    /// [`Fine`](Grade::Fine), if it was a small gamble that the new tile punished.
    pub turned_at: Option<usize>,
    /// The lasting flaw that came of that move, or that came with no move to blame. A review at
    /// [`Level::Coach`] has none.
    pub damage: Option<Damage>,
    /// What was wrong with the last board of a lost game, if the coach can name it.
    pub flaw: Option<Flaw>,
    /// How many moves were made with the largest tile in no corner. A review at [`Level::Coach`]
    /// counts none, since the coach can do without one.
    pub moves_without_corner: usize,
    /// The one thing to try in the next game.
    pub next_habit: Option<Habit>,
    /// How many of all the risky and losing moves had each reason.
    pub reasons: BTreeMap<ReasonKind, u64>,
    /// For each reason, the sum of the shares that the risky and losing moves with it gave up. One
    /// move's share is from 0 to 1.
    pub costs: BTreeMap<ReasonKind, f64>,
}

impl Review {
    /// How many moves have `grade`.
    pub fn count(&self, grade: Grade) -> usize {
        self.moves.iter().filter(|judged| judged.grade == grade).count()
    }

    /// The numbers of the move that lost the game and of the one where it turned, each once.
    fn named_moves(&self) -> Vec<usize> {
        let mut numbers = Vec::new();
        if let Ending::LostAt(number) = self.ending {
            numbers.push(number);
        }
        numbers.extend(self.turned_at);
        numbers.dedup();
        numbers
    }
}

impl Coach {
    /// Judges each move of `game` by what was known when it was made. With the `threads` feature,
    /// this uses all cores.
    pub fn review<R>(&self, game: &Game<R>) -> Review {
        let review = self.review_with_progress(game, |_| ControlFlow::Continue(()));
        review.expect("nothing stops it")
    }

    /// Reviews `game` like [`Coach::review`], and calls `progress` with the share that is done,
    /// from 0 to 1. Returns `None` if `progress` says to stop.
    pub fn review_with_progress<R>(
        &self,
        game: &Game<R>,
        progress: impl Fn(f32) -> ControlFlow<()> + Sync,
    ) -> Option<Review> {
        let coach = &self.clone().with_four_chance(game.rules().four_chance());
        let earned: u64 = game.turns().fold(0, |sum, turn| turn.points.saturating_add(sum));
        let level = self.level_on(game.rules().size());
        let mut builder = ReviewBuilder::new(level, game.score().saturating_sub(earned));
        let spacing = game.move_count().div_ceil(SAMPLES);
        let mut turns = (1usize..).zip(game.turns());
        loop {
            let round: Vec<(usize, Turn)> = turns.by_ref().take(ROUND).collect();
            if round.is_empty() {
                return Some(builder.finish(coach, game));
            }
            let done = builder.move_count() as f32 / game.move_count() as f32;
            let judgements = parallel::map(round.iter(), |(number, turn)| {
                let is_sample = number.is_multiple_of(spacing);
                progress(done).is_continue().then(|| judge(coach, turn, is_sample))
            });
            for ((_, turn), judgement) in round.iter().zip(judgements) {
                builder.add(turn, judgement?);
            }
        }
    }
}

/// What the coach found out about one move.
struct Judgement {
    /// The evaluation before any correction, so that all moves' figures can be compared.
    evaluation: Evaluation,
    grade: Grade,
    /// What was wrong with the move, if the review can need that.
    reason: Option<Reason>,
    /// The correction for the move's board, if one was measured.
    correction: Option<Correction>,
}

/// Judges one move. The correction is slow to measure, but is never skipped where it could change
/// the grade. So a review and a hint always agree on that.
fn judge(coach: &Coach, turn: &Turn, is_sample: bool) -> Judgement {
    let evaluation = coach.evaluate(turn.before, |direction| direction == turn.direction);
    let is_measured = is_sample || evaluation.grade_needs_correction(turn.direction);
    let correction = is_measured.then(|| coach.correction(&evaluation));
    let mut corrected = evaluation.clone();
    corrected.correct(correction.unwrap_or(Correction::NONE));
    let grade = corrected.grade(&corrected.candidate(turn.direction));
    // At a level, a move that is Fine may still be where the game turned.
    let can_matter = grade.is_mistake() || evaluation.level != Level::Coach;
    let played = evaluation.candidate(turn.direction);
    let reason = if can_matter { evaluation.reason(&played) } else { None };
    Judgement { evaluation, grade, reason, correction }
}
