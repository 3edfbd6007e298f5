//! How each part is drawn, and how many rows it takes.

mod buttons;
mod calendar;
mod cards;
mod chart;
mod code;
mod comparison;
mod controls;
mod group;
mod odds;
mod palette;

use game2048_app::scene::{Choice, Figure, Icon, Part};
use game2048_core::{Direction, Tile};

use super::{Pen, wrapped};
use crate::canvas::{Area, Look, width};
pub use buttons::pill_width;

/// Three tiles and an arrow, with a space after each.
const MERGE: i32 = 3 * 4 + 2;

/// The longest line of a prompt.
const PROMPT: i32 = 44;

/// One narrow character that most fonts have.
fn sign(icon: Icon) -> &'static str {
    match icon {
        Icon::Alert | Icon::Exclamation => "!",
        Icon::Arrow(direction) => game2048_app::words::arrow(direction),
        Icon::Back => "‹",
        Icon::Bars => "▟",
        Icon::Bin | Icon::Power => "×",
        Icon::Bulb => "☼",
        Icon::Calendar | Icon::Clipboard => "▤",
        Icon::Erase | Icon::StepBack | Icon::Undo => "«",
        Icon::Export => "↑",
        Icon::Flag | Icon::Pencil => "*",
        Icon::Forward => "›",
        Icon::Gauge | Icon::Graph => "≈",
        Icon::Grid => "▦",
        Icon::Folder | Icon::Keyboard => "▭",
        Icon::Menu | Icon::Sliders => "≡",
        Icon::Pause => "‖",
        Icon::Person | Icon::Robot => "◆",
        Icon::Play => "►",
        Icon::Plus => "+",
        Icon::Question => "i",
        Icon::Redo | Icon::StepOn => "»",
    }
}

impl Pen<'_> {
    pub fn part_height(&self, part: &Part, columns: i32) -> i32 {
        match part {
            Part::Text(text) => wrapped(text, columns - 2).len() as i32,
            Part::Prompt(_, text) => wrapped(text, columns.min(PROMPT)).len() as i32 + 4,
            Part::Group(group) => self.group_height(group, columns),
            Part::Cards(cards) => self.cards_height(cards, columns),
            Part::Choice(_) | Part::Tabs(_) => 1,
            Part::Slider(_) => 2,
            Part::Figures(figures) if have_cards(figures, columns) => 4,
            Part::Figures(figures) => figures.len() as i32 + 2,
            Part::Odds(odds) => odds::height(odds, columns),
            Part::OddsLine(odds) => odds::line_height(odds, columns),
            Part::Comparison(comparison) => self.comparison_height(comparison, columns),
            Part::Palette(tiles) => palette::height(tiles, columns),
            Part::Chart(_) => chart::HEIGHT,
            Part::Calendar(calendar) => calendar::height(calendar),
            Part::Code(code) => code::height(code, columns),
            Part::Merge(text) => wrapped(text, columns - MERGE - 1).len() as i32,
            Part::Buttons(buttons) => self.buttons_height(buttons, columns),
        }
    }

    /// Where one of a part's items is, if the part is at `area`.
    pub fn item_area(&self, part: &Part, area: Area, item: usize) -> Area {
        match part {
            Part::Group(group) => self.row_areas(group, area)[item],
            Part::Cards(cards) => self.card_areas(cards, area).nth(cards.chosen).unwrap_or(area),
            Part::Code(code) => code::stretch_area(code, area, item),
            _ => area,
        }
    }

    /// `focus` is the item that has it, if one of this part's does.
    pub fn part(&mut self, part: &Part, area: Area, focus: Option<usize>) {
        match part {
            Part::Text(text) => {
                let mut inside = area.centred(area.w - 2, area.h);
                self.lines(&wrapped(text, inside.w), &mut inside, Look::PLAIN);
            }
            // One character is too small to stand alone, so the icon is left out.
            Part::Prompt(_, text) => {
                let lines = wrapped(text, area.w.min(PROMPT));
                self.centred_lines(&lines, area.centred(area.w, lines.len() as i32), Look::PLAIN);
            }
            Part::Group(group) => self.group(group, area, focus),
            Part::Cards(cards) => self.cards(cards, area, focus),
            Part::Choice(choice) => self.centred_choice(choice, area, focus),
            Part::Tabs(tabs) => self.centred_choice(&tabs.as_choice(), area, focus),
            Part::Slider(slider) => self.marked_slider(slider, area),
            Part::Figures(figures) => self.figures(figures, area),
            Part::Odds(odds) => self.odds(odds, area),
            Part::OddsLine(odds) => self.odds_line(odds, area),
            Part::Comparison(comparison) => self.comparison(comparison, area),
            Part::Palette(tiles) => self.tile_palette(tiles, area),
            Part::Chart(chart) => self.chart(chart, area, focus),
            Part::Calendar(calendar) => self.calendar(calendar, area, focus),
            Part::Code(code) => self.code(code, area),
            Part::Merge(text) => self.merge(text, area),
            Part::Buttons(buttons) => self.buttons(buttons, area, focus),
        }
    }

    fn centred_choice(&mut self, choice: &Choice, area: Area, focus: Option<usize>) {
        let mut line = area.centred((controls::choice_width(choice) + 4).min(area.w), 1);
        self.focus_mark(focus.is_some(), line.cut_left(2), Look::PLAIN);
        self.choice(choice, line);
    }

    /// So that the focus shows without colour.
    fn focus_mark(&mut self, has_focus: bool, area: Area, look: Look) {
        if has_focus {
            self.left("›", area, look.bold());
        }
    }

    /// A frame with `title` in its top line. Returns what lies inside it.
    fn titled_frame(&mut self, title: &str, area: Area, look: Look) -> Area {
        let inside = self.frame(area, look);
        if !title.is_empty() {
            let line = Area { x: area.x + 2, w: area.w - 4, ..area };
            self.left(&format!(" {title} "), line, Look::PLAIN.bold());
        }
        inside
    }

    fn figures(&mut self, figures: &[Figure], area: Area) {
        if have_cards(figures, area.w) {
            for (figure, card) in figures.iter().zip(area.columns(figures.len())) {
                let mut inside = self.frame(card, Look::PLAIN.faint());
                self.centre(&figure.value, inside.cut_top(1), Look::PLAIN.bold());
                self.centre(&figure.label, inside, Look::PLAIN);
            }
            return;
        }
        let inside = self.frame(area, Look::PLAIN.faint());
        let mut inside = inside.centred(inside.w - 2, inside.h);
        for figure in figures {
            let mut line = inside.cut_top(1);
            self.left(&figure.value, line.cut_left(width(&figure.value) + 1), Look::PLAIN.bold());
            self.left(&figure.label, line, Look::PLAIN);
        }
    }

    fn merge(&mut self, text: &str, mut area: Area) {
        let mut picture = area.cut_left(MERGE + 1).centred(MERGE, 1);
        for tile in [Some(Tile::TWO), Some(Tile::TWO), None, Some(Tile::FOUR)] {
            let (text, look) = match tile {
                Some(tile) if self.palette.has_color() => {
                    (format!(" {tile} "), self.palette.tile(self.theme, tile))
                }
                Some(tile) => (format!("[{tile}]"), Look::PLAIN),
                None => (sign(Icon::Arrow(Direction::Right)).into(), Look::PLAIN),
            };
            self.left(&text, picture.cut_left(width(&text) + 1), look);
        }
        self.lines(&wrapped(text, area.w), &mut area, Look::PLAIN);
    }
}

/// Whether each has room for a card of its own.
fn have_cards(figures: &[Figure], columns: i32) -> bool {
    let room = columns / figures.len().max(1) as i32 - 2;
    figures.iter().all(|figure| width(&figure.value).max(width(&figure.label)) <= room)
}
