//! A game's screen: a column in a narrow window, and a side panel in a wide one.

use super::{Length, PartRenderer, Rect, Stack};
use crate::scene::{Part, Sheet};

/// The sizes that a frontend has chosen for the pieces of a game's screen.
pub struct GameSizes<L> {
    /// The board's width and height.
    pub board: [L; 2],
    /// The width of the column, or of the side panel.
    pub width: L,
    pub header: L,
    pub toolbar: L,
}

/// Where the pieces of a game's screen go.
pub struct GameAreas<L> {
    pub header: Rect<L>,
    pub board: Rect<L>,
    /// The free room over the toolbar, for the sheet and whatever else fits.
    pub room: Rect<L>,
    pub toolbar: Rect<L>,
}

impl<L: Length> GameSizes<L> {
    /// Centres a column in `area`: the header, the board with `gaps` over and under it, and a
    /// `footer` that holds the sheet and the toolbar.
    pub fn in_column(self, area: Rect<L>, gaps: [L; 2], footer: L) -> GameAreas<L> {
        let [board_width, board_height] = self.board;
        let height = self.header + gaps[0] + board_height + gaps[1] + footer;
        let mut room = area.centred(self.width, height);
        let header = room.cut_top(self.header);
        room.cut_top(gaps[0]);
        let board = room.cut_top(board_height).centred(board_width, board_height);
        room.cut_top(gaps[1]);
        let toolbar = room.cut_bottom(self.toolbar);
        GameAreas { header, board, room, toolbar }
    }

    /// Centres the board and a side panel of `height` in `area`, with `gap` between them.
    pub fn with_side_panel(self, area: Rect<L>, gap: L, height: L) -> GameAreas<L> {
        let [board_width, board_height] = self.board;
        let mut both = area.centred(board_width + gap + self.width, height);
        let board = both.cut_left(board_width).centred(board_width, board_height);
        let mut room = both.cut_right(self.width);
        let header = room.cut_top(self.header);
        let toolbar = room.cut_bottom(self.toolbar);
        GameAreas { header, board, room, toolbar }
    }
}

/// A sheet that has been measured for one width.
pub struct SheetLayout<'a, L> {
    pub sheet: &'a Sheet,
    heading_height: L,
    parts: Stack<'a, L>,
}

impl<'a, L: Length> SheetLayout<'a, L> {
    pub fn new<R: PartRenderer<Length = L>>(ui: &R, sheet: &'a Sheet, width: L) -> Self {
        let gap = |above: Option<&Part>, part: &Part| ui.sheet_gap(sheet, above, part);
        let parts = Stack::new(ui, &sheet.parts, width, gap);
        SheetLayout { sheet, heading_height: ui.sheet_heading_height(sheet, width), parts }
    }

    pub fn height(&self) -> L {
        self.heading_height + self.parts.height()
    }

    /// Draws the heading at the top of `area`, and the parts at its bottom.
    pub fn draw<R>(&self, ui: &mut R, mut area: Rect<L>)
    where
        R: PartRenderer<Length = L>,
    {
        ui.draw_sheet_heading(self.sheet, area.cut_top(self.heading_height));
        self.parts.draw(ui, area.cut_bottom(self.parts.height()), None);
    }
}

/// Fills the `room` that is left in a side panel with as many of `parts` as fit, each with `gap`
/// over it. A group that is too long loses its last rows.
pub fn draw_extras<R>(ui: &mut R, parts: &[Part], mut room: Rect<R::Length>, gap: R::Length)
where
    R: PartRenderer,
{
    for part in parts {
        room.cut_top(gap);
        let mut part = part.clone();
        let height = loop {
            let height = R::widget(&part).height(ui, room.w);
            match &mut part {
                _ if height <= room.h => break height,
                Part::Group(group) if group.rows.len() > 1 => group.rows.pop(),
                _ => return,
            };
        };
        R::widget(&part).draw(ui, room.cut_top(height), None);
    }
}
