//! The pills on a board's frame, each at the side that its move sends the tiles to.

use game2048_app::scene::{Edge, Pill};
use game2048_core::Direction;

use super::{Pen, board::Grid, parts::pill_width};
use crate::canvas::Area;

impl Pen<'_> {
    /// The compact grid has no frame to carry it; the sheet still names the moves.
    pub fn edge(&mut self, edge: &Edge, grid: Grid, mut board: Area) {
        if !grid.has_frame() {
            return;
        }
        let has_words = 2 * pill_width(&edge.pill) < board.w;
        let pill =
            if has_words { edge.pill.clone() } else { Pill { text: String::new(), ..edge.pill } };
        let columns = pill_width(&pill);
        // There, a pill hides no number.
        let mut between_rows = Area { y: board.y + grid.middle_gap(), h: 1, ..board };
        let place = match edge.direction {
            Direction::Up => board.cut_top(1).centred(columns, 1),
            Direction::Down => board.cut_bottom(1).centred(columns, 1),
            Direction::Left => between_rows.cut_left(columns),
            Direction::Right => between_rows.cut_right(columns),
        };
        self.pill(&pill, place);
        self.canvas.clickable(place, edge.command);
    }
}
