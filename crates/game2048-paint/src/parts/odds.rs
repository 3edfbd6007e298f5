//! The moves' grades and chances.

use game2048_app::{
    color::Rgb,
    scene::{Odds, Pill},
    words::Chance,
};

use crate::{
    Rect,
    brush::Brush,
    measures::{APART, CLOSE, PILL, TIGHT},
    text::Align,
};

/// A pill, with some room round it.
pub const ODDS_LINE: f32 = 30.0;

impl Brush<'_> {
    pub(super) fn odds_height(&self, odds: &Odds) -> f32 {
        let lines = if odds.has_chances() { odds.moves.len() } else { 1 };
        self.title_height() + lines as f32 * self.px(ODDS_LINE)
    }

    pub(super) fn odds(&mut self, odds: &Odds, mut area: Rect) {
        self.title(&odds.title, &mut area);
        if !odds.has_chances() {
            return self.pills(&odds.brief(), area);
        }
        let widest = odds.moves.iter().map(|(pill, _)| self.pill_width(pill)).fold(0.0, f32::max);
        for (pill, chance) in &odds.moves {
            let mut line = area.cut_top(self.px(ODDS_LINE));
            self.pill(pill, line.cut_left(widest).centred(widest, self.even_px(PILL)));
            if let Some(chance) = *chance {
                self.chance_bar(chance, self.theme.pill(pill.tone), line);
            }
        }
    }

    fn chance_bar(&mut self, chance: Chance, color: Option<Rgb>, mut line: Rect) {
        let style = self.normal(self.colors.page.strong).bold();
        let figure = line.cut_right(self.width(&Chance(1.0).to_string(), style));
        self.text(&chance.to_string(), style, figure, Align::Right);
        let track = line.centred(line.w - 2.0 * self.px(APART), self.even_px(CLOSE));
        self.capsule(track, self.colors.line);
        let filled = Rect { w: (track.w * chance.0 as f32).round(), ..track };
        self.capsule(filled, color.unwrap_or(self.colors.accent_line));
    }

    pub(super) fn odds_line(&mut self, odds: &Odds, mut area: Rect) {
        let style = self.small(self.colors.page.muted).bold();
        let style = self.fitted(&odds.title, style, 0.33 * area.w);
        let title = area.cut_left(self.width(&odds.title, style) + self.px(CLOSE));
        self.text(&odds.title, style, title, Align::Left);
        self.pills(&odds.brief(), area);
    }

    /// From the left, and all of one width.
    fn pills(&mut self, pills: &[Pill], line: Rect) {
        let gap = self.px(TIGHT);
        let widest = pills.iter().map(|pill| self.pill_width(pill)).fold(0.0, f32::max);
        let used = Rect { w: (pills.len() as f32 * (widest + gap) - gap).min(line.w), ..line };
        for (pill, slot) in pills.iter().zip(used.columns(pills.len(), gap)) {
            self.pill(pill, slot.centred(slot.w, self.even_px(PILL)));
        }
    }
}
