//! What stands over a game: its title, the scores, the goal and the badge.

use game2048_app::{
    scene::{GameView, Score, ScoreStyle, Title},
    words::LOGO,
};

use super::{
    CellRenderer,
    digits::{Digits, draw_digits},
    parts::button::{draw_pill, pill_width},
};
use crate::canvas::{Rect, Style, width};

/// The height of the logo in large digits.
const LOGO_ROWS: i32 = 3;

/// Draws the header in as few rows as possible. What does not fit beside the title gets a row of
/// its own.
pub fn draw_header(ui: &mut CellRenderer, view: &GameView, mut area: Rect) {
    let mut line = area.cut_top(1);
    match &view.title {
        Title::Logo => ui.left(LOGO, line.cut_left(width(LOGO)), ui.accent_ink().bold()),
        Title::Back(title) => ui.heading(title, &mut line),
    }
    let mut scores = &view.scores[..];
    if !scores_fit(view, area.w)
        && let Some((last, others)) = scores.split_last()
    {
        draw_score_at_end(ui, last, &mut area.cut_top(1));
        scores = others;
    }
    for score in scores.iter().rev() {
        draw_score_at_end(ui, score, &mut line);
    }
    draw_gain(ui, view, line);
    draw_progress_and_badge(ui, view, area);
}

/// Draws a side panel's header, with the logo in large digits if they fit. Takes its rows off the
/// top of `panel`.
pub fn draw_tall_header(ui: &mut CellRenderer, view: &GameView, panel: &mut Rect) {
    let logo = Digits::of(LOGO, [2, 1]);
    let widest = view.scores.iter().map(score_width).max().unwrap_or(0);
    let has_room = logo.columns() + 1 + widest <= panel.w;
    if view.title != Title::Logo || !has_room || !ui.canvas.charset.has_half_blocks() {
        return draw_header(ui, view, panel.cut_top(header_height(view, panel.w)));
    }
    let mut top = panel.cut_top(LOGO_ROWS);
    let face = top.cut_left(logo.columns());
    draw_digits(ui, &logo, Rect { y: 2 * face.y, h: 2 * face.h, ..face }, ui.accent_ink());
    for score in &view.scores {
        draw_score(ui, score, top.cut_top(1).cut_right(widest));
    }
    draw_gain(ui, view, top);
    draw_progress_and_badge(ui, view, panel.cut_top(progress_height(view, panel.w)));
}

fn draw_gain(ui: &mut CellRenderer, view: &GameView, line: Rect) {
    if let Some(gain) = view.gain.as_ref().filter(|gain| width(&gain.text) < line.w) {
        ui.right(&gain.text, line, Style::PLAIN.bold());
    }
}

/// The words of the line under the scores, each with its style. A clock takes the goal's place.
fn progress(view: &GameView) -> [(&str, Style); 2] {
    match &view.clock {
        Some(clock) => [(&clock.time, Style::PLAIN.bold()), (&clock.pace, Style::PLAIN)],
        None => [(&view.progress.label, Style::PLAIN), (&view.progress.value, Style::PLAIN.bold())],
    }
}

fn draw_progress_and_badge(ui: &mut CellRenderer, view: &GameView, mut area: Rect) {
    let mut line = Rect { h: 1, ..area };
    for (text, style) in progress(view) {
        ui.left(text, line.cut_left(width(text) + 1), style);
    }
    if let Some(badge) = &view.badge {
        let place = area.cut_bottom(1).cut_right(pill_width(&badge.pill));
        draw_pill(ui, &badge.pill, place);
        ui.canvas.clickable(place, badge.command);
    }
}

/// Fills `panel`, with the label on its left and the figure on its right.
fn draw_score(ui: &mut CellRenderer, score: &Score, mut panel: Rect) {
    let style = match score.style {
        ScoreStyle::Quiet => ui.panel(),
        ScoreStyle::Accent => ui.accent().bold(),
        // Cells cannot glow, so the panel flashes.
        ScoreStyle::Gold { glow } if glow > 0.8 => Style::REVERSE,
        ScoreStyle::Gold { .. } => ui.on(ui.theme.gold(), Style::REVERSE).bold(),
    };
    ui.canvas.fill(panel, style);
    let figure = format!("{} ", score.value);
    ui.left(&figure, panel.cut_right(width(&figure).min(panel.w)), style);
    ui.left(&format!(" {}", score.label), panel, style);
}

/// Draws `score`, and takes its room off the right of `line`.
fn draw_score_at_end(ui: &mut CellRenderer, score: &Score, line: &mut Rect) {
    draw_score(ui, score, line.cut_right(score_width(score).min(line.w)));
    line.cut_right(1);
}

/// The width of a score's panel, with a space before, between and after its label and its figure.
fn score_width(score: &Score) -> i32 {
    width(&score.label) + width(&score.value) + 3
}

fn scores_fit(view: &GameView, columns: i32) -> bool {
    let title = match &view.title {
        Title::Logo => width(LOGO),
        Title::Back(title) => width(title) + 4,
    };
    title + view.scores.iter().map(|score| score_width(score) + 1).sum::<i32>() <= columns
}

fn progress_height(view: &GameView, columns: i32) -> i32 {
    let progress: i32 = progress(view).iter().map(|(text, _)| width(text) + 1).sum();
    let badge = view.badge.as_ref().map_or(0, |badge| pill_width(&badge.pill));
    1 + i32::from(badge > 0 && progress + badge > columns)
}

pub fn header_height(view: &GameView, columns: i32) -> i32 {
    1 + i32::from(!scores_fit(view, columns)) + progress_height(view, columns)
}
