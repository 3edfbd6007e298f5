//! Lays a scene out on a canvas. The page and its text keep the terminal's own colours.

mod board;
mod digits;
mod edges;
mod game;
mod header;
mod page;
mod parts;
#[cfg(test)]
mod tests;

use game2048_app::{
    Command, Scroll, Theme,
    color::Rgb,
    fit,
    scene::{Body, Scene},
};
use game2048_assets::say;

use crate::{
    canvas::{Area, Canvas, Look, width},
    palette::Palette,
};

/// A notice is no place for more. Long lists have a page.
const MOST_NOTICE_LINES: usize = 6;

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

pub fn scene(
    canvas: &mut Canvas,
    scene: &Scene,
    theme: &Theme,
    palette: Palette,
    scroll: &mut Scroll,
) {
    let whole = canvas.area();
    let mut pen = Pen { canvas, theme, palette };
    let notice = scene.notice.as_deref().map(|notice| notice_lines(notice, whole));
    let mut area = whole;
    let footer = area.cut_bottom(notice.as_ref().map_or(1, |lines| lines.len() as i32));
    let drawn = match &scene.body {
        Body::Game(view) => pen.game(view, scene.focus, area, whole.h - 1 - area.h),
        Body::Page(page) => pen.page(page, scene.focus, area, scroll),
    };
    if let Err(TooSmall { columns, rows }) = drawn {
        let message = say!("terminal-too-small", columns = columns, rows = rows + footer.h);
        let lines = wrapped(&message, whole.w);
        let middle = whole.centred(whole.w, whole.h.min(lines.len() as i32));
        return pen.centred_lines(&lines, middle, Look::PLAIN);
    }
    match notice {
        Some(lines) => pen.notice(&lines, footer),
        None => {
            let line =
                fit::join_fitting(&scene.key_help, " · ", |line| width(line) <= footer.w - 2);
            pen.centre(&line, footer, Look::PLAIN);
        }
    }
    canvas.mend_wide_characters();
}

fn wrapped(text: &str, columns: i32) -> Vec<String> {
    fit::wrap(text, |line| width(line) <= columns)
}

fn notice_lines(notice: &str, screen: Area) -> Vec<String> {
    let most = MOST_NOTICE_LINES.min(screen.h as usize / 4).max(1);
    let mut lines = wrapped(notice, screen.w - 2);
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1] += &say!("label-more");
    }
    lines
}

impl Pen<'_> {
    /// `fill` with its ink, or `fallback` where colours are few.
    fn on(&self, fill: Rgb, fallback: Look) -> Look {
        self.palette.look(self.theme.on(fill), fallback)
    }

    fn accent(&self) -> Look {
        self.on(self.theme.accent, Look::REVERSE)
    }

    fn panel(&self) -> Look {
        self.on(self.theme.panel, Look::PLAIN)
    }

    fn alert(&self) -> Look {
        self.on(self.theme.alert(), Look::REVERSE)
    }

    /// Grey if it can be, since some terminals dim towards black even on a white page.
    fn disabled(&self) -> Look {
        if self.palette.is_rich() {
            self.palette.ink(Rgb::hex(0x8a8a8a))
        } else {
            Look::PLAIN.faint()
        }
    }

    /// The accent as an ink. The terminal's page may be light or dark, so it must show on both.
    fn accent_ink(&self) -> Look {
        let ink = self.theme.accent.set_off_from(Rgb::BLACK, 3.0).set_off_from(Rgb::WHITE, 3.0);
        self.palette.ink(ink)
    }

    fn left(&mut self, text: &str, area: Area, look: Look) {
        let shown = fit::elide(text, |text| width(text) <= area.w);
        #[cfg(test)]
        self.canvas.note_text(text, Area { w: width(&shown), h: 1, ..area });
        self.canvas.text(area.x, area.y, &shown, look);
    }

    fn right(&mut self, text: &str, mut area: Area, look: Look) {
        self.left(text, area.cut_right(width(text).min(area.w)), look);
    }

    fn centre(&mut self, text: &str, area: Area, look: Look) {
        self.left(text, area.centred(width(text).min(area.w), area.h), look);
    }

    /// Takes a row off the top of `area` for each of `lines`.
    fn lines(&mut self, lines: &[String], area: &mut Area, look: Look) {
        lines.iter().for_each(|line| self.left(line, area.cut_top(1), look));
    }

    fn centred_lines(&mut self, lines: &[String], mut area: Area, look: Look) {
        lines.iter().for_each(|line| self.centre(line, area.cut_top(1), look));
    }

    /// A frame with round corners. Returns what lies inside it.
    fn frame(&mut self, area: Area, look: Look) -> Area {
        self.canvas.frame(area, ['╭', '╮', '╰', '╯', '─', '│'], look)
    }

    /// A way back, and a title. They take their room off the left of `line`.
    fn heading(&mut self, title: &str, line: &mut Area) {
        let back = line.cut_left(3);
        self.left(" ‹ ", back, self.panel().bold());
        self.canvas.clickable(back, Some(Command::Back));
        line.cut_left(1);
        self.left(title, line.cut_left(width(title).min(line.w)), Look::PLAIN.bold());
    }

    fn notice(&mut self, lines: &[String], area: Area) {
        self.canvas.fill(area, Look::REVERSE);
        self.canvas.clickable(area, Some(Command::Dismiss));
        self.centred_lines(lines, area, Look::REVERSE);
    }
}
