//! A saved game in words.

use game2048_assets::{Grouped, list, say};
use game2048_profile::{GameId, Origin, Standing, Summary, Timestamp, Zone};
use jiff::civil::Date;

use super::{
    figures::{Moves, Points, play_time},
    names::rules_name,
};

/// A game's score and state: `476 points, in play`. `current` is the game on screen, if any.
pub fn headline(game: &Summary, current: Option<GameId>) -> String {
    list([Points(game.score).to_string(), state(game, current)])
}

pub(crate) fn state(game: &Summary, current: Option<GameId>) -> String {
    if game.is_over() {
        say!("label-finished")
    } else if Some(game.id) == current {
        say!("label-in-play")
    } else if game.is_false_start {
        say!("label-given-up")
    } else {
        say!("label-unfinished")
    }
}

/// What is known of a game, from what matters most: `today`, `4×4`, `daily`, `59 moves`, `1:20`.
pub(crate) fn facts(game: &Summary, now: Timestamp, zone: Zone) -> Vec<String> {
    let mut facts = vec![day(game.time, now, zone), rules_name(game.rules)];
    facts.extend(origin(game));
    facts.push(Moves(game.moves).to_string());
    facts.extend(game.play_time.map(play_time));
    facts
}

/// The day of `time`: `today`, `yesterday`, or its [`date`].
pub(crate) fn day(time: Timestamp, now: Timestamp, zone: Zone) -> String {
    let today = now.in_zone(zone).date();
    match time.in_zone(zone).date() {
        date if date == today => say!("label-today"),
        date if date.tomorrow().is_ok_and(|next| next == today) => say!("label-yesterday"),
        other => date(other, today),
    }
}

/// A date as `23 Dec`, or in another year as `23 Dec 2025`.
pub(crate) fn date(date: Date, today: Date) -> String {
    if date.year() != today.year() {
        return full_date(date);
    }
    say!("date-this-year", day = date.day().to_string(), month = month(date))
}

/// A date with its year: `23 Dec 2025`.
pub(crate) fn full_date(date: Date) -> String {
    let year = date.year().to_string();
    say!("date-other-year", day = date.day().to_string(), month = month(date), year = year)
}

/// A month with its year: `Dec 2025`.
pub(crate) fn month_and_year(date: Date) -> String {
    say!("date-month", month = month(date), year = date.year().to_string())
}

/// The time of day in `zone`: `19:00`.
pub(crate) fn time_of_day(time: Timestamp, zone: Zone) -> String {
    let time = time.in_zone(zone);
    format!("{:02}:{:02}", time.hour(), time.minute())
}

fn month(date: Date) -> String {
    say!("month", number = Grouped(date.month() as u64))
}

/// A moment to the minute: `2026-03-14 15:09`.
fn date_and_time(time: Timestamp, zone: Zone) -> String {
    let time = time.in_zone(zone);
    let [month, day, hour, minute] =
        [time.month(), time.day(), time.hour(), time.minute()].map(|part| format!("{part:02}"));
    let year = time.year().to_string();
    say!("date-and-time", year = year, month = month, day = day, hour = hour, minute = minute)
}

/// Three columns for a list of games: `2026-03-14 15:09`, `4x4`, and `59 moves, daily`.
pub fn details(game: &Summary, zone: Zone) -> [String; 3] {
    [
        date_and_time(game.time, zone),
        game.rules.size().to_string(),
        list([Moves(game.moves).to_string()].into_iter().chain(origin(game))),
    ]
}

/// What a game's further moves count for, in a word or two.
pub fn standing(standing: Standing, origin: Origin) -> String {
    match standing {
        Standing::Unassisted => say!("label-no-help"),
        Standing::Assisted if origin.has_known_tiles() => say!("label-known-tiles"),
        Standing::Assisted => say!("label-with-help"),
        Standing::Unranked => say!("label-no-record"),
    }
}

/// Where a game came from, unless it is an ordinary one.
fn origin(game: &Summary) -> Option<String> {
    match game.origin {
        Origin::ChosenSeed if game.try_at().is_some() => Some(say!("label-from-daily")),
        Origin::Dealt | Origin::ChosenSeed => None,
        Origin::Daily => Some(say!("label-from-daily")),
        Origin::PlayedOn => Some(say!("label-from-replay")),
        Origin::SetUp => Some(say!("label-from-board")),
        Origin::Imported => Some(say!("label-from-file")),
        Origin::Branch if game.copy_of.is_some() => Some(say!("label-from-autoplay")),
        Origin::Branch => Some(say!("label-side-line")),
    }
}
