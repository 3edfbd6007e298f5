//! The stack of pages, and the focus in them.

use super::{App, Layer};
use crate::{
    Command, Screen,
    scene::{Page, Row},
};

impl App {
    pub(super) fn page(&self) -> Option<Page> {
        let Layer { screen, focus } = *self.layers.last()?;
        let (title, rows) = match screen {
            Screen::Help => ("Help", self.help_rows()),
            Screen::Messages => ("Please check", self.message_rows()),
        };
        let stops = || (0..rows.len()).filter(|&row| rows[row].takes_focus());
        let focus = stops().find(|&row| row >= focus).or(stops().next_back()).unwrap_or(0);
        Some(Page { title: title.into(), rows, focus })
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.layers.push(Layer { screen, focus: 0 });
    }

    pub(super) fn focus(&mut self, row: usize) {
        if let Some(layer) = self.layers.last_mut() {
            layer.focus = row;
        }
    }

    pub(super) fn scroll(&mut self, by: isize) {
        let Some(page) = self.page() else { return };
        let stops: Vec<usize> =
            (0..page.rows.len()).filter(|&row| page.rows[row].takes_focus()).collect();
        let target = stops.partition_point(|&row| row < page.focus).saturating_add_signed(by);
        self.focus(stops.get(target).copied().unwrap_or(usize::MAX));
    }

    fn message_rows(&self) -> Vec<Row> {
        let action = Row::action("Continue without them", Command::Back);
        [action].into_iter().chain(self.messages.iter().cloned().map(Row::Text)).collect()
    }

    fn help_rows(&self) -> Vec<Row> {
        let target = self.game().rules().target();
        vec![
            Row::Text(format!(
                "Slide the tiles. Two that match merge into their sum. Make {target} to win."
            )),
            Row::pair("Move", "arrows, w a s d, h j k l"),
            Row::pair("Undo", "u"),
            Row::pair("Redo", "r"),
            Row::pair("New game", "n"),
            Row::pair("Quit", "q"),
        ]
    }
}
