//! The gaps and the sheet's heading, which the shared layout asks for.

use game2048_app::{
    color::Rgb,
    layout::Renderer,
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

    fn sheet_gap(&self, sheet: &Sheet, above: Option<&Part>, part: &Part) -> f32 {
        let has_heading =
            !sheet.title.is_empty() || sheet.notes.iter().any(|note| !note.is_empty());
        match part {
            // Buttons need room for the focus ring.
            Part::Buttons(_) => self.px(APART),
            _ if above.is_some() => self.px(CLOSE),
            _ if has_heading => self.px(TIGHT),
            _ => 0.0,
        }
    }

    fn sheet_heading_height(&self, sheet: &Sheet, width: f32) -> f32 {
        let heading = SheetHeading::new(self, sheet, width);
        let title = self.large(Rgb::BLACK).height_of(&heading.title);
        let notes = self.small(Rgb::BLACK).height_of(&heading.notes);
        if heading.is_one_line { title } else { title + notes }
    }

    fn draw_sheet_heading(&mut self, sheet: &Sheet, mut area: Rect) {
        let large = self.large(self.colors.page.strong);
        let small = self.small(self.colors.page.text);
        let heading = SheetHeading::new(self, sheet, area.w);
        // A note beside the title is lowered, so that the two share a baseline.
        let beside_title = area.moved(0.0, self.px(3.0));
        self.lines(&heading.title, large, &mut area, Align::Left);
        if heading.is_one_line {
            self.text(&heading.notes[0], small, beside_title, Align::Right);
        } else {
            self.lines(&heading.notes, small, &mut area, Align::Left);
        }
    }

    fn is_visible(&self, area: Rect) -> bool {
        area.overlap(self.clip).is_some()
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
        let small = ui.small(Rgb::BLACK);
        let title = ui.wrap(&sheet.title, large, width);
        let notes = ui.wrap_phrases(&sheet.notes, small, width);
        let is_one_line = match (&title[..], &notes[..]) {
            ([title], [note]) => {
                ui.text_width(title, large) + ui.px(PADDING) + ui.text_width(note, small) <= width
            }
            _ => false,
        };
        SheetHeading { title, notes, is_one_line }
    }
}
