//! The coach's findings in words.

use game2048_ai::{Advice, Mistake, Review, Scale};
use game2048_core::Direction;

use crate::text::{counted, grouped};

/// A value, as finely as its size deserves.
pub fn value(value: f64, scale: Scale) -> String {
    match scale {
        Scale::Exact | Scale::Rating if value < 1000.0 => format!("{value:.2}"),
        _ => grouped(value.round() as u64),
    }
}

/// What the values are.
pub fn scale(scale: Scale) -> &'static str {
    match scale {
        Scale::Exact => "exact points to come",
        Scale::Points => "estimated points to come",
        Scale::Rating => "ratings, not points",
    }
}

/// The four moves from the best down, each of the others as its gap to the best.
pub fn comparison(advice: &Advice) -> Vec<String> {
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

pub(crate) fn loss(mistake: &Mistake) -> String {
    let unit = if mistake.advice.scale == Scale::Rating { "in rating" } else { "points" };
    format!("{} {unit}", value(mistake.loss, mistake.advice.scale))
}

/// A mistake as one sentence.
pub(crate) fn mistake(mistake: &Mistake) -> String {
    format!("{} by {}.", choice(mistake), loss(mistake))
}

/// A review as a few sentences.
pub fn review(review: &Review) -> String {
    let headline = format!(
        "Accuracy {:.1}% over {}.",
        review.accuracy,
        counted(review.values.len() as u64, "move")
    );
    let none = review.mistakes.is_empty().then(|| "No move cost much.".into());
    [headline]
        .into_iter()
        .chain(review.mistakes.iter().map(mistake))
        .chain(none)
        .collect::<Vec<_>>()
        .join("\n")
}
