//! Picks the one thing that a player should try after a game.

use super::{Mistake, Review, step::Step};
use crate::{Flaw, Habit, reason::checks::is_among_largest};

/// The habit that would have prevented the first finding of `review`, or else its costliest kind
/// of mistake. But the other habits all build on a corner, so a player who lost while seldom
/// keeping one starts there.
pub(super) fn next_habit(review: &Review, steps: &[Step]) -> Option<Habit> {
    let cornered_moves = steps.iter().filter(|step| step.is_cornered()).count();
    if matches!(review.flaw, Some(Flaw::OutOfCorner { .. })) && 2 * cornered_moves < steps.len() {
        return Some(Habit::Corner);
    }
    if let (None, Some(damage)) = (review.turned_at, review.damage) {
        return Some(against_flaw(damage.flaw));
    }
    let first_named = review.named_moves().into_iter().min();
    let finding = review.mistakes.iter().find(|mistake| Some(mistake.number) == first_named);
    let costliest = review.costs.iter().max_by(|one, other| one.1.total_cmp(other.1));
    finding
        .and_then(against_mistake)
        .or_else(|| review.flaw.map(against_flaw))
        .or_else(|| costliest.map(|(kind, _)| kind.habit()))
}

fn against_mistake(mistake: &Mistake) -> Option<Habit> {
    let reason = mistake.played.reason?;
    let is_large = reason.tile().is_some_and(|tile| is_among_largest(tile, mistake.advice.board));
    match reason.kind().habit() {
        // A merge of small tiles matters for the room that it makes.
        Habit::LastMerges if !is_large => Some(Habit::Trouble),
        habit => Some(habit),
    }
}

fn against_flaw(flaw: Flaw) -> Habit {
    match flaw {
        Flaw::OutOfCorner { .. } => Habit::Corner,
        Flaw::Buried { .. } => Habit::FullRow,
        Flaw::PairApart { .. } | Flaw::Scattered { .. } | Flaw::Trapped { .. } => Habit::Chain,
    }
}
