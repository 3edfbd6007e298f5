//! What can be done with one saved game.

use game2048_profile::{Summary, Timestamp};

use super::{Event, Next, Screen, confirm_delete::ConfirmDelete, game_row::game_row};
use crate::{
    Command, GameAction,
    context::Context,
    scene::{Body, Button, Icon, Part, Row},
    words::Label,
};

pub struct SavedGamePage {
    game: Summary,
    now: Timestamp,
    has_been_shown: bool,
}

impl SavedGamePage {
    pub fn new(game: Summary, now: Timestamp) -> SavedGamePage {
        SavedGamePage { game, now, has_been_shown: false }
    }

    fn command(&self, action: GameAction) -> Command {
        Command::Saved(self.game.id, action)
    }
}

impl Screen for SavedGamePage {
    fn body(&self, context: &Context) -> Body {
        let resume = Button::new(Label::Resume, self.command(GameAction::Resume)).main();
        let parts = vec![
            Part::rows(vec![game_row(&self.game, self.now, context)]),
            Part::Buttons(vec![resume]),
            Part::rows(vec![
                Row::link(Icon::Play, Label::Replay, self.command(GameAction::Replay)),
                Row::link(Icon::Graph, Label::Review, self.command(GameAction::Review)),
                Row::link(Icon::Export, Label::Export, self.command(GameAction::Export)),
                Row::link(Icon::Bin, Label::Delete, Command::AskToDelete),
            ]),
        ];
        Body::page(Label::SavedGame, parts)
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match event {
            Event::Shown if !std::mem::replace(&mut self.has_been_shown, true) => {
                vec![Next::FocusOn(self.command(GameAction::Resume))]
            }
            Event::Command(Command::AskToDelete) => {
                let row = game_row(&self.game, self.now, context);
                vec![Next::push(ConfirmDelete { id: self.game.id, row })]
            }
            _ => Vec::new(),
        }
    }
}
