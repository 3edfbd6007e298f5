//! The coach's findings in words.

use std::fmt::Display;

use game2048_ai::{Advice, Mistake, Review, Scale};
use game2048_core::{Direction, Size};

use super::{
    figures::{Grouped, Moves},
    names::capitalised,
};

/// A value, as finely as its size deserves.
fn value(value: f64, scale: Scale) -> String {
    match scale {
        Scale::Exact | Scale::Rating if value < 1000.0 => {
            // Adding zero takes the sign off a negative one.
            format!("{:.2}", (value * 100.0).round() / 100.0 + 0.0)
        }
        _ => Grouped(value.round() as u64).to_string(),
    }
}

/// What the values are.
fn scale(scale: Scale) -> &'static str {
    match scale {
        Scale::Exact => "exact points to come",
        Scale::Points => "estimated points to come",
        Scale::Rating => "ratings, not points",
    }
}

/// The four moves from the best down: that with its value, each other with its gap to it.
pub(crate) fn verdicts(advice: &Advice) -> Vec<(Direction, String)> {
    let ranking = advice.ranking();
    let gap = |worth: f64| match value(ranking[0].1 - worth, advice.scale) {
        none if none == value(0.0, advice.scale) => "same".into(),
        gap => format!("-{gap}"),
    };
    let legal = ranking.iter().enumerate().map(|(rank, &(direction, worth))| match rank {
        0 => (direction, value(worth, advice.scale)),
        _ => (direction, gap(worth)),
    });
    let blocked =
        Direction::ALL.into_iter().filter(|&direction| advice.values[direction as usize].is_none());
    legal.chain(blocked.map(|direction| (direction, "blocked".into()))).collect()
}

/// What stands over the [`verdicts`].
pub(crate) fn caption(advice: &Advice) -> Vec<String> {
    let best = advice.best().map(|best| format!("{} is best", capitalised(best.name())));
    best.into_iter().chain([scale(advice.scale).into()]).collect()
}

/// A hint as one sentence.
pub fn hint(advice: &Advice) -> String {
    let verdicts = verdicts(advice).into_iter();
    let moves: Vec<_> =
        verdicts.map(|(direction, verdict)| format!("{direction} {verdict}")).collect();
    match advice.best() {
        Some(_) => format!("Best: {} ({}).", moves.join("; "), scale(advice.scale)),
        None => "No move is left.".into(),
    }
}

fn loss(mistake: &Mistake) -> String {
    let unit = if mistake.advice.scale == Scale::Rating { "in rating" } else { "points" };
    format!("{} {unit}", value(mistake.loss, mistake.advice.scale))
}

/// `Down beats up by 300 points.`
pub(crate) fn better(mistake: &Mistake) -> String {
    format!("{} beats {} by {}.", capitalised(mistake.best.name()), mistake.played, loss(mistake))
}

fn mistake(mistake: &Mistake) -> String {
    let Mistake { number, best, played, .. } = mistake;
    format!("Move {number}: {best} beats {played} by {}.", loss(mistake))
}

/// A review as a few sentences.
pub fn review(review: &Review) -> String {
    let moves = Moves(review.values.len() as u64);
    let headline = format!("Accuracy {} over {moves}.", accuracy(review));
    let none = review.mistakes.is_empty().then(|| "No move cost much.".into());
    [headline]
        .into_iter()
        .chain(review.mistakes.iter().map(mistake))
        .chain(none)
        .collect::<Vec<_>>()
        .join("\n")
}

pub(crate) fn accuracy(review: &Review) -> String {
    format!("{:.1}%", review.accuracy)
}

/// What solving a board of 8 or 9 cells gives and takes. The figures are in `docs/coach.md`.
pub fn solving_cost(size: Size, name: impl Display) -> String {
    let cost = match size.cell_count() {
        9 => "about half a minute on two cores, 560 MB of memory and a file of 251 MB",
        _ => "a few seconds, 70 MB of memory and a file of 27 MB",
    };
    format!("Solving {name} once makes its hints exact. That takes {cost}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_value_is_minus_zero() {
        let values = [Some(-0.001), Some(-0.002), Some(-1.001), None];
        assert_eq!(
            hint(&Advice { values, scale: Scale::Rating }),
            "Best: up 0.00; down same; left -1.00; right blocked (ratings, not points)."
        );
    }
}
