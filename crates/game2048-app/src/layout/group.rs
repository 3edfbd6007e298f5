//! The rows of a group or a list, one under another in a frame.

use super::{Length, Rect, Renderer, Widget};
use crate::scene::{Group, List, Row};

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

/// A renderer that can draw a row and the frame round a group. That makes [`Group`] and
/// [`List`] its widgets.
pub trait GroupRenderer: Renderer {
    /// The room that the frame and the title take over the rows, and under them.
    fn group_padding(&self, title: &str) -> [Self::Length; 2];

    /// The height of each row of a list, which has a label and one line of details.
    fn list_row_height(&self) -> Self::Length;

    /// Lays `row` out in a group that is `width` wide.
    fn row_layout(&self, row: &Row, width: Self::Length) -> RowLayout<Self::Length>;

    /// Draws the frame and the title. Returns the area that the rows lie in.
    fn draw_group_frame(&mut self, title: &str, area: Rect<Self::Length>) -> Rect<Self::Length>;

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
        let [over, under] = ui.group_padding(&self.title);
        self.rows.iter().fold(over + under, |height, row| height + ui.row_layout(row, width).height)
    }

    fn draw(&self, ui: &mut R, area: Rect<R::Length>, focus: Option<usize>) {
        let all_rows = ui.draw_group_frame(&self.title, area);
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
        let [over, _] = ui.group_padding(&self.title);
        let mut place = area.cut_top(over);
        for row in &self.rows[..=item] {
            place = area.cut_top(ui.row_layout(row, area.w).height);
        }
        place
    }
}

impl<R: GroupRenderer> Widget<R> for List {
    fn height(&self, ui: &R, _: R::Length) -> R::Length {
        let [over, under] = ui.group_padding("");
        (over + under).plus_fraction(ui.list_row_height(), self.length, 1)
    }

    fn draw(&self, ui: &mut R, area: Rect<R::Length>, focus: Option<usize>) {
        // The frame is drawn only to just beyond the view, since the list may be very long.
        let height = ui.list_row_height();
        let beyond_view = ui.clip().inset(R::Length::ZERO, R::Length::ZERO - height);
        let Some(frame) = area.overlap(beyond_view) else { return };
        let inside = ui.draw_group_frame("", frame);
        let index_at = |y: R::Length| ((y - area.y).to_f32() / height.to_f32()) as usize;
        for index in index_at(frame.y)..self.length.min(index_at(frame.bottom()) + 1) {
            let place = Rect { x: inside.x, w: inside.w, ..self.focus_area(ui, area, index) };
            let row = self.row(index);
            let mut layout = ui.row_layout(&row, area.w);
            // Each row has a second line: for its value if that needs it, or else for its details.
            layout.details.truncate(usize::from(layout.trailing.is_some()));
            ui.draw_row(&row, &layout, place, inside, focus == Some(index));
        }
    }

    fn focus_area(&self, ui: &R, area: Rect<R::Length>, item: usize) -> Rect<R::Length> {
        let [over, _] = ui.group_padding("");
        let height = ui.list_row_height();
        Rect { y: (area.y + over).plus_fraction(height, item, 1), h: height, ..area }
    }
}
