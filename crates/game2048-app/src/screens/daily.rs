//! The daily game: the streak, the calendar, and any day's game to play.

mod today;

use game2048_assets::{capitalised, headed, list, say};
use game2048_profile::{Daily, DailyResult};

use super::{Event, Next, Play, Screen, reminders};
use crate::{
    Announcement, Command, Field, Frontend, GameAction, GameList, Question, Wake,
    context::Context,
    scene::{Body, Button, Calendar, Figure, Icon, Lead, Page, Part, Row},
    words::{self, Grouped, Moves, Points, TileName},
};

pub use today::Today;

const DAYS_SHOWN: usize = 4 * Calendar::WEEK;

#[derive(Default)]
pub struct DailyPage {
    /// `None` until the storage has answered.
    today: Option<Today>,
    /// `None` for today, whichever day that becomes.
    earlier: Option<Daily>,
}

impl DailyPage {
    fn chosen(&self, today: &Today) -> Daily {
        self.earlier.unwrap_or(today.day).min(today.day)
    }

    fn play(&self, today: &Today) -> Next {
        let day = self.chosen(today);
        let result = today.record.result(day);
        match result.and_then(|result| result.unfinished_first_try.or(result.unfinished)) {
            _ if day == today.day => Next::Ask(Question::Daily),
            Some(id) => Next::Ask(Question::Game(id, GameAction::Resume)),
            None => Next::Play(Play::EarlierDaily(day)),
        }
    }
}

impl Screen for DailyPage {
    fn body(&self, _: &Context) -> Body {
        let Some(today) = &self.today else {
            return Body::page(say!("label-daily-game"), Vec::new());
        };
        let day = self.chosen(today);
        let parts = vec![
            figures(today),
            Part::Calendar(calendar(day, today)),
            Part::rows(vec![result_row(day, today)]),
            Part::Buttons(buttons(day, today)),
        ];
        Body::Page(Page {
            main: Some(Command::Confirm),
            ..Page::new(say!("label-daily-game"), parts)
        })
    }

    fn take_survey(&mut self, list: &GameList, context: &Context) {
        self.today = Some(Today::new(list, context.now));
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match (event, &mut self.today) {
            (Event::Shown, _) => return vec![Next::Ask(Question::Games)],
            (Event::Games(list), _) => {
                let today = self.today.insert(Today::new(&list, context.now));
                if context.platform.frontend == Frontend::Lines {
                    return vec![Next::Announce(Announcement::Said(in_words(today)))];
                }
            }
            (Event::Tick, Some(today)) => {
                return Vec::from_iter(today.refresh_if_stale(context.now));
            }
            (Event::Command(Command::Set(Field::Day, number)), Some(today)) => {
                self.earlier = Some(Daily::numbered(number)).filter(|&day| day < today.day);
            }
            (Event::Command(Command::Confirm), _) => {
                return Vec::from_iter(self.today.as_ref().map(|today| self.play(today)));
            }
            _ => {}
        }
        Vec::new()
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[
            say!("label-enter-starts"),
            say!("label-arrows-select"),
            say!("label-esc-goes-back"),
        ])
    }

    fn wake(&self, _: &Context) -> Wake {
        self.today.as_ref().map_or(Wake::Never, Today::wake)
    }
}

fn figures(today: &Today) -> Part {
    let streak = Grouped(today.record.streak(today.day));
    Part::Figures(vec![
        Figure::new(streak, say!("message-of-days-in-a-row", count = streak)),
        Figure::new(
            Grouped(today.record.longest_streak(today.day)),
            say!("label-of-longest-streak"),
        ),
        Figure::new(today.next_in, say!("label-until-the-next")),
    ])
}

/// The figures, and the last week.
fn in_words(today: &Today) -> String {
    let mut figures = Vec::from_iter(today.streak());
    figures.push(say!("message-next-daily-in", time = today.next_in));
    let day = |ago: usize| {
        let row = result_row(Daily::numbered(today.day.number().saturating_sub(ago)), today);
        headed(ago, list([row.label, row.value].into_iter().chain(row.details)))
    };
    let lines = [capitalised(&list(figures))].into_iter().chain((0..Calendar::WEEK).map(day));
    Vec::from_iter(lines).join("\n")
}

fn choose(day: Daily) -> Command {
    Command::Set(Field::Day, day.number())
}

/// The weeks that hold `day`, counted back from today.
fn calendar(day: Daily, today: &Today) -> Calendar {
    let days_ago = today.day.number() - day.number();
    let last = Daily::numbered(day.number() + days_ago % DAYS_SHOWN);
    let days = today.days(last, DAYS_SHOWN, choose);
    let first = Daily::numbered(last.number() + 1 - days.len());
    let date = |day: Daily| words::games::date(day.date(), today.day.date());
    Calendar {
        title: say!("message-from-to", first = date(first), last = date(last)),
        chosen: Some(day.number() - first.number()),
        days,
    }
}

fn result_row(day: Daily, today: &Today) -> Row {
    let date = words::games::date(day.date(), today.day.date());
    let row = Row::new(if day == today.day { say!("message-today-is", date = date) } else { date });
    let Some(DailyResult { tally, is_on_time, .. }) = today.record.result(day) else {
        let remark = if day == today.day {
            say!("label-same-for-everyone")
        } else {
            say!("label-counts-as-assisted")
        };
        return row.lead(Lead::Icon(Icon::Calendar)).value(say!("label-not-played")).detail(remark);
    };
    let mut details =
        Vec::from_iter(tally.tile.map(|tile| say!("message-tile-is", tile = TileName(tile))));
    details.push(Moves(tally.moves).to_string());
    if !is_on_time && day < today.day {
        details.push(say!("label-played-late"));
    } else if !is_on_time || tally.unassisted_score < tally.score {
        details.push(say!("label-assisted"));
    }
    Row {
        details,
        ..row.lead(tally.tile.map_or(Lead::None, Lead::Tile)).value(Points(tally.score))
    }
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
        Button::new(label, Command::Confirm).main(),
        Button::new(say!("label-later"), choose(later)).enabled_if(later > day),
    ]
}
