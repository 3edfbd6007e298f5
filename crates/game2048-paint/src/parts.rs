//! How each part is drawn, and how high it is.

mod buttons;
mod calendar;
mod cards;
mod chart;
mod comparison;
mod controls;
mod group;
mod odds;
mod palette;
mod slider;
mod tabs;

use game2048_app::{
    color::Rgb,
    scene::{Figure, Icon, Part},
};
use game2048_core::{Direction, Tile};

use super::{
    Rect,
    brush::Brush,
    measures::{APART, CLOSE, ICON, MARGIN, TIGHT, TOUCH},
    text::Align,
};
pub use buttons::TOOLBAR;

const FIGURE: f32 = 72.0;
/// The room for its icon.
const PROMPT: f32 = 140.0;
/// Three small tiles and an arrow.
const MERGE: f32 = 3.0 * MERGE_TILE + 3.0 * TIGHT + ICON;
const MERGE_TILE: f32 = 36.0;

impl Brush<'_> {
    pub fn part_height(&self, part: &Part, width: f32) -> f32 {
        match part {
            Part::Text(text) => self.paragraph_height(text, width),
            Part::Prompt(_, text) => {
                self.px(PROMPT + MARGIN) + self.paragraph_height(text, self.prompt_width(width))
            }
            Part::Group(group) => self.group_height(group, width),
            Part::Cards(cards) => self.cards_height(cards, width),
            Part::Choice(_) | Part::Buttons(_) => self.px(TOUCH),
            Part::Slider(_) => self.px(slider::MARKED_SLIDER),
            Part::Figures(_) => self.px(FIGURE),
            Part::Odds(odds) => self.odds_height(odds),
            Part::OddsLine(_) => self.px(odds::ODDS_LINE),
            Part::Tabs(_) => self.px(tabs::TABS),
            Part::Comparison(comparison) => self.comparison_height(comparison, width),
            Part::Palette(tiles) => self.palette_height(tiles.len()),
            Part::Chart(_) => self.title_height() + self.px(chart::CHART),
            Part::Calendar(calendar) => self.calendar_height(calendar),
            Part::Code(code) => self.paragraph_height(&code.0, width),
            Part::Merge(text) => {
                self.paragraph_height(text, width - self.px(MERGE + APART)).max(self.px(TOUCH))
            }
        }
    }

    /// Where one of a part's items is, if the part is at `area`.
    pub fn item_area(&self, part: &Part, area: Rect, item: usize) -> Rect {
        match part {
            Part::Group(group) => self.row_areas(group, area)[item],
            Part::Cards(cards) => self.card_areas(cards, area).nth(cards.chosen).unwrap_or(area),
            _ => area,
        }
    }

    /// `focus` is the item that has it, if one of this part's does.
    pub fn part(&mut self, part: &Part, area: Rect, focus: Option<usize>) {
        if !self.is_in_view(area) {
            return;
        }
        match part {
            Part::Text(text) => self.paragraph(text, area),
            Part::Prompt(icon, text) => self.prompt(*icon, text, area),
            Part::Group(group) => self.group(group, area, focus),
            Part::Cards(cards) => self.cards(cards, area, focus),
            Part::Choice(choice) => self.wide_choice(choice, area, focus),
            Part::Slider(slider) => self.marked_slider(slider, area),
            Part::Figures(figures) => self.figures(figures, area),
            Part::Odds(odds) => self.odds(odds, area),
            Part::OddsLine(odds) => self.odds_line(odds, area),
            Part::Tabs(tabs) => self.tabs(tabs, area, focus),
            Part::Comparison(comparison) => self.comparison(comparison, area),
            Part::Palette(tiles) => self.palette(tiles, area),
            Part::Chart(chart) => self.chart(chart, area, focus),
            Part::Calendar(calendar) => self.calendar(calendar, area, focus),
            Part::Code(code) => self.paragraph(&code.0, area),
            Part::Merge(text) => self.merge(text, area),
            Part::Buttons(buttons) => self.buttons(buttons, area, focus),
        }
    }

    /// Of the small title over a group or a chart.
    fn title_height(&self) -> f32 {
        self.small(Rgb::BLACK).line() + self.px(TIGHT)
    }

    /// Takes its room off the top of `area`.
    fn title(&mut self, title: &str, area: &mut Rect) {
        let style = self.small(self.colors.page.muted).bold();
        let line = area.cut_top(self.title_height()).cut_top(style.line());
        self.text(title, style, line.inset(self.px(2.0), 0.0), Align::Left);
    }

    fn paragraph_height(&self, text: &str, width: f32) -> f32 {
        let style = self.normal(Rgb::BLACK);
        self.wrap(text, style, width).len() as f32 * style.line()
    }

    fn paragraph(&mut self, text: &str, area: Rect) {
        let style = self.normal(self.colors.page.text);
        let lines = self.wrap(text, style, area.w);
        let mut area = area.centred(area.w, lines.len() as f32 * style.line());
        self.lines(&lines, style, &mut area, Align::Left);
    }

    /// Short lines are easier to take in when they are centred.
    fn prompt_width(&self, width: f32) -> f32 {
        width.min(self.px(300.0))
    }

    fn prompt(&mut self, icon: Icon, text: &str, mut area: Rect) {
        let side = self.even_px(72.0);
        let mut above = area.cut_top(self.px(PROMPT));
        above.cut_bottom(self.px(MARGIN));
        let disc = above.cut_bottom(side).centred(side, side);
        self.capsule(disc, self.colors.panel.fill);
        self.sized_icon(icon, self.px(32.0), disc, self.colors.panel.text);
        let style = self.normal(self.colors.page.text);
        self.lines(
            &self.wrap(text, style, self.prompt_width(area.w)),
            style,
            &mut area,
            Align::Centre,
        );
    }

    fn figures(&mut self, figures: &[Figure], area: Rect) {
        let card = self.colors.card;
        for (figure, area) in figures.iter().zip(area.columns(figures.len(), self.px(CLOSE))) {
            self.card(area, card.fill);
            let mut inside = area.inset(self.px(CLOSE), self.px(APART));
            let label = self.small(card.muted);
            self.figure(&figure.label, label, inside.cut_bottom(label.line()));
            self.figure(&figure.value, self.large(card.strong), inside);
        }
    }

    fn merge(&mut self, text: &str, mut area: Rect) {
        let side = self.px(MERGE_TILE);
        let mut picture = area.cut_left(self.px(MERGE + APART));
        for tile in [Some(Tile::TWO), Some(Tile::TWO), None, Some(Tile::FOUR)] {
            let slot = picture.cut_left(if tile.is_some() { side } else { self.px(ICON) });
            match tile {
                Some(_) => self.tile(tile, side, slot.centred(side, side)),
                None => self.icon(Icon::Arrow(Direction::Right), slot, self.colors.page.text),
            }
            picture.cut_left(self.px(TIGHT));
        }
        self.paragraph(text, area);
    }
}
