//! Cards: a choice between pictures.

use game2048_app::{
    Command, Surface,
    scene::{Art, Card, Cards, Swatch},
};
use game2048_core::Board;

use crate::{
    Rect,
    brush::Brush,
    measures::{APART, CLOSE, RADIUS, TIGHT},
    text::Align,
};

const NARROWEST: f32 = 104.0;
const MOST_ACROSS: usize = 3;
const BOARD: f32 = 76.0;
const SWATCH: f32 = 40.0;

impl Brush<'_> {
    fn cards_across(&self, width: f32) -> usize {
        ((width / self.px(NARROWEST)) as usize).clamp(1, MOST_ACROSS)
    }

    fn card_height(&self, cards: &Cards) -> f32 {
        let ink = self.colors.card.text;
        let words = match cards.cards.first().map(|card| &card.art) {
            Some(Art::Swatches(_)) => self.px(SWATCH) + self.small(ink).line(),
            _ => self.px(BOARD) + self.normal(ink).line() + self.small(ink).line(),
        };
        words + self.px(APART + TIGHT + CLOSE)
    }

    pub(super) fn cards_height(&self, cards: &Cards, width: f32) -> f32 {
        let lines = cards.cards.len().div_ceil(self.cards_across(width)) as f32;
        (lines * (self.card_height(cards) + self.px(CLOSE)) - self.px(CLOSE)).max(0.0)
    }

    pub(super) fn card_areas(
        &self,
        cards: &Cards,
        area: Rect,
    ) -> impl Iterator<Item = Rect> + use<> {
        let across = self.cards_across(area.w);
        let gap = self.px(CLOSE);
        let height = self.card_height(cards);
        let line = move |index: u16| Rect {
            y: area.y + f32::from(index) * (height + gap),
            h: height,
            ..area
        };
        (0..).map(line).flat_map(move |line| line.columns(across, gap)).take(cards.cards.len())
    }

    pub(super) fn cards(&mut self, cards: &Cards, area: Rect, focus: Option<usize>) {
        for (index, (card, area)) in
            cards.cards.iter().zip(self.card_areas(cards, area)).enumerate()
        {
            let is_chosen = index == cards.chosen;
            let surface = match is_chosen && focus.is_some() {
                true => self.theme.surface(self.theme.highlight()),
                false => self.colors.card,
            };
            let contact = self.clickable(area, Some(Command::Set(cards.field, index)));
            let surface = self.touched(surface, contact);
            self.card(area, surface.fill);
            if is_chosen {
                let width = self.px(if focus.is_some() { 4.0 } else { 2.0 });
                self.outline(area, self.px(RADIUS), width, self.colors.accent_line);
            }
            self.card_content(card, area, surface);
        }
    }

    fn card_content(&mut self, card: &Card, area: Rect, surface: Surface) {
        let mut inside = area.inset(self.px(TIGHT), 0.0);
        inside.cut_top(self.px(APART));
        let mut title = self.normal(surface.strong).bold();
        match &card.art {
            Art::Grid(size) => self.thumbnail(Board::empty(*size), inside.cut_top(self.px(BOARD))),
            Art::Icon(icon) => {
                let picture = inside.cut_top(self.px(BOARD));
                self.sized_icon(*icon, self.px(32.0), picture, surface.strong);
            }
            Art::Swatches(swatches) => {
                self.swatches(swatches, inside.cut_top(self.px(SWATCH)).inset(self.px(CLOSE), 0.0));
                title = self.small(surface.strong).bold();
            }
        }
        inside.cut_top(self.px(TIGHT));
        self.text(&card.title, title, inside.cut_top(title.line()), Align::Centre);
        let note = self.small(surface.muted);
        self.figure(&card.note, note, inside.cut_top(note.line()));
    }

    /// Each is drawn whole, but shows only in its own strip.
    fn swatches(&mut self, swatches: &[Swatch], area: Rect) {
        let gap = self.px(TIGHT);
        let side = ((area.w - 3.0 * gap - self.px(APART)) / 4.0).floor().min(self.px(22.0));
        let tiles = area.centred(4.0 * side + 3.0 * gap, side);
        for (swatch, strip) in swatches.iter().zip(area.columns(swatches.len(), 0.0)) {
            self.clipped(strip, |brush| {
                brush.card(area, swatch.page);
                for (&color, tile) in swatch.tiles.iter().zip(tiles.columns(4, gap)) {
                    brush.rounded(tile, brush.px(3.0), color);
                }
            });
        }
    }
}
