//! The rows of a group, one under another in a frame.

use super::{Rect, Renderer, Widget};
use crate::scene::{Group, Row};

/// How a row's content fits its width.
pub struct RowLayout<L> {
    /// The width of what stands before the label.
    pub leading: L,
    /// The width of the value and the control; `None` if they need a line of their own.
    pub trailing: Option<L>,
    /// The row's details, broken into lines.
    pub details: Vec<String>,
    pub height: L,
}

/// A renderer that can draw a row and the frame round a group. That makes [`Group`] its widget.
pub trait GroupRenderer: Renderer {
    /// The room that the frame and the title take over the rows, and under them.
    fn group_padding(&self, group: &Group) -> [Self::Length; 2];

    /// Lays `row` out in a group that is `width` wide.
    fn row_layout(&self, row: &Row, width: Self::Length) -> RowLayout<Self::Length>;

    /// Draws the frame and the title. Returns the area that the rows lie in.
    fn draw_group_frame(&mut self, group: &Group, area: Rect<Self::Length>) -> Rect<Self::Length>;

    /// Draws `row` in `area`, which is a strip of `all_rows`.
    fn draw_row(
        &mut self,
        row: &Row,
        layout: &RowLayout<Self::Length>,
        area: Rect<Self::Length>,
        all_rows: Rect<Self::Length>,
        has_focus: bool,
    );
}

impl<R: GroupRenderer> Widget<R> for Group {
    fn height(&self, ui: &R, width: R::Length) -> R::Length {
        let [over, under] = ui.group_padding(self);
        self.rows.iter().fold(over + under, |height, row| height + ui.row_layout(row, width).height)
    }

    fn draw(&self, ui: &mut R, area: Rect<R::Length>, focus: Option<usize>) {
        let all_rows = ui.draw_group_frame(self, area);
        let mut rest = all_rows;
        for (index, row) in self.rows.iter().enumerate() {
            let layout = ui.row_layout(row, area.w);
            let place = rest.cut_top(layout.height);
            if ui.is_visible(place) {
                ui.draw_row(row, &layout, place, all_rows, focus == Some(index));
            }
        }
    }

    fn focus_area(&self, ui: &R, mut area: Rect<R::Length>, item: usize) -> Rect<R::Length> {
        let [over, _] = ui.group_padding(self);
        let mut place = area.cut_top(over);
        for row in &self.rows[..=item] {
            place = area.cut_top(ui.row_layout(row, area.w).height);
        }
        place
    }
}
