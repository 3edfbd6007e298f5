//! The keyboard's focus: where it can stop among a screen's parts, and what keys do there.

use std::collections::BTreeSet;

use game2048_core::Direction;

use super::{Body, Button, Calendar, Choice, Control, Focus, List, Part, Slider};
use crate::{Command, Edit, Field, Key, ScreenName};

/// How many stops PageDown moves the focus by.
const PAGE_STEP: usize = 5;

/// The kind of item at a stop.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// An item that only informs. It takes the focus so that keys can scroll to it.
    Passive,
    Link(Command),
    /// A button, which shares its line with the other buttons of its part.
    Button(Command),
    /// A switch or a [`Choice`].
    Choice(Stepper),
    Slider(Stepper),
    /// A calendar, with the command for the day that each arrow leads to, in the order of
    /// [`Direction::ALL`].
    Calendar([Option<Command>; 4]),
    Text,
}

/// A value that Left and Right step through.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stepper {
    field: Field,
    position: usize,
    last: usize,
}

impl Stepper {
    fn step(self, by: isize) -> Option<Command> {
        let position = self.position.checked_add_signed(by).filter(|&to| to <= self.last)?;
        Some(Command::Set(self.field, position))
    }
}

impl Kind {
    fn of_choice<T>(choice: &Choice<T>) -> Kind {
        let last = choice.options.len().saturating_sub(1);
        Kind::Choice(Stepper { field: choice.field, position: choice.chosen, last })
    }

    fn of_slider(&Slider { field, position, last, .. }: &Slider) -> Kind {
        Kind::Slider(Stepper { field, position, last })
    }

    fn of_calendar(calendar: &Calendar) -> Kind {
        let week = Calendar::WEEK as isize;
        Kind::Calendar(Direction::ALL.map(|direction| {
            let step = match direction {
                Direction::Up => -week,
                Direction::Down => week,
                Direction::Left => -1,
                Direction::Right => 1,
            };
            calendar.days.get(calendar.chosen.checked_add_signed(step)?)?.command
        }))
    }

    fn of_control(control: &Control) -> Kind {
        match control {
            Control::None | Control::Progress(_) => Kind::Passive,
            Control::Link(command) => Kind::Link(*command),
            Control::Switch(field, state) => {
                Kind::Choice(Stepper { field: *field, position: state.position(), last: 1 })
            }
            Control::Choice(choice) => Kind::of_choice(choice),
            Control::Slider(slider) => Kind::of_slider(slider),
            Control::Text(_) => Kind::Text,
        }
    }

    /// The command that Space sends.
    fn pressed(self) -> Option<Command> {
        match self {
            Kind::Link(command) | Kind::Button(command) => Some(command),
            Kind::Choice(stepper) => stepper.step(1).or(Some(Command::Set(stepper.field, 0))),
            Kind::Passive | Kind::Slider(_) | Kind::Calendar(_) | Kind::Text => None,
        }
    }

    fn sends(self, command: Command) -> bool {
        match (self, command) {
            (Kind::Link(own) | Kind::Button(own), _) => own == command,
            (Kind::Choice(stepper) | Kind::Slider(stepper), Command::Set(field, _)) => {
                stepper.field == field
            }
            (Kind::Calendar(days), Command::Set(field, _)) => {
                days.iter().any(|day| matches!(day, Some(Command::Set(own, _)) if *own == field))
            }
            (Kind::Text, Command::Keypad) => true,
            _ => false,
        }
    }
}

/// The items of `part` that take the focus, each with its index. Of a list, only those are given
/// that one key can reach from either end, or from the item `near`.
fn items(part: &Part, near: usize) -> Vec<(usize, Kind)> {
    let one = |kind| vec![(0, kind)];
    match part {
        Part::Group(group) => {
            group.rows.iter().map(|row| Kind::of_control(&row.control)).enumerate().collect()
        }
        Part::List(list) => list_items(list, near),
        Part::Buttons(buttons) => button_items(buttons),
        Part::Cards(cards) => one(Kind::of_choice(cards)),
        Part::Choice(choice) => one(Kind::of_choice(choice)),
        Part::Slider(slider) => one(Kind::of_slider(slider)),
        Part::Tabs(tabs) => one(Kind::of_choice(tabs)),
        Part::Chart(_) | Part::Comparison(_) => one(Kind::Passive),
        Part::Calendar(calendar) => one(Kind::of_calendar(calendar)),
        Part::Code(code) => match code.on_click {
            Some(command) => one(Kind::Link(command)),
            None => (0..code.chunks()).map(|chunk| (chunk, Kind::Passive)).collect(),
        },
        _ => Vec::new(),
    }
}

fn list_items(list: &List, near: usize) -> Vec<(usize, Kind)> {
    let round =
        |middle: usize| middle.saturating_sub(PAGE_STEP)..list.length.min(middle + PAGE_STEP + 1);
    let indices = BTreeSet::from_iter([0, near, list.length].into_iter().flat_map(round));
    indices.into_iter().map(|index| (index, Kind::Link(list.command(index)))).collect()
}

fn button_items(buttons: &[Button]) -> Vec<(usize, Kind)> {
    let item = |(index, button): (usize, &Button)| Some((index, Kind::Button(button.command?)));
    buttons.iter().enumerate().filter_map(item).collect()
}

/// The command of the button that is marked as the main one.
fn main_button(parts: &[Part]) -> Option<Command> {
    parts.iter().find_map(|part| match part {
        Part::Buttons(buttons) => buttons.iter().find(|button| button.is_main)?.command,
        _ => None,
    })
}

pub fn takes_focus(part: &Part) -> bool {
    !items(part, 0).is_empty()
}

/// The place of whatever sends `command` in `body`.
pub fn place_of(command: Command, body: &Body) -> Option<Focus> {
    if let Body::Page(page) = body {
        for (part, content) in page.parts.iter().enumerate() {
            if let Part::List(list) = content
                && let Some(item) = list.index_of(command)
            {
                return Some(Focus { part, item });
            }
        }
    }
    Stops::of(body, None).place_of(command)
}

/// The places that can take the focus on one screen, in order, and the one that has it.
pub struct Stops {
    stops: Vec<(Focus, Kind)>,
    /// The index of the stop that has the focus, if there is any stop.
    current: Option<usize>,
    main: Option<Command>,
}

impl Stops {
    /// The stops of `body`, with the focus as near to `wanted` as it can be. With `None`, the focus
    /// is on a page's list or else at its top, or on a toolbar's main button.
    pub fn of(body: &Body, wanted: Option<Focus>) -> Stops {
        let mut stops = Vec::new();
        let mut add = |part, items: Vec<(usize, Kind)>| {
            stops.extend(items.into_iter().map(|(item, kind)| (Focus { part, item }, kind)));
        };
        let (wanted, main) = match body {
            Body::Page(page) => {
                // A list is what its page is for, so the focus starts there.
                let list = page.parts.iter().position(|part| matches!(part, Part::List(_)));
                let wanted = wanted.unwrap_or(Focus { part: list.unwrap_or(0), item: 0 });
                for (index, part) in page.parts.iter().enumerate() {
                    add(index, items(part, wanted.item));
                }
                (wanted, main_button(&page.parts))
            }
            Body::Game(view) => {
                if view.is_asking {
                    add(0, button_items(&view.toolbar));
                }
                let item = view.toolbar.iter().position(|button| button.is_main).unwrap_or(0);
                (wanted.unwrap_or(Focus { part: 0, item }), None)
            }
        };
        let at_or_after = stops.partition_point(|&(place, _)| place < wanted);
        let current = stops.len().checked_sub(1).map(|last| at_or_after.min(last));
        Stops { stops, current, main }
    }

    pub fn focus(&self) -> Option<Focus> {
        Some(self.stops[self.current?].0)
    }

    fn place_of(&self, command: Command) -> Option<Focus> {
        self.stops.iter().find(|(_, kind)| kind.sends(command)).map(|&(place, _)| place)
    }

    /// The command for `key`. `bound` is the command that the player's bindings give that key.
    pub fn command(&self, key: Key, bound: Option<Command>) -> Option<Command> {
        let is_back = matches!(bound, Some(Command::Open(ScreenName::Menu | ScreenName::Help)));
        let anywhere = match bound {
            Some(command) if self.place_of(command).is_some() => bound,
            _ if is_back || key == Key::Backspace => Some(Command::Back),
            Some(Command::Quit | Command::ToggleMute | Command::ToggleFullScreen) => bound,
            _ => None,
        };
        let Some(index) = self.current else { return anywhere };
        let (_, kind) = self.stops[index];
        if let Some(edit) = edit(key).filter(|_| kind == Kind::Text) {
            return Some(Command::Edit(edit));
        }
        let last = self.stops.len() - 1;
        let focus_on = |index: usize| Some(Command::Focus(self.stops[index.min(last)].0));
        match (key, bound) {
            (Key::Enter, _) if matches!(kind, Kind::Link(_) | Kind::Button(_)) => kind.pressed(),
            (Key::Enter, _) => self.main.or(kind.pressed()),
            (_, Some(Command::Move(direction))) => self.arrow(index, direction),
            (Key::Char(' '), _) => kind.pressed().or(self.main),
            (Key::Tab, _) => focus_on(if index == last { 0 } else { index + 1 }),
            (Key::BackTab, _) => focus_on(index.checked_sub(1).unwrap_or(last)),
            (Key::PageUp, _) => focus_on(index.saturating_sub(PAGE_STEP)),
            (Key::PageDown, _) => focus_on(index + PAGE_STEP),
            (Key::Home, _) => focus_on(0),
            (Key::End, _) => focus_on(last),
            _ => anywhere,
        }
    }

    /// The command for an arrow key at the stop `index`. Up and Down go to the next line. Left and
    /// Right go along the line, or change its value.
    fn arrow(&self, index: usize, direction: Direction) -> Option<Command> {
        let (here, kind) = self.stops[index];
        if let Kind::Calendar(days) = kind
            && let Some(day) = days[direction as usize]
        {
            return Some(day);
        }
        let is_beside = |place: Focus| matches!(kind, Kind::Button(_)) && place.part == here.part;
        let mut earlier = self.stops[..index].iter().rev().map(|&(place, _)| place);
        let mut later = self.stops[index + 1..].iter().map(|&(place, _)| place);
        let place = match (direction, kind) {
            (Direction::Left, Kind::Choice(stepper) | Kind::Slider(stepper)) => {
                return stepper.step(-1);
            }
            (Direction::Right, Kind::Choice(stepper) | Kind::Slider(stepper)) => {
                return stepper.step(1);
            }
            (Direction::Left, _) => earlier.next().filter(|&place| is_beside(place)),
            (Direction::Right, _) => later.next().filter(|&place| is_beside(place)),
            (Direction::Up, _) => earlier.find(|&place| !is_beside(place)),
            (Direction::Down, _) => later.find(|&place| !is_beside(place)),
        };
        place.map(Command::Focus)
    }
}

/// What `key` does in any text field. The screen decides which characters its field takes.
fn edit(key: Key) -> Option<Edit> {
    Some(match key {
        Key::Backspace => Edit::Backspace,
        Key::Delete => Edit::Delete,
        Key::Ctrl('u') => Edit::Clear,
        Key::Arrow(Direction::Left) => Edit::Left,
        Key::Arrow(Direction::Right) => Edit::Right,
        Key::Home => Edit::Home,
        Key::End => Edit::End,
        _ => return None,
    })
}
