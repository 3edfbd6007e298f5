//! Lays a scene out on a canvas.

mod board;
mod game;
mod page;

use game2048_app::{
    Command, Theme, fit,
    scene::{Body, Button, Scene},
};

use crate::{
    canvas::{Area, Canvas, Look, width},
    palette::Palette,
};

/// Draws one frame.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    theme: &'a Theme,
    palette: Palette,
}

/// The room that a scene needs, apart from the footer.
struct TooSmall {
    columns: i32,
    rows: i32,
}

/// `first_row` keeps a page's scroll position between frames.
pub fn scene(
    canvas: &mut Canvas,
    scene: &Scene,
    theme: &Theme,
    palette: Palette,
    first_row: &mut usize,
) {
    let whole = canvas.area();
    let mut pen = Pen { canvas, theme, palette };
    let mut area = whole;
    let footer = area.cut_bottom(1);
    let drawn = match &scene.body {
        Body::Game(view) => pen.game(view, area),
        Body::Page(page) => pen.page(page, area, first_row),
    };
    if let Err(TooSmall { columns, rows }) = drawn {
        let message = format!("Terminal too small.\nIt needs {columns}x{}.", rows + 1);
        let lines = wrapped(&message, whole.w);
        let middle = whole.centred(whole.w, whole.h.min(lines.len() as i32));
        return pen.lines(&lines, middle, Look::PLAIN);
    }
    pen.small_print(&scene.key_help, footer);
    if let Some(notice) = &scene.notice {
        let lines = wrapped(notice, whole.w - 2);
        let banner = { whole }.cut_bottom(lines.len() as i32);
        let look = pen.accent();
        pen.canvas.fill(banner, look);
        pen.canvas.clickable(banner, Some(Command::Dismiss));
        pen.lines(&lines, banner, look);
    }
}

fn wrapped(text: &str, columns: i32) -> Vec<String> {
    fit::wrap(text, |line| width(line) <= columns)
}

impl Pen<'_> {
    fn accent(&self) -> Look {
        self.palette.look(self.theme.on(self.theme.accent), Look::REVERSE)
    }

    fn panel(&self) -> Look {
        self.palette.look(self.theme.on(self.theme.panel), Look::PLAIN)
    }

    fn left(&mut self, text: &str, area: Area, look: Look) {
        self.canvas.text(area.x, area.y, &fit::elide(text, |text| width(text) <= area.w), look);
    }

    fn right(&mut self, text: &str, mut area: Area, look: Look) {
        self.left(text, area.cut_right(width(text).min(area.w)), look);
    }

    fn centre(&mut self, text: &str, area: Area, look: Look) {
        self.left(text, area.centred(width(text).min(area.w), area.h), look);
    }

    fn lines(&mut self, lines: &[String], mut area: Area, look: Look) {
        lines.iter().for_each(|line| self.centre(line, area.cut_top(1), look));
    }

    /// One line, of as many of `parts` as fit.
    fn small_print(&mut self, parts: &[String], area: Area) {
        let line = fit::join_fitting(parts, " · ", |line| width(line) <= area.w);
        self.centre(&line, area, Look::PLAIN.faint());
    }

    /// A centred row of buttons, without those that do not fit.
    fn buttons(&mut self, buttons: &[Button], focus: Option<usize>, area: Area, around: Look) {
        // Each has a cell on either side of its label, and one between it and the next.
        let total = |count: usize| {
            buttons[..count].iter().map(|button| width(button.label) + 3).sum::<i32>() - 1
        };
        let count = (1..=buttons.len()).rfind(|&count| total(count) <= area.w).unwrap_or(0);
        let mut row = area.centred(total(count), 1);
        for (index, button) in buttons[..count].iter().enumerate() {
            let look = match button.command {
                _ if focus == Some(index) => self.accent().bold(),
                Some(_) => self.panel(),
                None => self.palette.look(self.theme.disabled(), Look::PLAIN.faint()),
            };
            // Brackets mark a button that its colour does not.
            let is_outlined = look.fill == around.fill;
            let label = if is_outlined {
                format!("[{}]", button.label)
            } else {
                format!(" {} ", button.label)
            };
            let place = row.cut_left(width(&label));
            self.left(&label, place, look);
            self.canvas.clickable(place, button.command);
            row.cut_left(1);
        }
    }
}
