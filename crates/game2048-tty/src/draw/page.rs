//! A page: a heading over parts that scroll.

use game2048_app::{
    Scroll, Target, fit,
    scene::{Focus, Page, Part},
};
use game2048_assets::say;

use super::{Pen, TooSmall};
use crate::canvas::{Area, Look, width};

const NARROWEST: i32 = 36;
const LOWEST: i32 = 7;
const WIDEST: i32 = 69;
/// From this many rows on, a blank one parts the heading from the rest.
const ROOMY: i32 = 20;
const HIGHEST: i32 = 50;

impl Pen<'_> {
    pub fn page(
        &mut self,
        page: &Page,
        focus: Option<Focus>,
        area: Area,
        scroll: &mut Scroll,
    ) -> Result<(), TooSmall> {
        if area.w < NARROWEST || area.h < LOWEST {
            return Err(TooSmall { columns: NARROWEST, rows: LOWEST });
        }
        let mut view = area.centred(area.w.min(WIDEST), area.h.min(HIGHEST));
        let mut heading = view.cut_top(1);
        self.heading(&page.title, &mut heading);
        view.cut_top(i32::from(view.h >= ROOMY && page.remarks.is_empty()));
        let remarks = fit::wrap_phrases(&page.remarks, |line| width(line) <= view.w - 2);
        let under_heading = view.cut_top(remarks.len() as i32);
        self.centred_lines(&remarks, under_heading, Look::PLAIN.bold());
        let below = view.cut_bottom(1);

        let places = self.column(&page.parts, view);
        let span = |place: &Area| (place.y - view.y) as f32..(place.y + place.h - view.y) as f32;
        let spans: Vec<_> = places.iter().map(span).collect();
        let focused = focus.map(|place| {
            (place, span(&self.item_area(&page.parts[place.part], places[place.part], place.item)))
        });
        let offset = scroll.offset(page, &spans, focused, view.h as f32) as i32;

        self.canvas.clip = view;
        for (index, (part, place)) in page.parts.iter().zip(&places).enumerate() {
            self.part(part, Area { y: place.y - offset, ..*place }, Focus::item_in(focus, index));
        }
        self.canvas.clip = self.canvas.area();

        let leap = (view.h - 2) as f32;
        if offset > 0 {
            self.more(say!("label-more-above"), heading, -leap);
        }
        if places.last().is_some_and(|last| last.y + last.h - offset > below.y) {
            self.more(say!("label-more-below"), below, leap);
        }
        Ok(())
    }

    /// The place of each part. Frames keep parts apart by themselves; a blank row does for the others.
    fn column(&self, parts: &[Part], mut area: Area) -> Vec<Area> {
        let has_frame = |part: &Part| {
            matches!(
                part,
                Part::Group(_)
                    | Part::Calendar(_)
                    | Part::Cards(_)
                    | Part::Chart(_)
                    | Part::Figures(_)
                    | Part::Comparison(_)
            )
        };
        let mut is_framed_above = true;
        let place = |part| {
            let needs_space = !is_framed_above && !has_frame(part);
            area.cut_top(i32::from(needs_space));
            is_framed_above = has_frame(part);
            area.cut_top(self.part_height(part, area.w))
        };
        parts.iter().map(place).collect()
    }

    /// Says that the page goes on, and scrolls there at a click.
    fn more(&mut self, label: String, mut line: Area, rows: f32) {
        let area = line.cut_right(width(&label) + 1);
        self.left(&label, area, Look::PLAIN);
        self.canvas.add_target(area, Target::Scroll(rows));
    }
}
