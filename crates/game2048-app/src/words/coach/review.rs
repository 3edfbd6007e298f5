//! A review in words.

use game2048_ai::{Basis, Ending, Grade, Mistake, Review};
use game2048_core::Size;

use super::{caveat, cost, fault, virtue};
use crate::words::{Blunders, Grouped, Label, Moves, Slips};

const STRONG: f64 = 96.0;
/// From the best, each with the least accuracy that earns it.
const VERDICTS: [(f64, &str); 4] =
    [(99.0, "Excellent game"), (STRONG, "Strong game"), (85.0, "Good game"), (65.0, "Uneven game")];

fn is_faultless(review: &Review) -> bool {
    review.moves.iter().all(|judged| !judged.grade.is_mistake())
}

/// `Good game`, `accuracy 84%`, `2 slips, 1 blunder`.
pub(crate) fn remarks(review: &Review) -> Vec<String> {
    let slips = Slips(review.count(Grade::Risky) as u64);
    let blunders = Blunders(review.count(Grade::Loses) as u64);
    let mistakes = format!("{slips}, {blunders}");
    if review.basis == Basis::Unfamiliar {
        return vec!["Rough grades".into(), mistakes];
    }
    let verdict = VERDICTS.iter().find(|&&(least, _)| review.accuracy >= least);
    let verdict = match verdict {
        _ if review.accuracy < STRONG && is_faultless(review) => "Safe game",
        Some(&(_, words)) => words,
        None => "Shaky game",
    };
    vec![verdict.into(), format!("accuracy {}%", review.accuracy.floor()), mistakes]
}

/// What must be said that no mistake says.
pub(crate) fn ending(review: &Review, size: Size) -> Option<String> {
    if let Some(caveat) = caveat(review.basis, size, false) {
        return Some(format!("{caveat} It faults only a move that could soon end the game."));
    }
    match review.ending {
        Ending::Luck => Some("No one move lost this game: unlucky tiles ended it.".into()),
        _ if !review.mistakes.is_empty() => None,
        _ if review.accuracy < STRONG => {
            Some("No move cost much, though the coach would often have chosen another.".into())
        }
        _ => Some(Label::NoMistakes.to_string()),
    }
}

fn mistake(mistake: &Mistake, ending: Ending) -> String {
    let Mistake { number, played, best, advice, .. } = mistake;
    let lead = if ending == Ending::LostAt(*number) { "Lost at move" } else { "Move" };
    let sentences = [Some(fault(played)), Some(virtue(best, played)), cost(advice, played)];
    let [after, better] = [played, best].map(|verdict| advice.board.slide(verdict.direction).board);
    format!(
        "{lead} {}: {}\n  Before: {}\n  Played: {after}\n  Better: {better}",
        Grouped(*number as u64),
        Vec::from_iter(sentences.into_iter().flatten()).join(" "),
        advice.board,
    )
}

/// The review of a game on `size`, as lines of text.
pub fn review(review: &Review, size: Size) -> String {
    let moves = Moves(review.moves.len() as u64);
    let mut lines = vec![format!("{}, over {moves}.", remarks(review).join("; "))];
    lines.extend(ending(review, size));
    lines.extend(review.mistakes.iter().map(|found| mistake(found, review.ending)));
    lines.join("\n")
}
