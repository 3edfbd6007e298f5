//! The game screen.

use game2048_core::Tile;

use super::App;
use crate::{
    Command, Screen,
    scene::{Button, Panel, Table},
};

impl App {
    pub(crate) fn can_undo(&self) -> bool {
        self.game().move_count() > 0 || self.replaced.is_some()
    }

    pub(crate) fn panels(&self) -> Vec<Panel> {
        let game = self.game();
        let best = self.bests.get(game.rules());
        let panel = |label, value: u64| Panel { label, value: value.to_string() };
        vec![
            panel("Score", game.score()),
            panel("Best", best.score),
            panel("Best tile", game.largest_tile().max(best.tile.unwrap_or(Tile::TWO)).value()),
            panel("Moves", game.move_count() as u64),
        ]
    }

    pub(super) fn table(&self) -> Table {
        let (game, rules) = (self.game(), self.game().rules());
        let mut status = vec![crate::text::rules(rules)];
        status.extend(game.seed().map(|seed| format!("Seed {seed}")));
        status.extend(self.is_saving_broken.then(|| "NOT SAVED".into()));
        Table {
            panels: self.panels(),
            gain: self.timeline.gain(self.now),
            board: self.timeline.view(game.board(), self.now),
            toolbar: vec![
                Button::new("New", Command::NewGame),
                Button::new("Undo", Command::Undo).enabled_if(self.can_undo()),
                Button::new("Redo", Command::Redo).enabled_if(game.undone_count() > 0),
                Button::new("Help", Command::Open(Screen::Help)),
            ],
            status,
            dialog: self.dialog(),
        }
    }

    pub(super) fn key_help(&self) -> Vec<String> {
        let hints: &[&str] = match (self.layers.last(), self.dialog()) {
            (Some(_), _) => &["arrows select", "Esc back"],
            (None, Some(_)) => &["arrows select", "u undo", "q quit", "Enter choose"],
            (None, None) => &["arrows move", "u undo", "r redo", "n new", "q quit", "? help"],
        };
        hints.iter().map(|&hint| hint.into()).collect()
    }
}
