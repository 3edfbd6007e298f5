//! What stands over a game or a page, and the notice that may stand in for it.

use game2048_app::{
    Command,
    color::Rgb,
    scene::{Gain, GameView, Icon, Score, Standout, Title},
    words,
};
use game2048_assets::say;

use super::{
    Rect,
    brush::{Brush, Contact},
    measures::{APART, CLOSE, MARGIN, PADDING, PILL, TIGHT, TOUCH},
    text::{Align, Style},
};

const SCORES: f32 = 52.0;
const PROGRESS: f32 = 28.0;
pub const HEADER: f32 = SCORES + CLOSE + PROGRESS;
const NARROWEST_SCORE: f32 = 96.0;
/// The logo is a picture of its own, and no text size.
const LOGO: f32 = 42.0;
/// A notice is no place for more. Long lists have a page.
const MOST_NOTICE_LINES: usize = 8;

impl Brush<'_> {
    /// Left and right of a column.
    pub fn side_margin(&self) -> f32 {
        self.px(if self.window.w < self.px(400.0) { APART } else { MARGIN })
    }

    pub fn header(&mut self, view: &GameView, mut area: Rect) {
        let mut top = area.cut_top(self.px(SCORES));
        let digits = self.large(Rgb::BLACK);
        let widest = view.scores.iter().map(|score| self.width(&score.value, digits));
        let wanted = widest.fold(0.0, f32::max) + 2.0 * self.px(APART);
        let width = wanted.max(self.px(NARROWEST_SCORE)).min((0.36 * top.w).floor());
        for score in view.scores.iter().rev() {
            self.score(score, top.cut_right(width));
            top.cut_right(self.px(CLOSE));
        }
        match &view.title {
            Title::Logo => self.logo(&mut top),
            Title::Back(title) => self.heading(title, &mut top),
        }
        if let Some(gain) = &view.gain {
            self.gain(gain, top);
        }

        let mut line = area.cut_bottom(self.px(PROGRESS));
        let badge = line.cut_right(self.pill_width(&view.badge));
        self.pill(&view.badge, badge.centred(badge.w, self.even_px(PILL)));
        let whole = format!("{} {}", view.progress.label, view.progress.value);
        let room = line.w - self.px(CLOSE);
        let size = self.fitted(&whole, self.normal(Rgb::BLACK).bold(), room).size;
        let label = Style { size, ..self.normal(self.colors.page.text) };
        let label_area = line.cut_left(self.width(&view.progress.label, label) + self.px(TIGHT));
        self.text(&view.progress.label, label, label_area, Align::Left);
        self.text(&view.progress.value, label.bold(), line, Align::Left);
    }

    /// Takes the room that it needs off the left of `area`, and leaves some for a gain.
    fn logo(&mut self, area: &mut Rect) {
        let logo = words::LOGO;
        let style = Style { size: self.px(LOGO), ..self.large(self.colors.page.text) };
        let room = (area.w - self.px(64.0)).max(self.px(60.0)).min(area.w);
        let style = self.fitted(logo, style, room);
        self.text(logo, style, area.cut_left(self.width(logo, style)), Align::Left);
    }

    /// A way back, and a title. They take their room off the left of `area`.
    pub fn heading(&mut self, title: &str, area: &mut Rect) {
        // The sign lines up with the column, and its target reaches into the margin.
        let side = self.px(TOUCH);
        let outdent = self.px(APART).min(area.x);
        let back = Rect { x: area.x - outdent, w: side, ..*area }.centred(side, side);
        area.cut_left(side - outdent);
        let contact = self.clickable(back, Some(Command::Back));
        let surface = self.touched(self.colors.page, contact);
        if contact != Contact::None {
            self.block(back.inset(self.px(TIGHT), self.px(TIGHT)), surface.fill);
        }
        self.icon(Icon::Back, back, surface.strong);
        let style = self.large(self.colors.page.strong);
        self.text(title, style, area.cut_left(self.width(title, style).min(area.w)), Align::Left);
    }

    fn score(&mut self, score: &Score, area: Rect) {
        let surface = match score.standout {
            Standout::Quiet => self.colors.panel,
            Standout::Accent => self.colors.accent,
            Standout::Gold { glow } => {
                let gold = self.theme.gold();
                self.faded(glow, |brush| brush.glow(area, brush.px(PADDING), gold));
                self.theme.surface(gold)
            }
        };
        self.block(area, surface.fill);
        let mut inside = area.inset(self.px(CLOSE), self.px(TIGHT));
        let label = self.small(surface.text);
        self.figure(&score.label, label, inside.cut_top(label.line()));
        self.figure(&score.value, self.large(surface.text), inside);
    }

    /// It rises beside the score, where it covers nothing.
    fn gain(&mut self, gain: &Gain, room: Rect) {
        let style = self.normal(self.colors.page.strong).bold();
        if self.width(&gain.text, style) + self.px(TIGHT) > room.w {
            return;
        }
        let y = room.y + ((room.h - style.line()) * (1.0 - gain.progress)).round();
        let line = Rect { y, h: style.line(), ..room };
        // It fades in the second half of its rise.
        let opacity = (2.0 - 2.0 * gain.progress).min(1.0);
        self.faded(opacity, |brush| brush.text(&gain.text, style, line, Align::Right));
    }

    fn notice_lines(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines = self.wrap(text, self.small(Rgb::BLACK), width - 2.0 * self.px(PADDING));
        if lines.len() > MOST_NOTICE_LINES {
            lines.truncate(MOST_NOTICE_LINES - 1);
            lines.push(say!("label-more"));
        }
        lines
    }

    pub fn notice_height(&self, text: &str, width: f32) -> f32 {
        let lines = self.notice_lines(text, width).len() as f32 * self.small(Rgb::BLACK).line();
        (lines + 2.0 * self.px(CLOSE)).max(self.px(TOUCH))
    }

    /// In the page's colours turned round, so that it is not taken for a button.
    pub fn notice(&mut self, text: &str, area: Rect) {
        let contact = self.clickable(area, Some(Command::Dismiss));
        let surface = self.touched(self.theme.surface(self.colors.page.strong), contact);
        self.block(area, surface.fill);
        let style = self.small(surface.strong);
        let lines = self.notice_lines(text, area.w);
        let mut inside = area.centred(area.w, lines.len() as f32 * style.line());
        self.lines(&lines, style, &mut inside, Align::Centre);
    }
}
