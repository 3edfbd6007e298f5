//! The gaps and the sheet's heading, which the shared layout asks for.

use game2048_app::{
    color::Rgb,
    layout::{Renderer, Widget},
    scene::{Part, Sheet},
};

use super::{Align, PixelRenderer};
use crate::{
    Rect,
    measures::{APART, CLOSE, PADDING, TIGHT},
};

impl Renderer for PixelRenderer<'_> {
    type Length = f32;

    fn page_gap(&self, above: Option<&Part>, _: &Part) -> f32 {
        self.px(if above.is_some() { APART } else { CLOSE })
    }

    fn sheet_gap(&self, sheet: &Sheet, above: Option<&Part>, _: &Part) -> f32 {
        let has_heading =
            !sheet.title.is_empty() || sheet.notes.iter().any(|note| !note.is_empty());
        match above {
            Some(_) => self.px(CLOSE),
            None if has_heading => self.px(TIGHT),
            None => 0.0,
        }
    }

    fn sheet_heading_height(&self, sheet: &Sheet, width: f32) -> f32 {
        let heading = SheetHeading::new(self, sheet, width);
        let title = self.large(Rgb::BLACK).height_of(&heading.title);
        let notes = self.normal(Rgb::BLACK).height_of(&heading.notes);
        let figures = if sheet.figures.is_empty() {
            0.0
        } else {
            sheet.figures.height(self, width) + self.px(TIGHT)
        };
        figures + if heading.is_one_line { title } else { title + notes }
    }

    fn draw_sheet_heading(&mut self, sheet: &Sheet, mut area: Rect) {
        let large = self.large(self.colors.page.strong);
        let normal = self.normal(self.colors.page.text);
        if !sheet.figures.is_empty() {
            let figures = area.cut_bottom(sheet.figures.height(self, area.w));
            sheet.figures.draw(self, figures, None);
            area.cut_bottom(self.px(TIGHT));
        }
        let heading = SheetHeading::new(self, sheet, area.w);
        // A note beside the title is lowered, so that the two share a baseline.
        let beside_title = area.moved(0.0, self.px(2.0));
        self.lines(&heading.title, large, &mut area, Align::Left);
        if heading.is_one_line {
            self.text(&heading.notes[0], normal, beside_title, Align::Right);
        } else {
            self.lines(&heading.notes, normal, &mut area, Align::Left);
        }
    }

    fn clip(&self) -> Rect {
        self.clip
    }
}

/// A sheet's title and notes, broken into lines.
struct SheetHeading {
    title: Vec<String>,
    notes: Vec<String>,
    /// Whether the notes fit on the title's line.
    is_one_line: bool,
}

impl SheetHeading {
    fn new(ui: &PixelRenderer, sheet: &Sheet, width: f32) -> SheetHeading {
        let large = ui.large(Rgb::BLACK);
        let normal = ui.normal(Rgb::BLACK);
        let title = ui.wrap(&sheet.title, large, width);
        let notes = ui.wrap_phrases(&sheet.notes, normal, width);
        let is_one_line = match (&title[..], &notes[..]) {
            ([title], [note]) => {
                ui.text_width(title, large) + ui.px(PADDING) + ui.text_width(note, normal) <= width
            }
            _ => false,
        };
        SheetHeading { title, notes, is_one_line }
    }
}
