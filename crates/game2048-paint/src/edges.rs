//! The pills on a board's rim, each at the side that its move sends the tiles to.

use game2048_app::scene::{Edge, Pill};
use game2048_core::{Direction, Size};

use super::{
    Rect,
    board::Grid,
    brush::{Brush, Contact},
    measures::{PILL, TIGHT, TOUCH},
};

/// On a smaller tile, a word would hide the number.
const SMALLEST_TILE_FOR_WORDS: f32 = 60.0;

impl Brush<'_> {
    pub fn edge(&mut self, edge: &Edge, size: Size, grid: Grid, board: Rect) {
        let middle = middle_of_edge(edge.direction, size, grid, board);
        let has_words = !edge.pill.text.is_empty() && grid.tile >= self.px(SMALLEST_TILE_FOR_WORDS);
        let (pill, area) = if has_words {
            (edge.pill.clone(), middle.centred(self.pill_width(&edge.pill), self.even_px(PILL)))
        } else {
            let side =
                (2.0 * (grid.tile / 6.0).round()).clamp(self.even_px(18.0), self.even_px(28.0));
            (Pill { text: String::new(), ..edge.pill }, middle.centred(side, side))
        };
        let area = area.kept_within(self.window.inset(self.px(TIGHT), 0.0));
        let target = area.centred(area.w.max(self.px(TOUCH)), self.px(TOUCH));
        let contact = self.clickable(target.kept_within(self.window), edge.command);
        let rim = self.px(match contact {
            Contact::None => 2.0,
            Contact::Hover => 4.0,
            Contact::Press => 6.0,
        });
        self.capsule(area.inset(-rim, -rim), self.theme.page);
        self.pill(&pill, area);
    }
}

/// At the sides it lies between two rows, where a wide pill hides no number.
fn middle_of_edge(direction: Direction, size: Size, grid: Grid, board: Rect) -> Rect {
    let mut rim = board.inset(grid.gap / 2.0, grid.gap / 2.0);
    let between_rows = rim.y + (size.rows() / 2) as f32 * (grid.tile + grid.gap);
    match direction {
        Direction::Up => rim.cut_top(0.0),
        Direction::Down => rim.cut_bottom(0.0),
        Direction::Left => Rect::new(rim.x, between_rows, 0.0, 0.0),
        Direction::Right => Rect::new(rim.right(), between_rows, 0.0, 0.0),
    }
}
