//! Cards: a choice between pictures.

use game2048_app::{
    Command,
    scene::{Art, Card, Cards, Swatch},
};
use game2048_core::Size;

use super::sign;
use crate::{
    canvas::{Area, Look, width},
    draw::Pen,
};

const MOST_ACROSS: i32 = 3;
/// A user's name for a theme is cut short past this.
const WIDEST_TITLE: i32 = 20;
/// Beside the words.
const GRID: i32 = 4;

fn words_width(cards: &Cards) -> i32 {
    let widest = |card: &Card| width(&card.title).min(WIDEST_TITLE).max(width(&card.note));
    cards.cards.iter().map(widest).max().unwrap_or(0)
}

fn across(cards: &Cards, columns: i32) -> usize {
    (columns / (words_width(cards) + 2)).clamp(1, MOST_ACROSS) as usize
}

/// Two rows, and the frame.
const HEIGHT: i32 = 4;

impl Pen<'_> {
    pub(super) fn cards_height(&self, cards: &Cards, columns: i32) -> i32 {
        HEIGHT * cards.cards.len().div_ceil(across(cards, columns)) as i32
    }

    pub(super) fn card_areas(
        &self,
        cards: &Cards,
        area: Area,
    ) -> impl Iterator<Item = Area> + use<> {
        let across = across(cards, area.w);
        let lines = (0..).map(move |line| Area { y: area.y + line * HEIGHT, h: HEIGHT, ..area });
        lines.flat_map(move |line| line.columns(across)).take(cards.cards.len())
    }

    pub(super) fn cards(&mut self, cards: &Cards, area: Area, focus: Option<usize>) {
        let words = words_width(cards);
        for (index, (card, area)) in
            cards.cards.iter().zip(self.card_areas(cards, area)).enumerate()
        {
            let is_chosen = index == cards.chosen;
            let mut inside = match is_chosen {
                true => self.canvas.frame(area, ['┏', '┓', '┗', '┛', '━', '┃'], self.accent_ink()),
                false => self.frame(area, Look::PLAIN.faint()),
            };
            self.canvas.clickable(area, Some(Command::Set(cards.field, index)));
            let has_room = inside.w >= words + GRID + 2;
            match &card.art {
                Art::Swatches(swatches) => self.swatches(swatches, inside.cut_bottom(1)),
                Art::Grid(size) if has_room => self.small_grid(*size, inside.cut_left(GRID + 2)),
                Art::Icon(icon) if has_room => {
                    self.centre(sign(*icon), inside.cut_left(GRID + 2), Look::PLAIN);
                }
                Art::Grid(_) | Art::Icon(_) => {}
            }
            let has_focus = is_chosen && focus.is_some();
            let look = if has_focus { self.accent() } else { Look::PLAIN };
            let title = inside.cut_top(1);
            self.canvas.fill(title, look);
            self.centre(&card.title, title, look.bold());
            self.centre(&card.note, inside, Look::PLAIN);
        }
    }

    /// Braille has eight dots down in two rows, and so one for each cell of the largest board.
    fn small_grid(&mut self, size: Size, area: Area) {
        const BLANK: u32 = 0x2800;
        /// The bit of each dot of a character, from the top, on its left and on its right.
        const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        if !self.canvas.charset.has_half_blocks() {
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
            self.canvas.text(area.x, y, &text, Look::PLAIN);
        }
    }

    /// Each takes its share of the tiles.
    fn swatches(&mut self, swatches: &[Swatch], line: Area) {
        if !self.palette.is_rich() {
            return;
        }
        let patches = line.centred(12.min(line.w), 1).columns(4);
        for (index, patch) in patches.enumerate() {
            let swatch = swatches[index * swatches.len() / 4];
            let page = self.on(swatch.page, Look::PLAIN);
            let ink = self.on(swatch.tiles[index], Look::PLAIN).fill;
            self.canvas.fill(patch, page);
            self.canvas.sign(patch.x + patch.w / 2, patch.y, '■', Look { ink, ..page });
        }
    }
}
