//! A game's verdict in one word.

use game2048_core::{Game, Size};

use super::Review;

/// The accuracies, in percent, from which a game is excellent, strong, good and uneven for the
/// coach.
const ACCURACIES: [f64; 4] = [99.0, 96.0, 85.0, 65.0];
/// The mistakes in 100 moves under which a game at a level is excellent, strong, good and uneven.
const MISTAKE_RATES: [f64; 4] = [0.5, 1.5, 4.0, 8.0];
/// A 4×4 game that was lost without this tile is not a good one at any level.
const SMALLEST_GOOD_TILE: u64 = 512;

/// How good a game was, for a player of the review's level. The variants are ordered from the best
/// to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Rating {
    /// The game was far above the level.
    Excellent,
    /// The game was above the level.
    Strong,
    /// The game was up to the level.
    Good,
    /// The game was below the level.
    Uneven,
    /// The game was far below the level.
    Shaky,
}

impl Rating {
    /// Rates `game`. At a level, the tile that it made counts most, and its mistakes decide within
    /// the range that the tile allows.
    pub(super) fn of<R>(review: &Review, game: &Game<R>) -> Rating {
        let largest = game.largest_tile();
        let mistakes = review.moves.iter().filter(|judged| judged.grade.is_mistake()).count();
        // A game that began with its largest tile did not earn it, or fail to.
        let made_largest =
            game.turns().next().is_some_and(|first| first.before.largest_tile() < Some(largest));
        let Some(level_tile) = review.level.tile() else {
            let by_accuracy = Rating::first(ACCURACIES.map(|least| review.accuracy >= least));
            let is_early_loss = game.is_over()
                && game.rules().size() == Size::default()
                && largest.value() < SMALLEST_GOOD_TILE;
            return match by_accuracy {
                _ if is_early_loss => by_accuracy.max(Rating::Uneven),
                _ if mistakes == 0 => by_accuracy.min(Rating::Good),
                _ => by_accuracy,
            };
        };
        let rate = 100.0 * mistakes as f64 / review.moves.len().max(1) as f64;
        let by_mistakes = Rating::first(MISTAKE_RATES.map(|most| rate < most));
        let (best, worst) = match i32::from(largest.exponent()) - i32::from(level_tile.exponent()) {
            0.. if !made_largest && game.is_over() => (Rating::Good, Rating::Shaky),
            0.. if !made_largest => (Rating::Excellent, Rating::Shaky),
            2.. => (Rating::Excellent, Rating::Excellent),
            1 => (Rating::Excellent, Rating::Strong),
            0 if game.is_over() => (Rating::Good, Rating::Good),
            0 => (Rating::Strong, Rating::Good),
            _ if !game.is_over() => (Rating::Strong, Rating::Shaky),
            -1 => (Rating::Uneven, Rating::Shaky),
            _ => (Rating::Shaky, Rating::Shaky),
        };
        by_mistakes.clamp(best, worst)
    }

    /// The best rating whose bar is met, given whether each of the first four is.
    fn first(is_met: [bool; 4]) -> Rating {
        let ratings = [Rating::Excellent, Rating::Strong, Rating::Good, Rating::Uneven];
        let met = ratings.into_iter().zip(is_met).find(|&(_, is_met)| is_met);
        met.map_or(Rating::Shaky, |(rating, _)| rating)
    }
}
