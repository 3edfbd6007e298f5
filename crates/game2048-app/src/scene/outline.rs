//! A scene as a flat list of named items, for a screen reader.

use std::collections::BTreeSet;

use game2048_assets::{headed, list, say};
use game2048_core::{Board, Direction};
use game2048_profile::settings::Switch;

use super::{
    Badge, BoardView, Body, Button, Calendar, Choice, Control, Focus, GameView, Icon, Leading,
    List, Part, Pill, Played, Row, Scene, Slider, TextField, Title, focus::takes_focus,
};
use crate::{
    Command,
    words::{self, TileName, spoken},
};

/// One thing to read or to operate.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub name: String,
    pub role: Role,
    /// The command that a click sends. A button without one is disabled.
    pub command: Option<Command>,
    /// The stop of the app's focus that this item stands for, if any.
    pub place: Option<Focus>,
    /// Whether keys act on this item now.
    pub has_focus: bool,
}

/// An [`Item`]'s role, in the sense of ARIA.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// The title of the screen.
    Title,
    /// The title of a sheet or of a part.
    Heading,
    Text,
    /// The row of a board with this index, from 0.
    BoardRow(Board, usize),
    /// A move's grade that is not also a button for the move.
    Grade(Direction),
    Button,
    Switch(Switch),
    /// One option of several, and whether it is the chosen one.
    Option(Switch),
    /// A slider, and its value in words.
    Slider(Slider, String),
    Field(TextField),
    /// A code or a link, which the player can select.
    Code,
}

/// Everything in `scene`, in reading order. Of a [`List`], that is the rows round the focus, and
/// those whose commands are `in_view`.
pub fn of(scene: &Scene, in_view: &[Command]) -> Vec<Item> {
    let mut outline = Outline { items: Vec::new(), place: None, focus: scene.focus, in_view };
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

struct Outline<'a> {
    items: Vec<Item>,
    /// The stop of the focus for the item that is being added.
    place: Option<Focus>,
    focus: Option<Focus>,
    in_view: &'a [Command],
}

/// The `phrases` that are not empty, with commas between them.
fn joined<'a>(phrases: impl IntoIterator<Item = &'a String>) -> String {
    list(phrases.into_iter().filter(|phrase| !phrase.is_empty()))
}

fn move_name(direction: Direction) -> String {
    match direction {
        Direction::Up => say!("label-move-up"),
        Direction::Down => say!("label-move-down"),
        Direction::Left => say!("label-move-left"),
        Direction::Right => say!("label-move-right"),
    }
}

fn pill_name(pill: &Pill) -> String {
    match pill.icon {
        Some(Icon::Arrow(direction)) => joined([&move_name(direction), &pill.text]),
        _ => pill.text.clone(),
    }
}

impl Outline<'_> {
    fn add(&mut self, name: impl ToString, role: Role, command: Option<Command>) {
        // A choice is one stop of the focus, and its chosen option stands for that stop.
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

    fn choice<T>(&mut self, choice: &Choice<T>, name: impl Fn(&T) -> String) {
        for item in choice.items() {
            self.option(name(item.option), item.is_chosen, item.command);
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
        for score in &view.scores {
            self.text(headed(&score.label, &score.value));
        }
        self.text(format!("{} {}", view.progress.label, view.progress.value));
        if let Some(clock) = &view.clock {
            self.text(list([&clock.time, &clock.pace]));
        }
        if let Some(Badge { pill, command }) = &view.badge {
            let role = if command.is_some() { Role::Button } else { Role::Text };
            self.add(pill_name(pill), role, *command);
        }
        self.board(&view.board);
        if view.takes_swipes {
            // A screen reader keeps swipes for itself, so the moves need buttons.
            for direction in Direction::ALL {
                self.button(move_name(direction), Command::Move(direction));
            }
        }
        for edge in &view.edges {
            let role =
                if edge.command.is_some() { Role::Button } else { Role::Grade(edge.direction) };
            self.add(pill_name(&edge.pill), role, edge.command);
        }
        if let Some(sheet) = &view.sheet {
            self.heading(&sheet.title);
            self.text(list(sheet.phrases()));
            self.each(&sheet.parts, Outline::part);
        }
        self.place = view.is_asking.then(Focus::default);
        self.buttons(&view.toolbar);
        self.place = None;
        self.each(&view.side_parts, Outline::part);
    }

    fn board(&mut self, view: &BoardView) {
        self.rows_of(view.settled);
        for &cell in &view.pickable {
            let has_focus = view.cursor == Some(cell);
            self.option(spoken::cell(view.settled, cell), has_focus, Command::Cell(cell));
            if let Some(item) = self.items.last_mut() {
                item.has_focus = has_focus;
            }
        }
    }

    fn rows_of(&mut self, board: Board) {
        for row in 0..board.size().rows() {
            self.add(spoken::row(board, row + 1), Role::BoardRow(board, row), None);
        }
    }

    fn focusable_parts(&mut self, parts: &[Part]) {
        for (index, part) in parts.iter().enumerate() {
            self.place = takes_focus(part).then_some(Focus { part: index, item: 0 });
            self.part(part);
        }
        self.place = None;
    }

    /// Adds each of `items`, and numbers their stops of the focus if they have any.
    fn each<T>(&mut self, items: &[T], add: impl Fn(&mut Self, &T)) {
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
            Part::Text(paragraph) => self.text(paragraph.text.clone()),
            Part::Code(code) => self.add(&code.text, Role::Code, code.on_click),
            Part::List(list) => self.list(list),
            Part::Group(group) => {
                self.heading(&group.title);
                self.each(&group.rows, Outline::row);
            }
            Part::Choice(choice) => self.choice(choice, String::clone),
            Part::Tabs(tabs) => self.choice(tabs, |tab| joined([&tab.title, &tab.note])),
            Part::Cards(cards) => self.choice(cards, |card| joined([&card.title, &card.note])),
            Part::Slider(slider) => {
                self.slider(say!("label-move"), slider, slider.position.to_string())
            }
            Part::Figures(figures) => {
                for figure in figures {
                    self.text(headed(&figure.label, &figure.value));
                }
            }
            Part::Splits(lines) => {
                for line in lines {
                    let gap = line.gap.as_ref().map(pill_name).unwrap_or_default();
                    self.text(headed(
                        TileName(line.tile),
                        joined([&line.time, &gap, &line.best_in_words()]),
                    ));
                }
            }
            Part::Odds(odds) => {
                self.text(headed(&odds.title, list(odds.brief().iter().map(pill_name))));
            }
            Part::Comparison(comparison) => {
                self.add(&comparison.headline, Role::Heading, None);
                self.place = None;
                self.text(comparison.text.clone());
                for captioned in &comparison.boards {
                    let played = captioned.pill.as_ref().map(pill_name).unwrap_or_default();
                    self.text(joined([&captioned.caption, &played]));
                    self.rows_of(captioned.board);
                }
            }
            Part::TilePicker(tiles) => {
                for &(tile, command) in tiles {
                    self.button(spoken::tile(tile), command);
                }
            }
            // Other parts give a chart's figures and mistakes in words.
            Part::Chart(chart) => self.text(chart.title.clone()),
            Part::Calendar(calendar) => self.calendar(calendar),
            Part::Buttons(buttons) => self.buttons(buttons),
        }
    }

    fn list(&mut self, list: &List) {
        // A reader who steps onto a row moves the focus there, which brings the next rows.
        let focused =
            self.place.and_then(|place| Focus::item_in(self.focus, place.part)).unwrap_or(0);
        let mut indices =
            BTreeSet::from_iter(focused.saturating_sub(1)..list.length.min(focused + 2));
        indices.extend(self.in_view.iter().filter_map(|&command| list.index_of(command)));
        for item in indices {
            self.place = self.place.map(|place| Focus { item, ..place });
            self.row(&list.row(item));
        }
    }

    fn row(&mut self, row: &Row) {
        let rank =
            if let Leading::Rank(rank) = row.leading { rank.to_string() } else { String::new() };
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
            Control::Choice(choice) => self.choice(choice, |option| headed(&whole, option)),
        }
    }

    fn calendar(&mut self, calendar: &Calendar) {
        self.heading(&calendar.title);
        for (index, day) in calendar.days.iter().enumerate() {
            let Some(command) = day.command else { continue };
            let best = |tile| say!("message-tile-is", tile = TileName(tile));
            let played = match day.played {
                Played::Not => say!("label-not-played"),
                Played::OnTime(tile) => best(tile),
                Played::Late(tile) => list([best(tile), say!("label-played-late")]),
            };
            self.option(headed(&day.label, played), index == calendar.chosen, command);
        }
    }
}
