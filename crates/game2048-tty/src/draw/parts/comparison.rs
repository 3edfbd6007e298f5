//! A mistake in one frame: its words, and three small boards.

use game2048_app::scene::{BoardView, Comparison, Exhibit};

use super::buttons::pill_width;
use crate::{
    canvas::{Area, Look, width},
    draw::{Pen, board::Grid, wrapped},
};

/// In a lower terminal, the boards are compact.
const LOWEST_WITH_FRAMES: i32 = 36;
/// The frame, and a space inside it on each side.
const SIDES: i32 = 4;

struct Layout {
    headline: Vec<String>,
    text: Vec<String>,
    grid: Grid,
    /// The width of a board with its caption.
    each: i32,
    abreast: usize,
}

fn caption_width(exhibit: &Exhibit) -> i32 {
    exhibit.pill.as_ref().map_or(0, |pill| pill_width(pill) + 1) + width(&exhibit.caption)
}

impl Pen<'_> {
    fn comparison_layout(&self, comparison: &Comparison, columns: i32) -> Layout {
        let size = comparison.boards[0].board.size();
        let framed = Grid::smallest_with_frame(size);
        let has_room = self.canvas.area().h >= LOWEST_WITH_FRAMES && framed.width() <= columns - 2;
        let grid = if has_room { framed } else { Grid::smallest(size) };
        let each = comparison.boards.iter().map(caption_width).fold(grid.width(), i32::max);
        Layout {
            headline: wrapped(&comparison.headline, columns - SIDES),
            text: wrapped(&comparison.text, columns - SIDES),
            grid,
            each,
            abreast: ((columns - SIDES + 1) / (each + 1)).clamp(1, 3) as usize,
        }
    }

    pub(super) fn comparison_height(&self, comparison: &Comparison, columns: i32) -> i32 {
        let Layout { headline, text, grid, abreast, .. } =
            self.comparison_layout(comparison, columns);
        let lines = comparison.boards.len().div_ceil(abreast) as i32;
        (headline.len() + text.len()) as i32 + lines * (1 + grid.height()) + 2
    }

    pub(super) fn comparison(&mut self, comparison: &Comparison, area: Area) {
        let Layout { headline, text, grid, each, abreast } =
            self.comparison_layout(comparison, area.w);
        let inside = self.frame(area, Look::PLAIN.faint());
        let mut rest = inside.centred(area.w - SIDES, inside.h);
        self.lines(&headline, &mut rest, Look::PLAIN.bold());
        self.lines(&text, &mut rest, Look::PLAIN);
        // With two abreast, it is the two outcomes that stand side by side.
        for line in comparison.boards.rchunks(abreast).rev() {
            let slots = rest.cut_top(1 + grid.height());
            let slots = Area { w: slots.w + 1, ..slots }.columns(line.len());
            for (exhibit, slot) in line.iter().zip(slots) {
                self.exhibit(exhibit, grid, slot.centred(each, slot.h));
            }
        }
    }

    fn exhibit(&mut self, exhibit: &Exhibit, grid: Grid, mut area: Area) {
        let mut line = area.cut_top(1);
        if let Some(pill) = &exhibit.pill {
            self.pill(pill, line.cut_left(pill_width(pill)));
            line.cut_left(1);
        }
        self.left(&exhibit.caption, line, Look::PLAIN);
        let board = area.cut_left(grid.width());
        self.board(&BoardView::at_rest(exhibit.board), grid, board);
        if let Some(cell) = exhibit.marked {
            self.ring(cell, grid, board, self.alert());
        }
    }
}
