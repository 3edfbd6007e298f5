//! A review in words.

use game2048_ai::{Basis, Ending, Grade, Mistake, Review};
use game2048_assets::{clauses, headed, list, say, sentences};
use game2048_core::Size;

use super::{caveat, cost, fault, virtue};
use crate::words::{Blunders, Grouped, Moves, Percent, Slips};

/// The accuracy, in percent, from which a game is called strong.
const STRONG: f64 = 96.0;

fn is_faultless(review: &Review) -> bool {
    review.moves.iter().all(|judged| !judged.grade.is_mistake())
}

/// Such as `2 slips, 1 blunder`. Only listed mistakes are counted, so that the reader can find each.
/// If the game had more, the words say that these are the worst.
fn mistake_counts(review: &Review) -> String {
    let listed = |grade| review.mistakes.iter().filter(|found| found.played.grade == grade).count();
    let slips = Slips(listed(Grade::Risky) as u64);
    let blunders = Blunders(listed(Grade::Loses) as u64);
    let counts = list([slips.to_string(), blunders.to_string()]);
    if review.count(Grade::Risky) + review.count(Grade::Loses) == review.mistakes.len() {
        return counts;
    }
    headed(say!("review-worst"), counts)
}

/// A review's summary, such as `Good game`, `accuracy 84%` and `2 slips, 1 blunder`.
pub(crate) fn remarks(review: &Review) -> Vec<String> {
    let mistakes = mistake_counts(review);
    if review.basis == Basis::Unfamiliar {
        return vec![say!("coach-rough"), mistakes];
    }
    let verdict = match review.accuracy {
        99.0.. => say!("review-excellent"),
        STRONG.. => say!("review-strong"),
        _ if is_faultless(review) => say!("review-safe"),
        85.0.. => say!("review-good"),
        65.0.. => say!("review-uneven"),
        _ => say!("review-shaky"),
    };
    let percent = Percent(review.accuracy as u32);
    vec![verdict, say!("review-accuracy", percent = percent), mistakes]
}

/// A remark that the list of mistakes does not make: rough grades, bad luck, or no mistakes at all.
pub(crate) fn ending(review: &Review, size: Size) -> Option<String> {
    if let Some(caveat) = caveat(review.basis, size, false) {
        return Some(sentences([caveat, say!("review-only-sudden-ends")]));
    }
    match review.ending {
        Ending::Luck => Some(say!("review-bad-luck")),
        _ if !review.mistakes.is_empty() => None,
        _ if review.accuracy < STRONG => Some(say!("review-small-differences")),
        _ => Some(say!("label-no-mistakes")),
    }
}

fn mistake(mistake: &Mistake, ending: Ending) -> String {
    let Mistake { number, played, best, advice, .. } = mistake;
    let shown = Grouped(*number as u64);
    let lead = if ending == Ending::LostAt(*number) {
        say!("review-lost-at-move", number = shown)
    } else {
        say!("review-move", number = shown)
    };
    let lesson = [Some(fault(played)), Some(virtue(best, played)), cost(advice, played)];
    let [after, better] = [played, best].map(|verdict| advice.board.slide(verdict.direction).board);
    let lines = [
        headed(lead, sentences(lesson.into_iter().flatten())),
        say!("review-before", board = advice.board),
        say!("review-played", board = after),
        say!("review-better", board = better),
    ];
    lines.join("\n  ")
}

/// The review of a game on `size`, as lines of text.
pub fn review(review: &Review, size: Size) -> String {
    let moves = Moves(review.moves.len() as u64);
    let mut lines =
        vec![say!("review-headline", remarks = clauses(remarks(review)), moves = moves)];
    lines.extend(ending(review, size));
    lines.extend(review.mistakes.iter().map(|found| mistake(found, review.ending)));
    lines.join("\n")
}
