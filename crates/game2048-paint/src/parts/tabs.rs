//! Tabs: the moments of a game, side by side on one card.

use game2048_app::{
    Command, Surface,
    color::Rgb,
    scene::{Tab, Tabs},
};

use crate::{
    Rect,
    brush::Brush,
    measures::{CLOSE, TIGHT},
};

pub const TABS: f32 = 48.0;

impl Brush<'_> {
    pub(super) fn tabs(&mut self, tabs: &Tabs, card: Rect, focus: Option<usize>) {
        self.card(card, self.colors.card.fill);
        if focus.is_some() {
            self.focus_ring(card);
        }
        let room = card.w / tabs.tabs.len() as f32 - 2.0 * self.px(CLOSE);
        let style = self.small(Rgb::BLACK).bold();
        let fits = |tab: &Tab| tab.long.iter().all(|line| self.width(line, style) <= room);
        let are_long = tabs.tabs.iter().all(fits);

        for (index, (tab, area)) in
            tabs.tabs.iter().zip(card.columns(tabs.tabs.len(), 0.0)).enumerate()
        {
            let is_chosen = index == tabs.chosen;
            let fill = if is_chosen { self.theme.highlight() } else { self.colors.card.fill };
            let contact = self.clickable(area, Some(Command::Set(tabs.field, index)));
            let surface = self.touched(self.theme.surface(fill), contact);
            // The whole card is drawn through the tab, so that the first and last keep its corners.
            self.clipped(area, |brush| brush.card(card, surface.fill));
            if is_chosen {
                let bar = Rect { y: area.bottom() - self.px(TIGHT), ..area };
                self.clipped(bar, |brush| brush.block(card, brush.theme.grade(tab.grade)));
            }
            if index > 0 {
                self.fill(Rect { w: self.px(1.0), ..area }, self.colors.line);
            }
            self.tab_words(if are_long { &tab.long } else { &tab.short }, area, surface);
        }
    }

    fn tab_words(&mut self, [title, note]: &[String; 2], area: Rect, surface: Surface) {
        let style = self.small(surface.muted);
        let mut lines = area.centred(area.w - self.px(CLOSE), 2.0 * style.line());
        self.figure(title, self.small(surface.strong).bold(), lines.cut_top(style.line()));
        self.figure(note, style, lines);
    }
}
