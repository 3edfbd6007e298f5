//! Levels, habits and lessons in words.

use game2048_ai::{Habit, Level};
use game2048_assets::{Grouped, say};
use game2048_profile::{
    CostliestHabit, Trend,
    settings::{LevelChoice, Warn},
};

use crate::{PlayerLevel, lessons::LessonId};

/// A level as a value: `1024`, or `Coach`.
pub fn level_label(level: Level) -> String {
    LevelChoice::Fixed(level).label()
}

/// Someone who plays at `level`: `a 1024 player`, or `the coach`.
pub(crate) fn player_at(level: Level) -> String {
    match level.tile() {
        Some(tile) => say!("coach-player-at", tile = tile),
        None => say!("coach-itself"),
    }
}

/// Where the player's level comes from.
pub(crate) fn about_level(level: PlayerLevel) -> String {
    match level {
        PlayerLevel::Rising(_) => say!("label-level-follows-results"),
        PlayerLevel::Fixed(_) => say!("label-level-is-set"),
    }
}

/// What a player who lacks `habit` keeps doing.
pub fn habit(habit: Habit) -> String {
    match habit {
        Habit::Corner => say!("habit-corner"),
        Habit::FullRow => say!("habit-full-row"),
        Habit::Chain => say!("habit-chain"),
        Habit::Direction => say!("habit-direction"),
        Habit::Trouble => say!("habit-trouble"),
        Habit::LastMerges => say!("habit-last-merges"),
    }
}

/// Whether the habit's mistakes are getting rarer.
pub fn trend(costliest: &CostliestHabit) -> String {
    let Some((trend, rates)) = costliest.trend() else { return say!("trend-unknown") };
    let [before, now] = rates.map(|rate| Grouped::decimal(rate, 1));
    match trend {
        Trend::Rarer => say!("trend-rarer", before = before, now = now),
        Trend::Steady => say!("trend-steady", now = now),
        Trend::Commoner => say!("trend-commoner", before = before, now = now),
    }
}

/// A lesson's number, title and goal, as one line.
pub(crate) fn lesson_entry(id: LessonId) -> String {
    let lesson = id.lesson();
    say!("line-lesson", number = id.number(), title = lesson.title, goal = lesson.goal)
}

/// What the coach does while the player has chosen `warn`.
pub(crate) fn warnings(warn: Warn) -> String {
    match warn {
        Warn::Off => say!("message-coach-is-off"),
        Warn::Losing => say!("message-coach-warns-of-losing"),
        Warn::Risky => say!("message-coach-warns-of-risky"),
    }
}
