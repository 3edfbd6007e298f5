//! The daily game: the streak, the calendar, and any day's game to play.

use game2048_assets::say;
use game2048_profile::Daily;

use super::countdown::LiveToday;
use crate::{
    Command, Field, Wake,
    events::{DailyEvent, ScreenEvent},
    model::{GameList, Model, Today},
    scene::{Body, Button, Calendar, Day, Figure, Icon, Leading, Part, Played, Row},
    screens::screen::{Context, Screen},
    words::{self, Grouped},
};

const DAYS_SHOWN: usize = 4 * Calendar::WEEK;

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
    fn view(&self, _: &Model) -> Body {
        let title = say!("label-daily-game");
        let Some(today) = &self.figures.today else {
            return Body::page(title, Vec::new());
        };
        let day = self.chosen(today);
        let parts = vec![
            figures(today),
            Part::Calendar(calendar(day, today)),
            Part::rows(vec![result_row(day, today)]),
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
            page.surveyed(&games, cx);
        });
    }

    fn surveyed(&mut self, list: &GameList, model: &Model) {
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

fn figures(today: &Today) -> Part {
    let streak = Grouped(today.record.streak(today.day));
    let longest = Grouped(today.record.longest_streak(today.day));
    Part::Figures(vec![
        Figure::new(streak, say!("message-of-days-in-a-row", count = streak)),
        Figure::new(longest, say!("label-of-longest-streak")),
        Figure::new(words::countdown(today.next_in), say!("label-until-the-next")),
    ])
}

fn choose(day: Daily) -> Command {
    Command::Set(Field::Event(|number| DailyEvent::Day(number).into()), day.number())
}

/// The `count` days up to `last`, each with the command that `on_click` gives.
pub fn days(today: &Today, last: Daily, count: usize, on_click: fn(Daily) -> Command) -> Vec<Day> {
    let day = |day: Daily| {
        let result = today.record.result(day);
        let played = match result.map(|result| (result.tally.tile, result.is_on_time)) {
            Some((Some(tile), true)) => Played::OnTime(tile),
            Some((Some(tile), false)) => Played::Late(tile),
            _ => Played::Not,
        };
        Day { label: day.date().day().to_string(), played, command: on_click(day) }
    };
    let numbers = last.number().saturating_sub(count - 1)..=last.number();
    numbers.map(Daily::numbered).map(day).collect()
}

/// The page of the calendar that holds `day`. Pages are counted back from today.
fn calendar(day: Daily, today: &Today) -> Calendar {
    let days_ago = today.day.number() - day.number();
    let last = Daily::numbered(day.number() + days_ago % DAYS_SHOWN);
    let days = days(today, last, DAYS_SHOWN, choose);
    let first = Daily::numbered(last.number() + 1 - days.len());
    let date = |day: Daily| words::games::date(day.date(), today.day.date());
    Calendar {
        title: say!("message-from-to", first = date(first), last = date(last)),
        chosen: Some(day.number() - first.number()),
        days,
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
    let earlier = Daily::numbered(day.number().saturating_sub(DAYS_SHOWN));
    let later = Daily::numbered(day.number() + DAYS_SHOWN).min(today.day);
    vec![
        Button::new(say!("label-earlier"), choose(earlier)).enabled_if(earlier < day),
        Button::new(label, DailyEvent::Play).main(),
        Button::new(say!("label-later"), choose(later)).enabled_if(later > day),
    ]
}
