//! A game's header, a page's heading, and notices.

use game2048_app::{
    Command,
    color::Rgb,
    scene::{Badge, Clock, Gain, GameView, Icon, Score, ScoreStyle, Title},
    words,
};
use game2048_assets::say;

use crate::{
    Rect,
    measures::{APART, CLOSE, PADDING, PILL, TIGHT, TOUCH},
    parts::button::{draw_pill_on, pill_surface, pill_width},
    renderer::{Align, PixelRenderer, TextStyle},
};

const SCORES: f32 = 52.0;
const PROGRESS: f32 = 28.0;
pub const HEADER: f32 = SCORES + CLOSE + PROGRESS;
const NARROWEST_SCORE: f32 = 96.0;
// The font sizes of the logo and the clock, which are not among the three sizes of text.
const LOGO: f32 = 42.0;
const CLOCK: f32 = 30.0;
/// A longer notice is cut short. Long lists have a page of their own.
const MOST_NOTICE_LINES: usize = 7;

pub fn draw_header(ui: &mut PixelRenderer, view: &GameView, mut area: Rect) {
    let mut top = area.cut_top(ui.px(SCORES));
    let digits = ui.large(Rgb::BLACK);
    let widest = view.scores.iter().map(|score| ui.text_width(&score.value, digits));
    let wanted = widest.fold(0.0, f32::max) + 2.0 * ui.px(APART);
    let width = wanted.max(ui.px(NARROWEST_SCORE)).min((0.36 * top.w).floor());
    let mut scores = top.cut_right(view.scores.len() as f32 * (ui.px(CLOSE) + width));
    for score in &view.scores {
        scores.cut_left(ui.px(CLOSE));
        draw_score(ui, score, scores.cut_left(width));
    }
    match (&view.title, &view.clock) {
        (Title::Logo, Some(clock)) => draw_clock(ui, clock, &mut top),
        (Title::Logo, None) => draw_logo(ui, &mut top),
        (Title::Back(title), _) => draw_heading(ui, title, &mut top),
    }
    if let Some(gain) = &view.gain {
        draw_gain(ui, gain, top);
    }

    let mut line = area.cut_bottom(ui.px(PROGRESS));
    if let Some(badge) = &view.badge {
        draw_badge(ui, badge, &mut line);
    }
    let whole = format!("{} {}", view.progress.label, view.progress.value);
    let room = line.w - ui.px(CLOSE);
    let size = ui.fitted(&whole, ui.normal(Rgb::BLACK).bold(), room).size;
    let label = TextStyle { size, ..ui.normal(ui.colors.page.text) };
    let label_area = line.cut_left(ui.text_width(&view.progress.label, label) + ui.px(TIGHT));
    ui.text(&view.progress.label, label, label_area, Align::Left);
    ui.text(&view.progress.value, label.bold(), line, Align::Left);
}

/// Draws `badge`, and takes its room off the right of `line`.
fn draw_badge(ui: &mut PixelRenderer, badge: &Badge, line: &mut Rect) {
    // A question mark shows that the badge can be asked about.
    let mut pill = badge.pill.clone();
    pill.icon = pill.icon.or(badge.command.map(|_| Icon::Question));
    let area = line.cut_right(pill_width(ui, &pill));
    let surface = pill_surface(ui, &pill);
    let surface = ui.button(area.centred(area.w, ui.px(TOUCH)), badge.command, surface);
    draw_pill_on(surface, ui, &pill, area.centred(area.w, ui.even_px(PILL)));
}

/// Draws the clock over its pace, and takes their room off the left of `area`.
fn draw_clock(ui: &mut PixelRenderer, clock: &Clock, area: &mut Rect) {
    // Each digit is drawn by itself, in a slot as wide as a 0. The time then does not jitter, and a
    // new time needs no new sprite.
    let slots = clock.time.replace(|letter: char| letter.is_ascii_digit(), "0");
    let style = TextStyle { size: ui.px(CLOCK), ..ui.large(ui.colors.page.strong) };
    let style = ui.fitted(&slots, style, 0.9 * area.w);
    let small = ui.small(ui.colors.page.text);
    let small = ui.fitted(&clock.pace, small, area.w);
    let mut line = *area;
    ui.text(&clock.pace, small, line.cut_bottom(small.line_height()), Align::Left);
    for index in 0..clock.time.len() {
        let letter = &clock.time[index..=index];
        let slot = line.cut_left(ui.text_width(&slots[index..=index], style));
        ui.text(letter, style, slot.centred(ui.text_width(letter, style), slot.h), Align::Centre);
    }
    area.cut_left((line.x - area.x).max(ui.text_width(&clock.pace, small)));
}

/// Draws the logo, and takes its room off the left of `area`. It leaves some room for a move's
/// points.
fn draw_logo(ui: &mut PixelRenderer, area: &mut Rect) {
    let logo = words::LOGO;
    let style = TextStyle { size: ui.px(LOGO), ..ui.large(ui.colors.page.text) };
    let room = (area.w - ui.px(64.0)).max(ui.px(60.0)).min(area.w);
    let style = ui.fitted(logo, style, room);
    ui.text(logo, style, area.cut_left(ui.text_width(logo, style)), Align::Left);
}

/// Draws a back button and `title`, and takes their room off the left of `area`.
pub fn draw_heading(ui: &mut PixelRenderer, title: &str, area: &mut Rect) {
    // The icon lines up with the column, and its target reaches into the margin.
    let side = ui.px(TOUCH);
    let outdent = ui.px(APART).min(area.x);
    let back = Rect { x: area.x - outdent, w: side, ..*area }.centred(side, side);
    area.cut_left(side - outdent);
    let surface = ui.button(back, Some(Command::Back), ui.colors.page);
    if surface != ui.colors.page {
        ui.block(back.inset(ui.px(TIGHT), ui.px(TIGHT)), surface.fill);
    }
    ui.icon(Icon::Back, back, surface.strong);
    let style = ui.large(ui.colors.page.strong);
    ui.text(title, style, area.cut_left(ui.text_width(title, style).min(area.w)), Align::Left);
}

fn draw_score(ui: &mut PixelRenderer, score: &Score, area: Rect) {
    let surface = match score.style {
        ScoreStyle::Quiet => ui.colors.panel,
        ScoreStyle::Accent => ui.colors.accent,
        ScoreStyle::Gold { glow } => {
            let gold = ui.theme.gold();
            ui.faded(glow, |ui| ui.glow(area, ui.px(PADDING), gold));
            ui.theme.surface(gold)
        }
    };
    ui.block(area, surface.fill);
    let mut inside = area.inset(ui.px(CLOSE), ui.px(TIGHT));
    let label = ui.small(surface.text);
    ui.fitted_text(&score.label, label, inside.cut_top(label.line_height()));
    ui.fitted_text(&score.value, ui.large(surface.text), inside);
}

/// Draws a move's points, which rise beside the score, if they fit in `room`.
fn draw_gain(ui: &mut PixelRenderer, gain: &Gain, room: Rect) {
    let style = ui.normal(ui.colors.page.strong).bold();
    if ui.text_width(&gain.text, style) + ui.px(TIGHT) > room.w {
        return;
    }
    let y = room.y + ((room.h - style.line_height()) * (1.0 - gain.progress)).round();
    let line = Rect { y, h: style.line_height(), ..room };
    // The text fades in the second half of its rise.
    let opacity = (2.0 - 2.0 * gain.progress).min(1.0);
    ui.faded(opacity, |ui| ui.text(&gain.text, style, line, Align::Right));
}

fn notice_lines(ui: &PixelRenderer, text: &str, width: f32) -> Vec<String> {
    let mut lines = ui.wrap(text, ui.normal(Rgb::BLACK), width - 2.0 * ui.px(APART));
    if lines.len() > MOST_NOTICE_LINES {
        lines.truncate(MOST_NOTICE_LINES - 1);
        lines.push(say!("label-more"));
    }
    lines
}

pub fn notice_height(ui: &PixelRenderer, text: &str, width: f32) -> f32 {
    let lines = ui.normal(Rgb::BLACK).height_of(&notice_lines(ui, text, width));
    (lines + 2.0 * ui.px(CLOSE)).max(ui.px(TOUCH))
}

/// Draws a notice in the page's colours reversed, so that it is not taken for a button.
pub fn draw_notice(ui: &mut PixelRenderer, text: &str, area: Rect) {
    let surface = ui.button(area, Some(Command::Dismiss), ui.theme.surface(ui.colors.page.strong));
    ui.block(area, surface.fill);
    let style = ui.normal(surface.strong);
    let lines = notice_lines(ui, text, area.w);
    let mut inside = area.centred(area.w, style.height_of(&lines));
    ui.lines(&lines, style, &mut inside, Align::Centre);
}
