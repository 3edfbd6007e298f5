//! Paragraphs, a game's code, and key figures.

use game2048_app::{
    layout::Widget,
    scene::{Code, Figure, Paragraph, ParagraphForm},
    words,
};
use game2048_core::{Direction, Tile};

use crate::{
    canvas::{Rect, Style, width},
    draw::{CellRenderer, wrap},
};

/// The width of the example of a merge: three tiles and an arrow, with a space after each.
const MERGE: i32 = 3 * 4 + 2;
const WIDEST_PROMPT: i32 = 44;

impl Widget<CellRenderer<'_>> for Paragraph {
    fn height(&self, _: &CellRenderer, columns: i32) -> i32 {
        let lines = lines(self, columns).len() as i32;
        if let ParagraphForm::Prompt(_) = self.form { lines + 4 } else { lines }
    }

    fn draw(&self, ui: &mut CellRenderer, mut area: Rect, _: Option<usize>) {
        let lines = lines(self, area.w);
        match self.form {
            ParagraphForm::Plain => ui.lines(&lines, &mut area.inset(1, 0), Style::PLAIN),
            // One character is too small to stand alone, so the icon is left out.
            ParagraphForm::Prompt(_) => {
                ui.centred_lines(&lines, &mut area.inset(0, 2), Style::PLAIN)
            }
            ParagraphForm::MergeExample => {
                draw_merge(ui, area.cut_left(MERGE + 1).centred(MERGE, 1));
                ui.lines(&lines, &mut area, Style::PLAIN);
            }
        }
    }
}

fn lines(paragraph: &Paragraph, columns: i32) -> Vec<String> {
    let room = match paragraph.form {
        ParagraphForm::Plain => columns - 2,
        ParagraphForm::Prompt(_) => columns.min(WIDEST_PROMPT),
        ParagraphForm::MergeExample => columns - MERGE - 1,
    };
    wrap(&paragraph.text, room)
}

fn draw_merge(ui: &mut CellRenderer, mut line: Rect) {
    for tile in [Some(Tile::TWO), Some(Tile::TWO), None, Some(Tile::FOUR)] {
        let (text, style) = match tile {
            Some(tile) if ui.palette.has_color() => {
                (format!(" {tile} "), ui.palette.tile(ui.theme, tile))
            }
            Some(tile) => (format!("[{tile}]"), Style::PLAIN),
            None => (words::arrow(Direction::Right).into(), Style::PLAIN),
        };
        ui.left(&text, line.cut_left(width(&text) + 1), style);
    }
}

/// A code has no frame, so that selecting it takes nothing else.
impl Widget<CellRenderer<'_>> for Code {
    fn height(&self, _: &CellRenderer, columns: i32) -> i32 {
        self.text.len().div_ceil((columns - 2).max(1) as usize) as i32
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, focus: Option<usize>) {
        // A mark for the focus would be selected with the code, so only the colour changes.
        let style = if focus.is_some() { ui.accent_ink() } else { Style::PLAIN };
        let mut inside = area.inset(1, 0);
        for line in self.text.as_bytes().chunks(inside.w.max(1) as usize) {
            let place = inside.cut_top(1);
            if place.overlap(ui.canvas.clip).is_some() {
                ui.left(&String::from_utf8_lossy(line), place, style.bold());
            }
        }
    }

    fn focus_area(&self, _: &CellRenderer, area: Rect, chunk: usize) -> Rect {
        let row = |chunk: usize| (area.h as usize * chunk / self.chunks()) as i32;
        Rect { y: area.y + row(chunk), h: row(chunk + 1) - row(chunk), ..area }
    }
}

/// Each figure has a frame of its own if they fit side by side. Otherwise they are a list.
impl Widget<CellRenderer<'_>> for Vec<Figure> {
    fn height(&self, _: &CellRenderer, columns: i32) -> i32 {
        if fit_side_by_side(self, columns) { 4 } else { self.len() as i32 + 2 }
    }

    fn draw(&self, ui: &mut CellRenderer, area: Rect, _: Option<usize>) {
        if fit_side_by_side(self, area.w) {
            for (figure, card) in self.iter().zip(area.columns(self.len(), 0)) {
                let mut inside = ui.frame(card, Style::PLAIN.faint());
                ui.centre(&figure.value, inside.cut_top(1), Style::PLAIN.bold());
                ui.centre(&figure.label, inside, Style::PLAIN);
            }
            return;
        }
        let mut inside = ui.frame(area, Style::PLAIN.faint()).inset(1, 0);
        for figure in self {
            let mut line = inside.cut_top(1);
            ui.left(&figure.value, line.cut_left(width(&figure.value) + 1), Style::PLAIN.bold());
            ui.left(&figure.label, line, Style::PLAIN);
        }
    }
}

fn fit_side_by_side(figures: &[Figure], columns: i32) -> bool {
    let room = columns / figures.len().max(1) as i32 - 2;
    figures.iter().all(|figure| width(&figure.value).max(width(&figure.label)) <= room)
}
