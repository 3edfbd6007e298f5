//! Paragraphs, a game's code, and key figures.

use game2048_app::{
    color::Rgb,
    layout::Widget,
    scene::{Code, Figure, Icon, Paragraph, ParagraphForm},
};
use game2048_core::{Direction, Tile};

use crate::{
    Rect,
    board::draw_tile,
    measures::{APART, CLOSE, ICON, MARGIN, TIGHT, TOUCH},
    renderer::{Align, PixelRenderer},
};

const FIGURE: f32 = 64.0;
/// A code's box shows this many lines of it.
const CODE_LINES: usize = 3;
/// No line of a code's box holds more characters than this.
const LONGEST_CODE_LINE: usize = 160;
/// The room over a prompt's text, for its icon.
const PROMPT_ICON: f32 = 140.0;
/// Centred text is easier to read in short lines.
const WIDEST_PROMPT: f32 = 300.0;
/// The width of the example of a merge: three small tiles and an arrow.
const MERGE: f32 = 3.0 * MERGE_TILE + 3.0 * TIGHT + ICON;
const MERGE_TILE: f32 = 36.0;

impl Widget<PixelRenderer<'_>> for Paragraph {
    fn height(&self, ui: &PixelRenderer, width: f32) -> f32 {
        let text = |width| text_height(ui, &self.text, width);
        match self.form {
            ParagraphForm::Plain => text(width),
            ParagraphForm::Prompt(_) => {
                ui.px(PROMPT_ICON + MARGIN) + text(width.min(ui.px(WIDEST_PROMPT)))
            }
            ParagraphForm::MergeExample => text(width - ui.px(MERGE + APART)).max(ui.px(TOUCH)),
        }
    }

    fn draw(&self, ui: &mut PixelRenderer, mut area: Rect, _: Option<usize>) {
        match self.form {
            ParagraphForm::Plain => draw_text(ui, &self.text, area),
            ParagraphForm::Prompt(icon) => draw_prompt(ui, icon, &self.text, area),
            ParagraphForm::MergeExample => {
                draw_merge(ui, area.cut_left(ui.px(MERGE + APART)));
                draw_text(ui, &self.text, area);
            }
        }
    }
}

impl Widget<PixelRenderer<'_>> for Code {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        CODE_LINES as f32 * ui.small(Rgb::BLACK).line_height() + 2.0 * ui.px(CLOSE)
    }

    fn draw(&self, ui: &mut PixelRenderer, area: Rect, focus: Option<usize>) {
        let surface = ui.button(area, self.on_click, ui.colors.card);
        ui.card(area, surface.fill);
        ui.focus_ring(area, focus.is_some());
        let mut inside = area.inset(ui.px(APART), ui.px(CLOSE));
        let style = ui.small(surface.text);
        // A long game's code would take long to wrap, and only its beginning is shown.
        let beginning = String::from_iter(self.text.chars().take(CODE_LINES * LONGEST_CODE_LINE));
        let mut lines = ui.wrap(&beginning, style, inside.w - ui.text_width("…", style));
        if lines.len() > CODE_LINES || beginning.len() < self.text.len() {
            lines.truncate(CODE_LINES);
            if let Some(last) = lines.last_mut() {
                last.push('…');
            }
        }
        ui.lines(&lines, style, &mut inside, Align::Left);
    }
}

impl Widget<PixelRenderer<'_>> for Vec<Figure> {
    fn height(&self, ui: &PixelRenderer, _: f32) -> f32 {
        ui.px(FIGURE)
    }

    fn draw(&self, ui: &mut PixelRenderer, area: Rect, _: Option<usize>) {
        let card = ui.colors.card;
        for (figure, area) in self.iter().zip(area.columns(self.len(), ui.px(CLOSE))) {
            ui.card(area, card.fill);
            let mut inside = area.inset(ui.px(CLOSE), ui.px(CLOSE));
            let label = ui.small(card.muted);
            ui.fitted_text(&figure.label, label, inside.cut_bottom(label.line_height()));
            ui.fitted_text(&figure.value, ui.large(card.strong), inside);
        }
    }
}

fn text_height(ui: &PixelRenderer, text: &str, width: f32) -> f32 {
    let style = ui.normal(Rgb::BLACK);
    style.height_of(&ui.wrap(text, style, width))
}

fn draw_text(ui: &mut PixelRenderer, text: &str, area: Rect) {
    let style = ui.normal(ui.colors.page.text);
    let lines = ui.wrap(text, style, area.w);
    ui.lines(&lines, style, &mut area.centred(area.w, style.height_of(&lines)), Align::Left);
}

fn draw_prompt(ui: &mut PixelRenderer, icon: Icon, text: &str, mut area: Rect) {
    let side = ui.even_px(72.0);
    let mut above = area.cut_top(ui.px(PROMPT_ICON));
    above.cut_bottom(ui.px(MARGIN));
    let disc = above.cut_bottom(side).centred(side, side);
    ui.capsule(disc, ui.colors.panel.fill);
    ui.sized_icon(icon, ui.px(32.0), disc, ui.colors.panel.text);
    let style = ui.normal(ui.colors.page.text);
    let lines = ui.wrap(text, style, area.w.min(ui.px(WIDEST_PROMPT)));
    ui.lines(&lines, style, &mut area, Align::Centre);
}

fn draw_merge(ui: &mut PixelRenderer, mut area: Rect) {
    let side = ui.px(MERGE_TILE);
    for tile in [Some(Tile::TWO), Some(Tile::TWO), None, Some(Tile::FOUR)] {
        if tile.is_some() {
            draw_tile(ui, tile, side, area.cut_left(side).centred(side, side));
        } else {
            ui.icon(Icon::Arrow(Direction::Right), area.cut_left(ui.px(ICON)), ui.colors.page.text);
        }
        area.cut_left(ui.px(TIGHT));
    }
}
