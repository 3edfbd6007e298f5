//! What can be done with one saved game.

use game2048_profile::Summary;

use super::{Event, Next, Screen, confirm_delete::ConfirmDelete, game_row::game_row};
use crate::{
    Command, GameAction,
    context::Context,
    scene::{Body, Row},
    words::Label,
};

pub struct SavedGamePage(pub Summary);

impl Screen for SavedGamePage {
    fn body(&self, context: &Context) -> Body {
        let action = |label, action| Row::action(label, Command::Saved(self.0.id, action));
        let rows = vec![
            game_row(&self.0, None, context),
            action(Label::Resume, GameAction::Resume),
            action(Label::Replay, GameAction::Replay),
            action(Label::Review, GameAction::Review),
            action(Label::Export, GameAction::Export),
            Row::action(Label::Delete, Command::AskToDelete),
        ];
        Body::page(Label::SavedGame, rows)
    }

    fn first_focus(&self) -> usize {
        1
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::AskToDelete) => vec![Next::push(ConfirmDelete(self.0.clone()))],
            _ => Vec::new(),
        }
    }
}
