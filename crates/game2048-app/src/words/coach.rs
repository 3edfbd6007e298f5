//! The coach's findings in words.

use game2048_ai::{Advice, Mistake, Review, Scale};
use game2048_core::{Direction, Size};

use super::figures::{Grouped, Moves};

/// A value, as finely as its size deserves.
fn value(value: f64, scale: Scale) -> String {
    match scale {
        Scale::Exact | Scale::Rating if value < 1000.0 => format!("{value:.2}"),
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

/// The four moves from the best down, each of the others as its gap to the best.
pub(crate) fn comparison(advice: &Advice) -> Vec<String> {
    let ranking = advice.ranking();
    let legal = ranking.iter().enumerate().map(|(rank, &(direction, worth))| match rank {
        0 => format!("Best: {direction} {}", value(worth, advice.scale)),
        _ => format!("{direction} -{}", value(ranking[0].1 - worth, advice.scale)),
    });
    let blocked =
        Direction::ALL.into_iter().filter(|&direction| advice.values[direction as usize].is_none());
    legal.chain(blocked.map(|direction| format!("{direction} blocked"))).collect()
}

/// A hint as one sentence.
pub fn hint(advice: &Advice) -> String {
    match advice.best() {
        Some(_) => format!("{} ({}).", comparison(advice).join("; "), scale(advice.scale)),
        None => "No move is left.".into(),
    }
}

pub(crate) fn choice(mistake: &Mistake) -> String {
    format!("Move {}: {} beats {}", mistake.number, mistake.best, mistake.played)
}

fn loss(mistake: &Mistake) -> String {
    let unit = if mistake.advice.scale == Scale::Rating { "in rating" } else { "points" };
    format!("{} {unit}", value(mistake.loss, mistake.advice.scale))
}

/// A mistake as one sentence.
pub(crate) fn mistake(mistake: &Mistake) -> String {
    format!("{} by {}.", choice(mistake), loss(mistake))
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

pub(crate) fn values_are(values: Scale) -> String {
    format!("Values are {}", scale(values))
}

pub(crate) fn margin(mistake: &Mistake) -> String {
    format!("by {}", loss(mistake))
}

pub(crate) fn accuracy(review: &Review) -> String {
    format!("{:.1}%", review.accuracy)
}

pub(crate) fn up_to(most: f64, scale: Scale) -> String {
    format!("up to {}", value(most, scale))
}

/// What solving a board of 8 or 9 cells gives and takes. The figures are in `docs/coach.md`.
pub fn solving_cost(size: Size) -> String {
    let cost = match size.cell_count() {
        9 => "about half a minute on two cores, 560 MB of memory and a file of 251 MB",
        _ => "a few seconds, 70 MB of memory and a file of 27 MB",
    };
    format!("Solving {size} once makes its hints exact. That takes {cost}.")
}
