//! The habit that costs a player most, and whether it is getting rarer.

use std::collections::{BTreeMap, HashMap};

use game2048_ai::{Habit, ReasonKind};
use game2048_core::Rules;

use super::{reviewed::Reviewed, summary::Summary, timestamp::Timestamp};

/// The fewest games whose older and newer halves are compared.
const FEWEST_FOR_A_TREND: usize = 6;
/// A rate has changed once it has fallen to this share of the other. Less may well be chance.
const CLEAR_CHANGE: f64 = 0.75;

/// The habit whose mistakes have cost most in the latest reviewed games.
#[derive(Clone, Debug, PartialEq)]
pub struct CostliestHabit {
    pub habit: Habit,
    /// The games that the habit was found in, oldest first.
    pub games: Vec<HabitInGame>,
}

/// How often one game had a habit's mistakes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HabitInGame {
    pub time: Timestamp,
    mistakes: u64,
    moves: u64,
}

/// How a habit's rate has changed from the older half of the games to the newer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Rarer,
    Steady,
    Commoner,
}

impl CostliestHabit {
    /// How many of the latest games are looked at.
    pub const RECENT_GAMES: usize = 20;

    /// Finds the habit in the `reviews` under `rules`; `None` if they have no mistake.
    pub fn of(reviews: &[Reviewed], games: &[Summary], rules: Rules) -> Option<CostliestHabit> {
        // Games are reviewed in any order, so a game's own date is used where it is known.
        let dates = HashMap::<_, _>::from_iter(games.iter().map(|game| (game.id, game.time)));
        let date_of = |review: &Reviewed| dates.get(&review.id).copied().unwrap_or(review.time);
        let mut recent: Vec<&Reviewed> =
            reviews.iter().filter(|review| review.rules == rules && review.moves > 0).collect();
        recent.sort_by_key(|review| date_of(review));
        // One move is a mistake at one level and not at another, so only like is compared with like.
        let level = &recent.last().copied()?.level;
        recent.retain(|review| review.level == *level);
        recent.drain(..recent.len().saturating_sub(CostliestHabit::RECENT_GAMES));

        let mut costs: BTreeMap<Habit, f64> = BTreeMap::new();
        for (reason, cost) in recent.iter().flat_map(|review| &review.costs) {
            if let Some(habit) = habit_of(reason) {
                *costs.entry(habit).or_default() += cost;
            }
        }
        let (habit, _) = costs.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))?;

        let in_game = |review: &Reviewed| {
            let counts = review.reasons.iter().filter(|(name, _)| habit_of(name) == Some(habit));
            let mistakes = counts.fold(0, |sum: u64, (_, &count)| sum.saturating_add(count));
            HabitInGame { time: date_of(review), mistakes, moves: review.moves }
        };
        Some(CostliestHabit { habit, games: recent.into_iter().map(in_game).collect() })
    }

    /// The trend, with the older and the newer [rate](HabitInGame::rate). Gives `None` while the
    /// games are too few to tell.
    pub fn trend(&self) -> Option<(Trend, [f64; 2])> {
        if self.games.len() < FEWEST_FOR_A_TREND {
            return None;
        }
        let (older, newer) = self.games.split_at(self.games.len() / 2);
        let [before, now] = [older, newer].map(HabitInGame::rate);
        let trend = if now < CLEAR_CHANGE * before {
            Trend::Rarer
        } else if before < CLEAR_CHANGE * now {
            Trend::Commoner
        } else {
            Trend::Steady
        };
        Some((trend, [before, now]))
    }
}

impl HabitInGame {
    /// The habit's mistakes in every 1,000 moves of `games`.
    pub fn rate(games: &[HabitInGame]) -> f64 {
        let mistakes: f64 = games.iter().map(|game| game.mistakes as f64).sum();
        let moves: f64 = games.iter().map(|game| game.moves as f64).sum();
        1000.0 * mistakes / moves
    }
}

fn habit_of(reason: &str) -> Option<Habit> {
    ReasonKind::named(reason).map(ReasonKind::habit)
}
