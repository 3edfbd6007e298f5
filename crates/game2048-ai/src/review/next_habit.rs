//! Picks the one thing that a player should try after a game.

use super::{Cause, Damage, Ending, Mistake, Review, step::Step};
use crate::{Flaw, Habit, Level, reason::checks::is_among_largest};

/// The habit that would have done most to prevent the loss in `review`. For a game with no story,
/// it is the one against the costliest kind of mistake.
pub(super) fn next_habit(review: &Review, steps: &[Step]) -> Option<Habit> {
    // The other habits all build on a corner, so a player who seldom kept one starts there.
    let was_seldom_cornered = 2 * review.moves_without_corner > review.moves.len();
    if was_seldom_cornered && matches!(review.flaw, Some(Flaw::OutOfCorner { .. })) {
        return Some(Habit::Corner);
    }
    let against_move = |number: usize| {
        review.mistakes.iter().find(|mistake| mistake.number == number).and_then(against_mistake)
    };
    let lost_at = if let Ending::LostAt(number) = review.ending { Some(number) } else { None };
    // A board that was still sound was lost by its last mistake, whatever came before.
    let sudden_loss =
        lost_at.filter(|&number| review.level != Level::Coach && steps[number - 1].is_sound());
    let is_lost = review.ending != Ending::NotOver;
    let costliest = review.costs.iter().max_by(|one, other| one.1.total_cmp(other.1));
    sudden_loss
        .or(review.turned_at)
        .and_then(against_move)
        .or_else(|| review.damage.map(against_damage))
        .or_else(|| lost_at.and_then(against_move))
        .or_else(|| review.flaw.map(against_flaw))
        .or_else(|| review.mistakes.first().filter(|_| is_lost).and_then(against_mistake))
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

fn against_damage(damage: Damage) -> Habit {
    match damage.cause {
        Some(Cause::ForcedMove) => Habit::Direction,
        Some(Cause::NoCorner) | None => against_flaw(damage.flaw),
    }
}

fn against_flaw(flaw: Flaw) -> Habit {
    match flaw {
        Flaw::OutOfCorner { .. } => Habit::Corner,
        Flaw::Buried { .. } => Habit::FullRow,
        Flaw::PairApart { .. } | Flaw::Scattered { .. } | Flaw::Trapped { .. } => Habit::Chain,
    }
}
