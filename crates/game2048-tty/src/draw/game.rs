//! The game screen: figures, board, toolbar and dialog.

use std::cmp::Ordering;

use game2048_app::scene::{Dialog, GameView, Slider};
use game2048_core::Direction;

use super::{Pen, TooSmall, board::Grid};
use crate::canvas::{Area, Look, width};

/// Wide enough for a dialog's buttons.
const NARROWEST: i32 = 36;
/// Two rows of figures, the toolbar and the status.
const OTHER_ROWS: i32 = 4;

impl Pen<'_> {
    pub fn game(&mut self, view: &GameView, mut area: Area) -> Result<(), TooSmall> {
        let smallest = Grid::smallest(view.board.size);
        let columns = smallest.width().max(NARROWEST);
        let rows = smallest.height() + OTHER_ROWS;
        if area.w < columns || area.h < rows {
            return Err(TooSmall { columns, rows });
        }
        let grid = Grid::fitting(view.board.size, Area { h: area.h - OTHER_ROWS, ..area });
        let status = area.cut_bottom(1);
        match view.slider {
            Some(slider) => self.slider(slider, status.centred((status.w - 2).min(64), 1)),
            None => self.small_print(&view.status, status),
        }
        // A blank row over the board, if one is to spare.
        let space = i32::from(area.h - grid.height() > OTHER_ROWS - 1);
        let mut column = area.centred(area.w, grid.height() + OTHER_ROWS - 1 + space);
        self.figures(view, column.cut_top(2), grid.width());
        column.cut_top(space);
        let board = column.cut_top(grid.height()).centred(grid.width(), grid.height());
        self.board(&view.board, grid, board);
        // The compact grid has no frame to carry it; the status line still names the move.
        if let Some(direction) = view.arrow.filter(|_| grid.height() > smallest.height()) {
            self.arrow(direction, board);
        }
        self.buttons(&view.toolbar, None, column, Look::PLAIN);
        if let Some(dialog) = &view.dialog {
            self.dialog(dialog, Area { x: area.x, w: area.w, ..board });
        }
        Ok(())
    }

    /// Marks the edge of the board that the tiles should go to.
    fn arrow(&mut self, direction: Direction, mut board: Area) {
        let (sign, edge) = match direction {
            Direction::Up => (" ↑ ↑ ↑ ", board.cut_top(1)),
            Direction::Down => (" ↓ ↓ ↓ ", board.cut_bottom(1)),
            Direction::Left => (" ← ", Area { x: board.x - 2, w: 3, ..board }),
            Direction::Right => (" → ", Area { x: board.x + board.w - 1, w: 3, ..board }),
        };
        self.centre(sign, edge.centred(edge.w, 1), self.accent().bold());
    }

    fn slider(&mut self, slider: Slider, area: Area) {
        let knob = (slider.share() * (area.w - 1) as f32).round() as i32;
        for part in 0..area.w {
            let (sign, look) = match part.cmp(&knob) {
                Ordering::Less => ("━", Look::PLAIN),
                Ordering::Equal => ("●", Look::PLAIN.bold()),
                Ordering::Greater => ("─", Look::PLAIN.faint()),
            };
            let cell = Area { x: area.x + part, w: 1, ..area };
            self.left(sign, cell, look);
            self.canvas.clickable(cell, Some(slider.seek(part as usize, area.w as usize)));
        }
    }

    /// Two to a row, with the last gain beside the score if it fits.
    fn figures(&mut self, view: &GameView, area: Area, board_width: i32) {
        let texts: Vec<String> =
            view.panels.iter().map(|panel| format!("{} {}", panel.label, panel.value)).collect();
        let needed = texts
            .chunks(2)
            .map(|pair| pair.iter().map(|text| width(text) + 1).sum())
            .max()
            .unwrap_or(0);
        let mut area = area.centred(board_width.max(NARROWEST).max(needed).min(area.w), area.h);
        for (index, pair) in texts.chunks(2).enumerate() {
            let mut line = area.cut_top(1);
            let look = if index == 0 { Look::PLAIN.bold() } else { Look::PLAIN };
            self.left(&pair[0], line.cut_left((width(&pair[0]) + 1).min(line.w)), look);
            if let Some(second) = pair.get(1) {
                self.right(second, line.cut_right(width(second).min(line.w)), look);
            }
            let gain = view.gain.filter(|_| index == 0).map(|gain| format!("+{}", gain.points));
            if let Some(gain) = gain.filter(|gain| width(gain) < line.w) {
                self.left(&gain, line, Look::PLAIN.faint());
            }
        }
    }

    fn dialog(&mut self, dialog: &Dialog, area: Area) {
        let buttons: i32 = dialog.buttons.iter().map(|button| width(button.label) + 3).sum();
        let card = area.centred((buttons.max(width(&dialog.text)) + 4).min(area.w), 6);
        let look = self.panel();
        let inner = card.w as usize - 2;
        for y in 0..card.h {
            let line = match y {
                0 => format!("┌{}┐", "─".repeat(inner)),
                5 => format!("└{}┘", "─".repeat(inner)),
                _ => format!("│{}│", " ".repeat(inner)),
            };
            self.canvas.text(card.x, card.y + y, &line, look);
        }
        let mut inside = card.centred(card.w - 2, 4);
        self.centre(&dialog.title, inside.cut_top(1), look.bold());
        self.centre(&dialog.text, inside.cut_top(1), look);
        self.buttons(&dialog.buttons, Some(dialog.focus), inside.cut_bottom(1), look);
    }
}
