//! What stands over a game: its title, the scores, the goal and the badge.

use game2048_app::{
    scene::{GameView, Score, Standout, Title},
    words::LOGO,
};

use super::{Pen, digits::Digits, parts::pill_width};
use crate::canvas::{Area, Look, width};

/// The rows of a side panel's header, over its goal.
const LOGO_ROWS: i32 = 3;

impl Pen<'_> {
    /// As low as it can be. What does not fit beside the title gets a line of its own.
    pub fn header(&mut self, view: &GameView, mut area: Area) {
        let mut line = area.cut_top(1);
        self.small_title(&view.title, &mut line);
        let mut scores = &view.scores[..];
        if !scores_fit(view, area.w)
            && let Some((last, others)) = scores.split_last()
        {
            self.score_at_end(last, &mut area.cut_top(1));
            scores = others;
        }
        scores.iter().rev().for_each(|score| self.score_at_end(score, &mut line));
        self.gain(view, line);
        self.progress_and_badge(view, area);
    }

    /// For a side panel, with the logo in large digits. It takes its rows off the top of `panel`.
    pub fn tall_header(&mut self, view: &GameView, panel: &mut Area) {
        let logo = Digits::of(LOGO, [2, 1]);
        let widest = view.scores.iter().map(score_width).max().unwrap_or(0);
        let has_room = logo.columns() + 1 + widest <= panel.w;
        if view.title != Title::Logo || !has_room || !self.canvas.charset.has_half_blocks() {
            return self.header(view, panel.cut_top(header_lines(view, panel.w)));
        }
        let mut top = panel.cut_top(LOGO_ROWS);
        let face = top.cut_left(logo.columns());
        self.digits(&logo, Area { y: 2 * face.y, h: 2 * face.h, ..face }, self.accent_ink());
        for score in &view.scores {
            self.score(score, top.cut_top(1).cut_right(widest));
        }
        self.gain(view, top);
        self.progress_and_badge(view, panel.cut_top(progress_lines(view, panel.w)));
    }

    fn small_title(&mut self, title: &Title, line: &mut Area) {
        let logo = LOGO;
        match title {
            Title::Logo => self.left(logo, line.cut_left(width(logo)), self.accent_ink().bold()),
            Title::Back(title) => self.heading(title, line),
        }
    }

    fn gain(&mut self, view: &GameView, line: Area) {
        if let Some(gain) = view.gain.as_ref().filter(|gain| width(&gain.text) < line.w) {
            self.right(&gain.text, line, Look::PLAIN.bold());
        }
    }

    fn progress_and_badge(&mut self, view: &GameView, mut area: Area) {
        let mut line = Area { h: 1, ..area };
        let label = format!("{} ", view.progress.label);
        self.left(&label, line.cut_left(width(&label)), Look::PLAIN);
        self.left(&view.progress.value, line, Look::PLAIN.bold());
        self.pill(&view.badge, area.cut_bottom(1).cut_right(pill_width(&view.badge)));
    }

    /// Fills `panel`, with the label on its left and the figure on its right.
    fn score(&mut self, score: &Score, mut panel: Area) {
        let look = match score.standout {
            Standout::Quiet => self.panel(),
            Standout::Accent => self.accent().bold(),
            // Cells cannot glow, so it flashes.
            Standout::Gold { glow } if glow > 0.8 => Look::REVERSE,
            Standout::Gold { .. } => self.on(self.theme.gold(), Look::REVERSE).bold(),
        };
        self.canvas.fill(panel, look);
        let figure = format!("{} ", score.value);
        self.left(&figure, panel.cut_right(width(&figure).min(panel.w)), look);
        self.left(&format!(" {}", score.label), panel, look);
    }

    /// Takes its room off the right of `line`.
    fn score_at_end(&mut self, score: &Score, line: &mut Area) {
        self.score(score, line.cut_right(score_width(score).min(line.w)));
        line.cut_right(1);
    }
}

/// With a space before, between and after its label and its figure.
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

fn progress_lines(view: &GameView, columns: i32) -> i32 {
    let progress = width(&view.progress.label) + 1 + width(&view.progress.value);
    1 + i32::from(progress + 1 + pill_width(&view.badge) > columns)
}

pub fn header_lines(view: &GameView, columns: i32) -> i32 {
    1 + i32::from(!scores_fit(view, columns)) + progress_lines(view, columns)
}
