//! The habit that costs a player most, and whether it is getting rarer.

use std::collections::{BTreeMap, HashMap};

use game2048_ai::{Habit, ReasonKind};
use game2048_core::Rules;

use super::{reviewed::Reviewed, summary::Summary, timestamp::Timestamp};
use crate::Origin;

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
    /// For a player who keeps no corner, every move without one counts as a mistake.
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

    /// Finds the habit in the `reviews` under `rules`; `None` if they show none.
    pub fn of(reviews: &[Reviewed], games: &[Summary], rules: Rules) -> Option<CostliestHabit> {
        let games = HashMap::<_, _>::from_iter(games.iter().map(|game| (game.id, game)));
        // Games are reviewed in any order, so a game's own date is used where it is known.
        let date_of =
            |review: &Reviewed| games.get(&review.id).map_or(review.time, |game| game.time);
        let mut recent: Vec<&Reviewed> =
            reviews.iter().filter(|review| review.rules == rules && review.moves > 0).collect();
        recent.sort_by_key(|review| date_of(review));
        // One move is a mistake at one level and not at another, so only like is compared with like.
        let level = &recent.last().copied()?.level;
        recent.retain(|review| review.level == *level);
        recent.drain(..recent.len().saturating_sub(CostliestHabit::RECENT_GAMES));
        // Help hides mistakes, and would look like progress. So only the commoner kind of game counts.
        let was_helped =
            |review: &Reviewed| games.get(&review.id).is_some_and(|game| game.was_mostly_helped());
        let is_help_usual =
            2 * recent.iter().filter(|review| was_helped(review)).count() > recent.len();
        recent.retain(|review| was_helped(review) == is_help_usual);

        // A player who keeps no corner makes every kind of mistake for that one reason.
        let without_corner: f64 =
            recent.iter().map(|review| review.moves_without_corner as f64).sum();
        let moves: f64 = recent.iter().map(|review| review.moves as f64).sum();
        let keeps_no_corner = 2.0 * without_corner > moves;
        let habit = if keeps_no_corner { Habit::Corner } else { costliest(&recent)? };
        let in_game = |review: &Reviewed| HabitInGame {
            time: date_of(review),
            mistakes: if keeps_no_corner {
                review.moves_without_corner
            } else {
                mistakes(review, habit)
            },
            moves: review.moves,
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

impl Summary {
    /// Whether most of a dealt game's score came after the player first had help.
    fn was_mostly_helped(&self) -> bool {
        let began_unassisted = matches!(self.origin, Origin::Dealt | Origin::Daily);
        began_unassisted && self.tally.unassisted_score < self.tally.score / 2
    }
}

/// The habit whose mistakes gave up most in `reviews`.
fn costliest(reviews: &[&Reviewed]) -> Option<Habit> {
    let mut costs: BTreeMap<Habit, f64> = BTreeMap::new();
    for (reason, cost) in reviews.iter().flat_map(|review| &review.costs) {
        if let Some(habit) = habit_of(reason) {
            *costs.entry(habit).or_default() += cost;
        }
    }
    let (habit, _) = costs.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
    Some(habit)
}

/// How many of the mistakes in `review` go against `habit`.
fn mistakes(review: &Reviewed, habit: Habit) -> u64 {
    let counts = review.reasons.iter().filter(|(name, _)| habit_of(name) == Some(habit));
    counts.fold(0, |sum, (_, &count)| sum.saturating_add(count))
}

fn habit_of(reason: &str) -> Option<Habit> {
    ReasonKind::named(reason).map(ReasonKind::habit)
}
