//! The question before a game is deleted.

use game2048_profile::Summary;

use super::{Event, Next, Screen, game_row::game_row};
use crate::{
    Command, GameAction,
    context::Context,
    scene::{Body, Row},
    words::Label,
};

pub struct ConfirmDelete(pub Summary);

impl Screen for ConfirmDelete {
    fn body(&self, context: &Context) -> Body {
        let rows = vec![
            game_row(&self.0, None, context),
            Row::action(Label::KeepIt, Command::Back),
            Row::action(Label::DeleteForGood, Command::Saved(self.0.id, GameAction::Delete)),
            Row::text(Label::ScoreStays),
        ];
        Body::page(Label::DeleteThisGame, rows)
    }

    fn first_focus(&self) -> usize {
        1
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            // Past the game's own page, to the list.
            Event::Command(Command::Saved(_, GameAction::Delete)) => vec![Next::Pop, Next::Pop],
            _ => Vec::new(),
        }
    }
}
