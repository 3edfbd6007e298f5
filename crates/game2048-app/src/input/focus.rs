//! The focus: where it can stop among a screen's parts, and what keys do there.

use game2048_core::Direction;

use crate::{
    Command, Edit, Field, Key, ScreenName,
    scene::{Body, Calendar, Choice, Control, Focus, Part, Slider},
};

/// How many stops PageDown moves the focus by.
const LEAP: isize = 5;

/// What has the focus at a stop.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// Something that only informs. It takes the focus so that keys can scroll to it.
    Still,
    Link(Command),
    /// It shares its line with the other buttons of its part.
    Button(Command),
    /// A switch, segments or cards.
    Choice(Dial),
    Slider(Dial),
    /// What chooses the day that each arrow leads to, in the order of [`Direction::ALL`].
    Calendar([Option<Command>; 4]),
    Text,
}

/// A value that left and right step through.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Dial {
    field: Field,
    position: usize,
    last: usize,
}

impl Dial {
    fn step(self, by: isize) -> Option<Command> {
        let position = self.position.checked_add_signed(by).filter(|&to| to <= self.last)?;
        Some(Command::Set(self.field, position))
    }
}

impl Kind {
    fn among(field: Field, position: usize, count: usize) -> Kind {
        Kind::Choice(Dial { field, position, last: count.saturating_sub(1) })
    }

    fn of_choice(choice: &Choice) -> Kind {
        Kind::among(choice.field, choice.chosen, choice.options.len())
    }

    fn of_slider(&Slider { field, position, last, .. }: &Slider) -> Kind {
        Kind::Slider(Dial { field, position, last })
    }

    fn of_calendar(calendar: &Calendar) -> Option<Kind> {
        let Some(chosen) = calendar.chosen else {
            return Some(Kind::Link(calendar.days.last()?.command));
        };
        let week = Calendar::WEEK as isize;
        Some(Kind::Calendar(Direction::ALL.map(|direction| {
            let step = match direction {
                Direction::Up => -week,
                Direction::Down => week,
                Direction::Left => -1,
                Direction::Right => 1,
            };
            Some(calendar.days.get(chosen.checked_add_signed(step)?)?.command)
        })))
    }

    fn of_control(control: &Control) -> Kind {
        match control {
            Control::None | Control::Progress(_) => Kind::Still,
            Control::Link(command) => Kind::Link(*command),
            Control::Switch(field, state) => Kind::among(*field, state.position(), 2),
            Control::Choice(choice) => Kind::of_choice(choice),
            Control::Slider(slider) => Kind::of_slider(slider),
            Control::Text(_) => Kind::Text,
        }
    }

    /// What Space does.
    fn pressed(self) -> Option<Command> {
        match self {
            Kind::Link(command) | Kind::Button(command) => Some(command),
            Kind::Choice(dial) => dial.step(1).or(Some(Command::Set(dial.field, 0))),
            Kind::Still | Kind::Slider(_) | Kind::Calendar(_) | Kind::Text => None,
        }
    }

    fn gives(self, command: Command) -> bool {
        match (self, command) {
            (Kind::Link(own) | Kind::Button(own), _) => own == command,
            (Kind::Choice(dial) | Kind::Slider(dial), Command::Set(field, _)) => {
                dial.field == field
            }
            (Kind::Calendar(_), Command::Set(..)) | (Kind::Text, Command::Keypad) => true,
            _ => false,
        }
    }
}

/// For each item of `part`, its kind if it takes the focus.
fn kinds(part: &Part) -> Vec<Option<Kind>> {
    match part {
        Part::Group(group) => {
            group.rows.iter().map(|row| Some(Kind::of_control(&row.control))).collect()
        }
        Part::Buttons(buttons) => {
            buttons.iter().map(|button| button.command.map(Kind::Button)).collect()
        }
        Part::Cards(cards) => vec![Some(Kind::among(cards.field, cards.chosen, cards.cards.len()))],
        Part::Choice(choice) => vec![Some(Kind::of_choice(choice))],
        Part::Slider(slider) => vec![Some(Kind::of_slider(slider))],
        Part::Tabs(tabs) => vec![Some(Kind::among(tabs.field, tabs.chosen, tabs.tabs.len()))],
        Part::Chart(_) => vec![Some(Kind::Still)],
        Part::Calendar(calendar) => vec![Kind::of_calendar(calendar)],
        Part::Code(code) => vec![Some(Kind::Still); code.stretches()],
        Part::Text(_)
        | Part::Prompt(..)
        | Part::Figures(_)
        | Part::Merge(_)
        | Part::Odds(_)
        | Part::OddsLine(_)
        | Part::Comparison(_)
        | Part::Palette(_) => Vec::new(),
    }
}

pub fn takes_focus(part: &Part) -> bool {
    kinds(part).iter().any(Option::is_some)
}

/// Every place that can take the focus on one screen, in order.
pub struct Stops {
    stops: Vec<(Focus, Kind)>,
    main: Option<Command>,
}

impl Stops {
    pub fn of(body: &Body) -> Stops {
        let mut stops = Vec::new();
        for (part, content) in body.focusable_parts().iter().enumerate() {
            let items = kinds(content).into_iter().enumerate();
            stops.extend(items.filter_map(|(item, kind)| Some((Focus { part, item }, kind?))));
        }
        let main = match body {
            Body::Page(page) => page.main,
            Body::Game(_) => None,
        };
        Stops { stops, main }
    }

    /// The first stop at or after `wanted`, or else the last.
    fn index(&self, wanted: Focus) -> Option<usize> {
        let last = self.stops.len().checked_sub(1)?;
        Some(self.stops.partition_point(|&(place, _)| place < wanted).min(last))
    }

    /// Where the focus is, if it is `wanted` at a place that may have gone.
    pub fn settle(&self, wanted: Focus) -> Option<Focus> {
        Some(self.stops[self.index(wanted)?].0)
    }

    /// The stop that gives `command`.
    pub fn place_of(&self, command: Command) -> Option<Focus> {
        self.stops.iter().find(|(_, kind)| kind.gives(command)).map(|&(place, _)| place)
    }

    /// What `key` does with the focus at `focus`, given what it is `bound` to.
    pub fn command(&self, focus: Focus, key: Key, bound: Option<Command>) -> Option<Command> {
        let is_back = matches!(bound, Some(Command::Open(ScreenName::Menu | ScreenName::Help)));
        let anywhere = match bound {
            Some(command) if self.place_of(command).is_some() => bound,
            _ if is_back || key == Key::Backspace => Some(Command::Back),
            Some(Command::Quit | Command::ToggleMute | Command::ToggleFullScreen) => bound,
            _ => None,
        };
        let Some(index) = self.index(focus) else { return anywhere };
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
            (Key::PageUp, _) => focus_on(index.saturating_add_signed(-LEAP)),
            (Key::PageDown, _) => focus_on(index.saturating_add_signed(LEAP)),
            (Key::Home, _) => focus_on(0),
            (Key::End, _) => focus_on(last),
            _ => anywhere,
        }
    }

    /// Up and down go to the next line. Left and right go along this one, or change its value.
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
            (Direction::Left, Kind::Choice(dial) | Kind::Slider(dial)) => return dial.step(-1),
            (Direction::Right, Kind::Choice(dial) | Kind::Slider(dial)) => return dial.step(1),
            (Direction::Left, _) => earlier.next().filter(|&place| is_beside(place)),
            (Direction::Right, _) => later.next().filter(|&place| is_beside(place)),
            (Direction::Up, _) => earlier.find(|&place| !is_beside(place)),
            (Direction::Down, _) => later.find(|&place| !is_beside(place)),
        };
        place.map(Command::Focus)
    }
}

/// What `key` does in any text field. Which characters one takes is its screen's to say.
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
