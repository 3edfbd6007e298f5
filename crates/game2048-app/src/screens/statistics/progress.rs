//! Whether the player is learning: their level, and the habit that costs them most.

use game2048_assets::say;
use game2048_core::Rules;
use game2048_profile::{CostliestHabit, ReviewTotals, has_levels};

use super::charts;
use crate::{
    Command, ScreenName,
    lessons::LessonId,
    model::{GameList, Model},
    scene::{Control, Part, Row},
    words::{Percent, learning},
};

/// The parts on the player's progress under `rules`. There are none if nothing is known of it.
pub fn parts(list: &GameList, rules: Rules, model: &Model) -> Vec<Part> {
    let mut rows = Vec::new();
    if has_levels(rules) {
        let level = model.level();
        let row = Row::new(say!("label-your-level")).value(learning::level_label(level.level()));
        rows.push(row.detail(learning::about_level(level)));
    } else if let Some(totals) = ReviewTotals::of(&list.reviews, rules) {
        rows.push(Row::new(say!("label-mean-accuracy")).value(Percent(totals.accuracy as u32)));
    }
    let costliest = CostliestHabit::of(&list.reviews, &list.games, rules);
    rows.extend(costliest.as_ref().map(habit_row));
    if rows.is_empty() {
        return Vec::new();
    }
    let mut parts = vec![Part::group(say!("label-progress"), rows)];
    if let Some(costliest) = costliest.filter(|costliest| costliest.trend().is_some()) {
        parts.push(Part::Chart(charts::habit(&costliest, list.now, model.time_zone)));
    }
    parts
}

/// The habit and its trend. The row leads to the habit's lesson.
fn habit_row(costliest: &CostliestHabit) -> Row {
    let details = vec![learning::habit(costliest.habit), learning::trend(costliest)];
    let lesson = LessonId::teaching(costliest.habit);
    let link = lesson.map(|id| Control::Link(Command::Open(ScreenName::Lesson(id))));
    Row { details, control: link.unwrap_or_default(), ..Row::new(say!("label-costliest-habit")) }
}
