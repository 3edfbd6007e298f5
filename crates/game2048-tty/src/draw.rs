//! Draws a scene on a canvas of character cells.
//!
//! The background and plain text keep the terminal's own colours. Everything must also be legible
//! with no colour at all, so brackets, marks and reverse video repeat what a colour says.

mod board;
mod digits;
mod game;
mod grid;
mod header;
mod page;
mod parts;
#[cfg(test)]
mod tests;

use game2048_app::{
    Command, Scroll, Theme,
    color::Rgb,
    fit,
    layout::Renderer,
    scene::{Body, Part, Scene, Sheet},
};
use game2048_assets::say;

use crate::{
    canvas::{Canvas, Rect, Style, width},
    palette::Palette,
};

/// A longer notice is cut short. Long lists have a page of their own.
const MOST_NOTICE_LINES: usize = 6;

/// Draws one frame.
struct CellRenderer<'a> {
    canvas: &'a mut Canvas,
    theme: &'a Theme,
    palette: Palette,
}

/// The terminal is too small. A scene needs this much room, not counting the footer.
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
    let whole = canvas.area;
    let mut ui = CellRenderer { canvas, theme, palette };
    let notice = scene.notice.as_deref().map(|notice| notice_lines(notice, whole));
    let mut area = whole;
    let mut footer = area.cut_bottom(notice.as_ref().map_or(1, |lines| lines.len() as i32));
    let drawn = match &scene.body {
        Body::Game(view) => game::draw(&mut ui, view, scene.focus, area, whole.h - 1 - area.h),
        Body::Page(page) => page::draw(&mut ui, page, scene.focus, area, scroll),
    };
    if let Err(TooSmall { columns, rows }) = drawn {
        let message = say!("terminal-too-small", columns = columns, rows = rows + footer.h);
        let lines = wrap(&message, whole.w);
        let mut middle = whole.centred(whole.w, whole.h.min(lines.len() as i32));
        return ui.centred_lines(&lines, &mut middle, Style::PLAIN);
    }
    if let Some(lines) = notice {
        ui.canvas.fill(footer, Style::REVERSE);
        ui.canvas.clickable(footer, Some(Command::Dismiss));
        ui.centred_lines(&lines, &mut footer, Style::REVERSE);
    } else {
        let line = fit::join_fitting(&scene.key_help, " · ", |line| width(line) <= footer.w - 2);
        ui.centre(&line, footer, Style::PLAIN);
    }
    canvas.mend_wide_characters();
}

fn wrap(text: &str, columns: i32) -> Vec<String> {
    fit::wrap(text, |line| width(line) <= columns)
}

fn wrap_phrases(phrases: &[String], columns: i32) -> Vec<String> {
    fit::wrap_phrases(phrases, |line| width(line) <= columns)
}

fn notice_lines(notice: &str, screen: Rect) -> Vec<String> {
    let most = MOST_NOTICE_LINES.min(screen.h as usize / 4).max(1);
    let mut lines = wrap(notice, screen.w - 2);
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1] += &say!("label-more");
    }
    lines
}

impl CellRenderer<'_> {
    /// The style for text on `fill`, or `fallback` if the terminal has too few colours.
    fn on(&self, fill: Rgb, fallback: Style) -> Style {
        self.palette.style(self.theme.on(fill), fallback)
    }

    fn accent(&self) -> Style {
        self.on(self.theme.accent, Style::REVERSE)
    }

    fn panel(&self) -> Style {
        self.on(self.theme.panel, Style::PLAIN)
    }

    fn alert(&self) -> Style {
        self.on(self.theme.alert(), Style::REVERSE)
    }

    /// The style of a disabled button. It is grey if possible, since some terminals draw faint text
    /// darker, even on a white background.
    fn disabled(&self) -> Style {
        if self.palette.has_theme_colors() {
            self.palette.ink(Rgb::hex(0x8a8a8a))
        } else {
            Style::PLAIN.faint()
        }
    }

    /// The style for text in the accent colour, adjusted to show on both light and dark terminals.
    fn accent_ink(&self) -> Style {
        let ink = self.theme.accent.set_off_from(Rgb::BLACK, 3.0).set_off_from(Rgb::WHITE, 3.0);
        self.palette.ink(ink)
    }

    /// Draws one line at the left of `area`, cut short if it is too wide.
    fn left(&mut self, text: &str, area: Rect, style: Style) {
        let shown = fit::elide(text, |text| width(text) <= area.w);
        #[cfg(test)]
        self.canvas.note_text(text, Rect { w: width(&shown), h: 1, ..area });
        self.canvas.text(area.x, area.y, &shown, style);
    }

    fn right(&mut self, text: &str, mut area: Rect, style: Style) {
        self.left(text, area.cut_right(width(text).min(area.w)), style);
    }

    fn centre(&mut self, text: &str, area: Rect, style: Style) {
        self.left(text, area.centred(width(text).min(area.w), area.h), style);
    }

    /// Draws `lines`, and takes their rows off the top of `area`.
    fn lines(&mut self, lines: &[String], area: &mut Rect, style: Style) {
        for line in lines {
            self.left(line, area.cut_top(1), style);
        }
    }

    fn centred_lines(&mut self, lines: &[String], area: &mut Rect, style: Style) {
        for line in lines {
            self.centre(line, area.cut_top(1), style);
        }
    }

    /// Draws a frame with round corners, and returns the area inside it.
    fn frame(&mut self, area: Rect, style: Style) -> Rect {
        self.canvas.frame(area, ['╭', '╮', '╰', '╯', '─', '│'], style)
    }

    /// Draws a back button and `title`, and takes their room off the left of `line`.
    fn heading(&mut self, title: &str, line: &mut Rect) {
        let back = line.cut_left(3);
        self.left(" ‹ ", back, self.panel().bold());
        self.canvas.clickable(back, Some(Command::Back));
        line.cut_left(1);
        self.left(title, line.cut_left(width(title).min(line.w)), Style::PLAIN.bold());
    }
}

impl Renderer for CellRenderer<'_> {
    type Length = i32;

    /// A frame keeps parts apart by itself. Two parts without frames get a blank row between them.
    fn page_gap(&self, above: Option<&Part>, part: &Part) -> i32 {
        use Part::{Calendar, Cards, Chart, Comparison, Figures, Group, List};
        let has_frame = |part: &Part| {
            matches!(
                part,
                Group(_) | List(_) | Calendar(_) | Cards(_) | Chart(_) | Figures(_) | Comparison(_)
            )
        };
        i32::from(!above.is_none_or(has_frame) && !has_frame(part))
    }

    fn sheet_gap(&self, _: &Sheet, _: Option<&Part>, _: &Part) -> i32 {
        0
    }

    fn sheet_heading_height(&self, sheet: &Sheet, columns: i32) -> i32 {
        (wrap(&sheet.title, columns).len() + wrap_phrases(&sheet.phrases(), columns).len()) as i32
    }

    fn draw_sheet_heading(&mut self, sheet: &Sheet, mut area: Rect) {
        self.centred_lines(&wrap(&sheet.title, area.w), &mut area, Style::PLAIN.bold());
        self.centred_lines(&wrap_phrases(&sheet.phrases(), area.w), &mut area, Style::PLAIN);
    }

    fn clip(&self) -> Rect {
        self.canvas.clip
    }
}
