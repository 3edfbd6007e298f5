//! A scene as a list of named things, for a screen reader.

use game2048_assets::{headed, list, say};
use game2048_core::{Board, Direction};
use game2048_profile::settings::Switch;

use crate::{
    Command, Field,
    input::focus::takes_focus,
    scene::{
        BoardView, Body, Button, Calendar, Choice, Control, Focus, GameView, Icon, Lead, Part,
        Pill, Played, Row, Scene, Slider, TextField, Title,
    },
    words::{self, TileName, spoken},
};

/// One thing to read, or to work.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// What it is called, or what it says.
    pub name: String,
    /// What it is.
    pub role: Role,
    /// What a click does. A button with none is disabled.
    pub command: Option<Command>,
    /// Where the app's focus is while it has it.
    pub place: Option<Focus>,
    /// Whether the app's keys act on it.
    pub has_focus: bool,
}

/// What an [`Item`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// The screen's.
    Title,
    /// That of a group.
    Heading,
    /// It only informs.
    Text,
    /// It gives its command.
    Button,
    /// On or off.
    Switch(Switch),
    /// One of several, and whether it is the one chosen.
    Option(Switch),
    /// An amount, and how it reads.
    Slider(Slider, String),
    /// Something typed.
    Field(TextField),
}

/// Everything in `scene`, in reading order.
pub fn of(scene: &Scene) -> Vec<Item> {
    let mut outline = Outline { items: Vec::new(), place: None, focus: scene.focus };
    match &scene.body {
        Body::Game(view) => outline.game(view),
        Body::Page(page) => {
            outline.title_with_way_back(&page.title);
            outline.text(list(&page.remarks));
            outline.focusable_parts(&page.parts);
        }
    }
    if let Some(notice) = &scene.notice {
        outline.button(notice, Command::Dismiss);
    }
    outline.items
}

struct Outline {
    items: Vec<Item>,
    /// Of the item being added.
    place: Option<Focus>,
    focus: Option<Focus>,
}

/// The `phrases` that are not empty, with commas between them.
fn joined<'a>(phrases: impl IntoIterator<Item = &'a String>) -> String {
    list(phrases.into_iter().filter(|phrase| !phrase.is_empty()))
}

fn move_name(direction: Direction) -> String {
    let label = match direction {
        Direction::Up => say!("label-move-up"),
        Direction::Down => say!("label-move-down"),
        Direction::Left => say!("label-move-left"),
        Direction::Right => say!("label-move-right"),
    };
    label.to_string()
}

fn pill_name(pill: &Pill) -> String {
    match pill.icon {
        Some(Icon::Arrow(direction)) => joined([&move_name(direction), &pill.text]),
        _ => pill.text.clone(),
    }
}

impl Outline {
    fn add(&mut self, name: impl ToString, role: Role, command: Option<Command>) {
        // Of a choice, only the chosen option stands for its place.
        let place = self.place.filter(|_| role != Role::Option(Switch::Off));
        let has_focus = place.is_some() && place == self.focus;
        self.items.push(Item { name: name.to_string(), role, command, place, has_focus });
    }

    fn text(&mut self, text: String) {
        if !text.is_empty() {
            self.add(text, Role::Text, None);
        }
    }

    fn heading(&mut self, text: &str) {
        let place = self.place.take();
        if !text.is_empty() {
            self.add(text, Role::Heading, None);
        }
        self.place = place;
    }

    fn button(&mut self, name: impl ToString, command: Command) {
        self.add(name, Role::Button, Some(command));
    }

    fn slider(&mut self, name: impl ToString, slider: &Slider, value: String) {
        self.add(name, Role::Slider(slider.clone(), value), None);
    }

    fn option(&mut self, name: String, is_chosen: bool, command: Command) {
        self.add(name, Role::Option(is_chosen.into()), Some(command));
    }

    fn options(&mut self, names: impl Iterator<Item = String>, field: Field, chosen: usize) {
        for (position, name) in names.enumerate() {
            self.option(name, position == chosen, Command::Set(field, position));
        }
    }

    fn title_with_way_back(&mut self, title: &str) {
        self.add(title, Role::Title, None);
        self.button(say!("label-back"), Command::Back);
    }

    fn game(&mut self, view: &GameView) {
        match &view.title {
            Title::Logo => self.add(words::LOGO, Role::Title, None),
            Title::Back(title) => self.title_with_way_back(title),
        }
        view.scores.iter().for_each(|score| self.text(headed(&score.label, &score.value)));
        self.text(format!("{} {}", view.progress.label, view.progress.value));
        self.text(pill_name(&view.badge));
        self.board(&view.board);
        if view.title == Title::Logo {
            // A screen reader takes swipes for itself.
            for direction in Direction::ALL {
                self.button(move_name(direction), Command::Move(direction));
            }
        }
        for edge in &view.edges {
            let role = if edge.command.is_some() { Role::Button } else { Role::Text };
            self.add(pill_name(&edge.pill), role, edge.command);
        }
        if let Some(sheet) = &view.sheet {
            self.heading(&sheet.title);
            self.text(list(&sheet.notes));
            match view.toolbar.is_empty() {
                true => self.focusable_parts(&sheet.parts),
                false => sheet.parts.iter().for_each(|part| self.part(part)),
            }
        }
        self.buttons(&view.toolbar);
        view.aside.iter().for_each(|part| self.part(part));
    }

    fn board(&mut self, view: &BoardView) {
        self.rows_of(view.settled);
        for &cell in &view.pickable {
            let has_focus = view.cursor == Some(cell);
            self.option(spoken::cell(view.settled, cell), has_focus, Command::Cell(cell));
            self.items.last_mut().into_iter().for_each(|item| item.has_focus = has_focus);
        }
    }

    fn rows_of(&mut self, board: Board) {
        (1..=board.size().rows()).for_each(|number| self.text(spoken::row(board, number)));
    }

    fn focusable_parts(&mut self, parts: &[Part]) {
        for (index, part) in parts.iter().enumerate() {
            self.place = takes_focus(part).then_some(Focus { part: index, item: 0 });
            self.part(part);
        }
        self.place = None;
    }

    /// Adds each of a part's rows or buttons at its own place.
    fn each<T>(&mut self, items: &[T], add: impl Fn(&mut Outline, &T)) {
        for (item, content) in items.iter().enumerate() {
            self.place = self.place.map(|place| Focus { item, ..place });
            add(self, content);
        }
    }

    fn buttons(&mut self, buttons: &[Button]) {
        self.each(buttons, |outline, button| {
            outline.add(&button.label, Role::Button, button.command);
        });
    }

    fn part(&mut self, part: &Part) {
        match part {
            Part::Text(text) | Part::Prompt(_, text) | Part::Merge(text) => self.text(text.clone()),
            Part::Code(code) => self.text(code.0.to_string()),
            Part::Group(group) => {
                self.heading(&group.title);
                self.each(&group.rows, Outline::row);
            }
            Part::Cards(cards) => {
                let names = cards.cards.iter().map(|card| joined([&card.title, &card.note]));
                self.options(names, cards.field, cards.chosen);
            }
            Part::Choice(Choice { field, options, chosen }) => {
                self.options(options.iter().cloned(), *field, *chosen);
            }
            Part::Tabs(tabs) => {
                self.options(
                    tabs.tabs.iter().map(|tab| joined(&tab.long)),
                    tabs.field,
                    tabs.chosen,
                );
            }
            Part::Slider(slider) => {
                self.slider(say!("label-move"), slider, slider.position.to_string())
            }
            Part::Figures(figures) => {
                figures.iter().for_each(|figure| self.text(headed(&figure.label, &figure.value)));
            }
            Part::Odds(odds) | Part::OddsLine(odds) => {
                self.text(headed(&odds.title, list(odds.brief().iter().map(pill_name))));
            }
            Part::Comparison(comparison) => {
                self.heading(&comparison.headline);
                self.text(comparison.text.clone());
                for exhibit in &comparison.boards {
                    let played = exhibit.pill.as_ref().map(pill_name).unwrap_or_default();
                    self.text(joined([&exhibit.caption, &played]));
                    self.rows_of(exhibit.board);
                }
            }
            Part::Palette(tiles) => {
                tiles.iter().for_each(|&(tile, command)| self.button(spoken::tile(tile), command));
            }
            // Its figures and its mistakes stand beside it in words.
            Part::Chart(chart) => self.text(chart.title.clone()),
            Part::Calendar(calendar) => self.calendar(calendar),
            Part::Buttons(buttons) => self.buttons(buttons),
        }
    }

    fn row(&mut self, row: &Row) {
        let rank = if let Lead::Rank(rank) = row.lead { rank.to_string() } else { String::new() };
        let words = [&rank, &row.label].into_iter().chain(&row.details);
        let whole = joined(words.chain([&row.value]).chain(&row.keys));
        let command = row.control.command();
        match &row.control {
            Control::None => self.text(whole),
            Control::Progress(percent) => self.text(headed(whole, percent)),
            Control::Link(_) => self.add(whole, Role::Button, command),
            Control::Switch(_, state) => self.add(whole, Role::Switch(*state), command),
            Control::Slider(slider) => self.slider(&row.label, slider, row.value.clone()),
            Control::Text(field) => self.add(whole, Role::Field(field.clone()), command),
            Control::Choice(Choice { field, options, chosen }) => {
                self.options(options.iter().map(|option| headed(&whole, option)), *field, *chosen);
            }
        }
    }

    fn calendar(&mut self, calendar: &Calendar) {
        let Some(chosen) = calendar.chosen else {
            let command = calendar.days.last().map(|day| day.command);
            return self.add(&calendar.title, Role::Button, command);
        };
        self.heading(&calendar.title);
        for (index, day) in calendar.days.iter().enumerate() {
            let best = |tile| say!("message-tile-is", tile = TileName(tile));
            let played = match day.played {
                Played::Not => say!("label-not-played"),
                Played::OnTime(tile) => best(tile),
                Played::Late(tile) => list([best(tile), say!("label-played-late")]),
            };
            self.option(headed(&day.label, played), index == chosen, day.command);
        }
    }
}
