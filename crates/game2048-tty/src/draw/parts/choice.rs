//! Choices: segments, tabs and cards.

use game2048_app::{
    layout::Widget,
    scene::{Art, Card, Choice, ChoiceItem, Swatch, Tab},
};
use game2048_core::Size;

use super::{draw_focus_mark, sign};
use crate::{
    canvas::{Color, Rect, Style, width},
    draw::CellRenderer,
};

const MOST_CARDS_ACROSS: i32 = 3;
/// A longer title, such as a player's name for a theme, is cut short.
const WIDEST_TITLE: i32 = 20;
/// The width of the picture of a board, beside the words.
const GRID: i32 = 4;
/// A card's height, which is two rows and the frame.
const CARD_HEIGHT: i32 = 4;

fn segments_width(segments: &[ChoiceItem<str>]) -> i32 {
    segments.iter().map(|segment| width(segment.option) + 2).sum()
}

/// The width of `choice` with all its options shown.
pub fn choice_width(choice: &Choice) -> i32 {
    choice.options.iter().map(|option| width(option) + 2).sum()
}

impl Widget<CellRenderer<'_>> for Choice {
    fn height(&self, _: &CellRenderer, _: i32) -> i32 {
        1
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, focus: Option<usize>) {
        let mut line = area.centred((choice_width(self) + 4).min(area.w), 1);
        draw_focus_mark(ui, focus.is_some(), line.cut_left(2), Style::PLAIN);
        draw_segments(ui, self, line);
    }
}

/// Tabs are drawn as a plain choice between their titles.
impl Widget<CellRenderer<'_>> for Choice<Tab> {
    fn height(&self, _: &CellRenderer, _: i32) -> i32 {
        1
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, focus: Option<usize>) {
        let label = |tab: &Tab| format!("{} · {}", tab.title, tab.note);
        let options: Vec<String> = self.options.iter().map(label).collect();
        Choice { field: self.field, options, chosen: self.chosen }.draw(ui, area, focus);
    }
}

/// Draws the options that fit, from the left of `line`.
pub fn draw_segments(ui: &mut CellRenderer, choice: &Choice, mut line: Rect) {
    for segment in choice.segments(|segments| segments_width(segments) <= line.w) {
        let style = if segment.is_chosen { ui.accent().bold() } else { ui.panel() };
        // Brackets mark the chosen option without colour.
        let text = match style.fill {
            Color::Default if segment.is_chosen => format!("[{}]", segment.option),
            _ => format!(" {} ", segment.option),
        };
        let place = line.cut_left(width(&text).min(line.w));
        ui.left(&text, place, style);
        ui.canvas.clickable(place, Some(segment.command));
    }
}

fn words_width(cards: &Choice<Card>) -> i32 {
    let widest = |card: &Card| width(&card.title).min(WIDEST_TITLE).max(width(&card.note));
    cards.options.iter().map(widest).max().unwrap_or(0)
}

fn cards_across(cards: &Choice<Card>, columns: i32) -> usize {
    (columns / (words_width(cards) + 2)).clamp(1, MOST_CARDS_ACROSS) as usize
}

fn card_areas(cards: &Choice<Card>, area: Rect) -> impl Iterator<Item = Rect> {
    area.grid(cards_across(cards, area.w), CARD_HEIGHT, 0)
}

impl Widget<CellRenderer<'_>> for Choice<Card> {
    fn height(&self, _: &CellRenderer, columns: i32) -> i32 {
        CARD_HEIGHT * self.options.len().div_ceil(cards_across(self, columns)) as i32
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, focus: Option<usize>) {
        let words = words_width(self);
        for (item, area) in self.items().zip(card_areas(self, area)) {
            let ChoiceItem { option: card, command, is_chosen } = item;
            let mut inside = if is_chosen {
                ui.canvas.frame(area, ['┏', '┓', '┗', '┛', '━', '┃'], ui.accent_ink())
            } else {
                ui.frame(area, Style::PLAIN.faint())
            };
            ui.canvas.clickable(area, Some(command));
            let has_room = inside.w >= words + GRID + 2;
            match &card.art {
                Art::Swatches(swatches) => draw_swatches(ui, swatches, inside.cut_bottom(1)),
                Art::Grid(size) if has_room => {
                    draw_small_grid(ui, *size, inside.cut_left(GRID + 2))
                }
                Art::Icon(icon) if has_room => {
                    ui.centre(sign(*icon), inside.cut_left(GRID + 2), Style::PLAIN);
                }
                Art::Grid(_) | Art::Icon(_) => {}
            }
            let has_focus = is_chosen && focus.is_some();
            let style = if has_focus { ui.accent() } else { Style::PLAIN };
            let title = inside.cut_top(1);
            ui.canvas.fill(title, style);
            ui.centre(&card.title, title, style.bold());
            ui.centre(&card.note, inside, Style::PLAIN);
        }
    }

    fn focus_area(&self, _: &CellRenderer, area: Rect, _: usize) -> Rect {
        card_areas(self, area).nth(self.chosen).unwrap_or(area)
    }
}

/// Draws an empty board in Braille. Two rows of that are eight dots high, which is one dot for each
/// row of the largest board.
fn draw_small_grid(ui: &mut CellRenderer, size: Size, area: Rect) {
    const BLANK: u32 = 0x2800;
    /// The bit of each dot of a character, from the top, on its left and on its right.
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    if !ui.canvas.charset.has_half_blocks() {
        return;
    }
    let top = (Size::MAX_SIDE - size.rows()) / 2;
    let area = area.centred(size.columns().div_ceil(2) as i32, 2);
    let mut patterns = [[BLANK; Size::MAX_SIDE / 2]; 2];
    for cell in size.cells() {
        let row = top + cell.row;
        patterns[row / 4][cell.column / 2] |= DOTS[row % 4][cell.column % 2];
    }
    for (y, line) in (area.y..).zip(patterns) {
        let text: String = line.into_iter().filter_map(char::from_u32).collect();
        ui.canvas.text(area.x, y, &text, Style::PLAIN);
    }
}

/// Draws four tiles' colours, shared out among the `swatches`.
fn draw_swatches(ui: &mut CellRenderer, swatches: &[Swatch], line: Rect) {
    if !ui.palette.has_theme_colors() {
        return;
    }
    let patches = line.centred(12.min(line.w), 1).columns(4, 0);
    for (index, patch) in patches.enumerate() {
        let swatch = swatches[index * swatches.len() / 4];
        let page = ui.on(swatch.page, Style::PLAIN);
        let ink = ui.on(swatch.tiles[index], Style::PLAIN).fill;
        ui.canvas.fill(patch, page);
        ui.canvas.sign(patch.x + patch.w / 2, patch.y, '■', Style { ink, ..page });
    }
}
