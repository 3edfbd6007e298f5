//! Sums the judgements of a game's moves up into its review.

use std::collections::BTreeMap;

use game2048_core::{Game, Turn};

use super::{
    Ending, Judged, Judgement, Mistake, Rating, Review, next_habit::next_habit, setbacks::Setbacks,
    step::Step, story,
};
use crate::{
    Basis, Coach, Flaw, Level,
    chance::{Correction, Estimate},
};

/// The least weight that one move has in the accuracy.
const MIN_STAKE: f64 = 0.002;
/// The most weight that one move has in the accuracy, so that a few moves cannot decide it.
const MAX_STAKE: f64 = 0.02;

/// Builds a review from the judgements of a game's moves, in the order of play.
pub(super) struct ReviewBuilder {
    review: Review,
    setbacks: Setbacks,
    steps: Vec<Step>,
    /// The estimate of each move that was played, in order.
    estimates: Vec<Option<Estimate>>,
    /// The corrections that were measured, by the index of their move.
    corrections: BTreeMap<usize, Correction>,
    /// The score before the next move.
    score: u64,
    /// The part of `at_stake` that the moves gave up.
    lost: f64,
    /// The sum of the moves' weights in the accuracy.
    at_stake: f64,
}

impl ReviewBuilder {
    pub fn new(level: Level, score: u64) -> ReviewBuilder {
        let review = Review {
            basis: Basis::Solved,
            accuracy: 100.0,
            moves: Vec::new(),
            mistakes: Vec::new(),
            ending: Ending::NotOver,
            reasons: BTreeMap::new(),
            costs: BTreeMap::new(),
            level,
            rating: Rating::Good,
            turned_at: None,
            damage: None,
            flaw: None,
            moves_without_corner: 0,
            next_habit: None,
        };
        ReviewBuilder {
            review,
            setbacks: Setbacks::default(),
            steps: Vec::new(),
            estimates: Vec::new(),
            corrections: BTreeMap::new(),
            score,
            lost: 0.0,
            at_stake: 0.0,
        }
    }

    /// How many moves have been added.
    pub fn move_count(&self) -> usize {
        self.review.moves.len()
    }

    pub fn add(&mut self, turn: &Turn, judgement: Judgement) {
        let Judgement { evaluation, grade, reason, correction } = judgement;
        let moves = &evaluation.moves;
        let played = evaluation.candidate(turn.direction);
        let [best, worst] = [moves[0], moves[moves.len() - 1]].map(|candidate| candidate.searched);
        if best > worst {
            let stake = ((best - worst) / best.abs()).clamp(MIN_STAKE, MAX_STAKE);
            self.at_stake += stake;
            self.lost += stake * (best - played.searched) / (best - worst);
        }

        let review = &mut self.review;
        review.basis = review.basis.max(evaluation.basis);
        let chance = played.chance.map(|chance| chance as f32);
        let value = evaluation.value(&played) as f32;
        let fault = reason.filter(|_| grade.is_mistake());
        review.moves.push(Judged { grade, chance, value, best: moves[0].direction, reason: fault });
        let share = evaluation.share_given_up(&played).max(0.0);
        if let Some(reason) = fault {
            *review.costs.entry(reason.kind()).or_default() += share;
            *review.reasons.entry(reason.kind()).or_default() += 1;
        }
        let number = review.moves.len();
        self.steps.push(Step {
            board: turn.before,
            health: moves[0].health.unwrap_or_default(),
            grade,
            share,
            reason,
        });
        self.estimates.push(played.estimate);
        if let Some(correction) = correction {
            self.corrections.insert(number - 1, correction);
        }
        self.setbacks.add(number, turn, &evaluation, grade, self.score);
        self.score = self.score.saturating_add(turn.points);
    }

    pub fn finish<R>(self, coach: &Coach, game: &Game<R>) -> Review {
        let ReviewBuilder {
            mut review,
            setbacks,
            steps,
            estimates,
            corrections,
            lost,
            at_stake,
            ..
        } = self;
        for (index, judged) in review.moves.iter_mut().enumerate() {
            if let Some(estimate) = estimates[index] {
                judged.chance = Some(estimate.corrected(interpolated(&corrections, index)) as f32);
            }
        }
        if at_stake > 0.0 {
            review.accuracy = 100.0 * (1.0 - lost / at_stake);
        }
        if review.level != Level::Coach {
            review.moves_without_corner = steps.iter().filter(|step| !step.is_cornered()).count();
        }
        if game.is_over() {
            if review.level == Level::Coach {
                review.ending = setbacks.fatal().map_or(Ending::Luck, Ending::LostAt);
            } else {
                story::tell(&steps, &mut review);
            }
            review.flaw = Flaw::find(game.board());
        }
        for number in review.named_moves() {
            let turn = game.turns().nth(number - 1).expect("the move was judged");
            review.mistakes.extend(Mistake::of(coach, number, turn.before, turn.direction));
        }
        setbacks.list_costliest(coach, &mut review.mistakes);
        if review.level == Level::Coach && matches!(review.ending, Ending::LostAt(_)) {
            review.turned_at = setbacks.first_lasting(&review.mistakes);
        }
        review.rating = Rating::of(&review, game);
        review.next_habit = next_habit(&review, &steps);
        for mistake in &review.mistakes {
            let judged = &mut review.moves[mistake.number - 1];
            judged.chance = mistake.played.chance.map(|chance| chance as f32);
            judged.value = mistake.played.value as f32;
        }
        review
    }
}

/// The correction for the move at `index`, interpolated between the nearest `measured` ones.
fn interpolated(measured: &BTreeMap<usize, Correction>, index: usize) -> Correction {
    match (measured.range(..=index).next_back(), measured.range(index + 1..).next()) {
        (Some((&from, &earlier)), Some((&to, &later))) => {
            earlier.towards(later, (index - from) as f64 / (to - from) as f64)
        }
        (Some((_, &only)), None) | (None, Some((_, &only))) => only,
        (None, None) => Correction::NONE,
    }
}
