//! A game: a column in a narrow terminal, and a side panel in a wide one.

use game2048_app::{
    fit,
    scene::{Focus, GameView, Sheet},
};

use super::{Pen, TooSmall, board::Grid, header::header_lines, wrapped};
use crate::canvas::{Area, Look, width};

const NARROWEST: i32 = 36;
/// Over a board that is narrower, the header is this wide if it can be.
const COLUMN: i32 = 46;
const SIDE_PANEL: i32 = 36;
const WIDE_SIDE_PANEL: i32 = 48;
const LOWEST_SIDE_PANEL: i32 = 21;
/// The rows under the board. They hold any usual sheet, so the board never moves for one.
const FOOT: i32 = 4;

impl Pen<'_> {
    /// A long notice has taken `borrowed` rows from `area`. The board stays where it was, if it can.
    pub fn game(
        &mut self,
        view: &GameView,
        focus: Option<Focus>,
        area: Area,
        borrowed: i32,
    ) -> Result<(), TooSmall> {
        let smallest = Grid::smallest(view.board.size());
        let columns = smallest.width().max(NARROWEST);
        let head = header_lines(view, COLUMN.min(area.w));
        let foot = self.foot_height(view, COLUMN.min(area.w));
        let rows = head + smallest.height() + foot;
        if area.w < columns || area.h < rows {
            return Err(TooSmall { columns, rows });
        }
        let foot = foot.max((FOOT - borrowed).min(area.h - rows + foot));
        let in_column = Grid::fitting(view.board.size(), Area { h: area.h - head - foot, ..area });

        let panel = if area.w >= 120 { WIDE_SIDE_PANEL } else { SIDE_PANEL };
        let room = Area { w: area.w - panel - 3, ..area };
        let beside = Grid::fitting(view.board.size(), room);
        let has_room = area.h >= LOWEST_SIDE_PANEL - borrowed && beside.width() <= room.w;
        if has_room && beside.is_nearly(in_column) {
            self.with_side_panel(view, focus, beside, area, panel);
        } else {
            self.in_column(view, focus, in_column, area, foot);
        }
        Ok(())
    }

    fn foot_height(&self, view: &GameView, columns: i32) -> i32 {
        let sheet = view.sheet.as_ref().map_or(0, |sheet| self.sheet_height(sheet, columns));
        sheet + self.buttons_height(&view.toolbar, columns)
    }

    fn in_column(
        &mut self,
        view: &GameView,
        focus: Option<Focus>,
        grid: Grid,
        area: Area,
        foot: i32,
    ) {
        let columns = grid.width().max(COLUMN.min(area.w));
        let head = header_lines(view, columns);
        // A blank row over the board, if one is to spare.
        let space = i32::from(area.h > head + grid.height() + foot);
        let mut column = area.centred(columns, head + space + grid.height() + foot);
        self.header(view, column.cut_top(head));
        column.cut_top(space);
        self.board_with_edges(view, grid, column.cut_top(grid.height()));
        let toolbar = column.cut_bottom(self.buttons_height(&view.toolbar, columns));
        self.buttons(&view.toolbar, toolbar, None);
        if let Some(sheet) = &view.sheet {
            self.sheet(sheet, column.centred(columns, self.sheet_height(sheet, columns)), focus);
        }
    }

    fn with_side_panel(
        &mut self,
        view: &GameView,
        focus: Option<Focus>,
        grid: Grid,
        area: Area,
        columns: i32,
    ) {
        let gap = (area.w - grid.width() - columns - 1).min(4);
        let height = grid.height().max(LOWEST_SIDE_PANEL).min(area.h);
        let mut both = area.centred(grid.width() + gap + columns, height);
        self.board_with_edges(view, grid, both.cut_left(grid.width()));
        let mut panel = both.cut_right(columns);
        self.tall_header(view, &mut panel);
        let toolbar = panel.cut_bottom(self.buttons_height(&view.toolbar, columns));
        self.buttons(&view.toolbar, toolbar, None);
        if let Some(sheet) = view.sheet_beside() {
            // With a blank row between any title's words and the parts.
            let space = i32::from(!sheet.title.is_empty() && !sheet.parts.is_empty());
            let card = panel.cut_top(self.sheet_height(sheet, columns - 4) + space + 2);
            let inside = self.frame(card, self.accent_ink());
            self.sheet(sheet, inside.centred(inside.w - 2, inside.h), focus);
        }
        for part in &view.aside {
            let Some(part) = part.shortened(|part| self.part_height(part, columns) < panel.h)
            else {
                break;
            };
            self.part(&part, panel.cut_top(self.part_height(&part, columns)), None);
        }
    }

    fn board_with_edges(&mut self, view: &GameView, grid: Grid, room: Area) {
        let board = room.centred(grid.width(), grid.height());
        self.board(&view.board, grid, board);
        view.edges.iter().for_each(|edge| self.edge(edge, grid, board));
    }

    fn sheet_height(&self, sheet: &Sheet, columns: i32) -> i32 {
        let parts: i32 = sheet.parts.iter().map(|part| self.part_height(part, columns)).sum();
        (wrapped(&sheet.title, columns).len() + notes(sheet, columns).len()) as i32 + parts
    }

    fn sheet(&mut self, sheet: &Sheet, mut area: Area, focus: Option<Focus>) {
        let title = wrapped(&sheet.title, area.w);
        self.centred_lines(&title, area.cut_top(title.len() as i32), Look::PLAIN.bold());
        self.centred_lines(&notes(sheet, area.w), area, Look::PLAIN);
        let parts: i32 = sheet.parts.iter().map(|part| self.part_height(part, area.w)).sum();
        let mut area = area.cut_bottom(parts);
        for (index, part) in sheet.parts.iter().enumerate() {
            let place = area.cut_top(self.part_height(part, area.w));
            self.part(part, place, Focus::item_in(focus, index));
        }
    }
}

fn notes(sheet: &Sheet, columns: i32) -> Vec<String> {
    fit::wrap_phrases(&sheet.notes, |line| width(line) <= columns)
}
