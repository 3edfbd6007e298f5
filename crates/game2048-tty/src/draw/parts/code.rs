//! A game's code, with no frame, so that selecting it takes nothing else.

use game2048_app::scene::Code;

use crate::{
    canvas::{Area, Look},
    draw::Pen,
};

/// With a margin on each side, as a paragraph has.
fn line_length(columns: i32) -> usize {
    (columns - 2).max(1) as usize
}

pub fn height(code: &Code, columns: i32) -> i32 {
    code.0.len().div_ceil(line_length(columns)) as i32
}

pub fn stretch_area(code: &Code, area: Area, stretch: usize) -> Area {
    let row = |stretch: usize| (area.h as usize * stretch / code.stretches()) as i32;
    Area { y: area.y + row(stretch), h: row(stretch + 1) - row(stretch), ..area }
}

impl Pen<'_> {
    pub(super) fn code(&mut self, code: &Code, area: Area) {
        let mut inside = area.centred(area.w - 2, area.h);
        for line in code.0.as_bytes().chunks(line_length(area.w)) {
            let place = inside.cut_top(1);
            if place.overlap(self.canvas.clip).is_some() {
                self.left(&String::from_utf8_lossy(line), place, Look::PLAIN.bold());
            }
        }
    }
}
