//! The daily game: the streak, the calendar, and any day's game to play.

use std::{array, ops::Range, sync::Arc};

use game2048_assets::say;
use game2048_profile::Daily;

use super::today::LiveToday;
use crate::{
    Command, Field, Wake,
    events::{DailyEvent, ScreenEvent},
    model::{GameList, Model, Today},
    scene::{Body, Button, Calendar, Day, Figure, Icon, Leading, Part, Played, Row},
    screens::screen::{Context, Screen},
    words::{self, Grouped},
};

#[derive(Default)]
pub struct DailyPage {
    figures: LiveToday,
    /// The day that the player has chosen. `None` stands for today, whichever day that becomes.
    earlier: Option<Daily>,
}

impl DailyPage {
    fn chosen(&self, today: &Today) -> Daily {
        self.earlier.unwrap_or(today.day).min(today.day)
    }
}

impl Screen for DailyPage {
    fn view(&self, model: &Model) -> Body {
        let title = say!("label-daily-game");
        let Some(today) = &self.figures.today else {
            return Body::page(title, Vec::new());
        };
        let day = self.chosen(today);
        let parts = vec![
            figures(today, model),
            Part::Calendar(calendar(day, today)),
            Part::rows(vec![result_row(day, today)]),
            Part::text(say!("message-day-changes-at", time = today.next_time(model.time_zone))),
            Part::Buttons(buttons(day, today)),
        ];
        Body::page(title, parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Daily(event) = event else { return };
        let Some(today) = &self.figures.today else { return };
        match event {
            DailyEvent::Day(number) => {
                self.earlier = Some(Daily::numbered(number)).filter(|&day| day < today.day);
            }
            DailyEvent::Play => _ = cx.play_daily_of(self.chosen(today), today),
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        let games = cx.list_games();
        Self::on_answer(cx, games, |page, games, cx| {
            let Some(games) = games else { return };
            page.figures.take_survey(&games, cx.now);
        });
    }

    fn surveyed(&mut self, list: &Arc<GameList>, model: &Model) {
        self.figures.take_survey(list, model.now);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.figures.refresh_if_stale(cx);
    }

    fn wake(&self, _: &Model) -> Wake {
        self.figures.wake()
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        vec![say!("label-enter-starts"), say!("label-arrows-select"), say!("label-esc-goes-back")]
    }
}

fn figures(today: &Today, model: &Model) -> Part {
    let streak = Grouped(today.record.streak(today.day));
    let longest = Grouped(today.record.longest_streak(today.day));
    Part::Figures(vec![
        Figure::new(streak, say!("message-of-days-in-a-row", count = streak)),
        Figure::new(longest, say!("label-of-longest-streak")),
        Figure::new(
            say!("label-at-time", time = today.next_time(model.time_zone)),
            say!("label-of-next-game"),
        ),
    ])
}

fn choose(day: Daily) -> Command {
    Command::Set(Field::Event(|number| DailyEvent::Day(number).into()), day.number())
}

/// The numbers of the days in the month that holds `day`.
fn month_of(day: Daily) -> Range<usize> {
    let date = day.date();
    let first = day.number() + 1 - date.day() as usize;
    first..first + date.days_in_month() as usize
}

fn calendar(chosen: Daily, today: &Today) -> Calendar {
    let day = |day: Daily| {
        let result = today.record.result(day);
        let played = match result.map(|result| (result.tally.tile, result.is_on_time)) {
            Some((Some(tile), true)) => Played::OnTime(tile),
            Some((Some(tile), false)) => Played::Late(tile),
            _ => Played::Not,
        };
        let command = (day <= today.day).then(|| choose(day));
        Day { label: day.date().day().to_string(), played, command }
    };
    let month = month_of(chosen);
    let first = Daily::numbered(month.start).date();
    Calendar {
        title: words::games::month_and_year(first),
        weekdays: array::from_fn(|column| say!("weekday", number = Grouped(column as u64 + 1))),
        first_column: first.weekday().to_monday_zero_offset() as usize,
        chosen: chosen.number() - month.start,
        days: month.map(Daily::numbered).map(day).collect(),
    }
}

fn result_row(day: Daily, today: &Today) -> Row {
    let lead = match today.record.result(day) {
        Some(result) => result.tally.tile.map_or(Leading::None, Leading::Tile),
        None => Leading::Icon(Icon::Calendar),
    };
    let words = today.result_of(day);
    Row { details: words.details, ..Row::new(words.date).leading(lead).value(words.score) }
}

fn buttons(day: Daily, today: &Today) -> Vec<Button> {
    let label = match today.record.result(day) {
        Some(result) if result.unfinished_first_try.is_some() => say!("label-resume"),
        Some(result) if result.unfinished.is_some() && day < today.day => say!("label-resume"),
        Some(result) if result.is_on_time || day < today.day => say!("label-play-again"),
        _ => say!("label-start"),
    };
    // Each button leads to the last day of its month that can be played.
    let month = month_of(day);
    let earlier = Daily::numbered(month.start.saturating_sub(1));
    let later = Daily::numbered(month_of(Daily::numbered(month.end)).end - 1).min(today.day);
    vec![
        Button::new(say!("label-earlier"), choose(earlier)).enabled_if(month.start > 0),
        Button::new(label, DailyEvent::Play).main(),
        Button::new(say!("label-later"), choose(later)).enabled_if(later.number() >= month.end),
    ]
}
