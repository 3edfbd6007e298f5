//! The question before a game is deleted.

use game2048_assets::say;
use game2048_profile::GameId;

use super::{Event, Next, Screen};
use crate::{
    Command, GameAction,
    context::Context,
    scene::{Body, Button, Icon, Part, Row},
};

pub struct ConfirmDelete {
    pub id: GameId,
    /// What shows the game.
    pub row: Row,
}

impl Screen for ConfirmDelete {
    fn body(&self, _: &Context) -> Body {
        let delete = Command::Saved(self.id, GameAction::Delete);
        let parts = vec![
            Part::rows(vec![self.row.clone()]),
            Part::text(say!("label-score-stays")),
            Part::Buttons(vec![
                Button::new(say!("label-keep-it"), Command::Back).main(),
                Button::new(say!("label-delete-for-good"), delete).icon(Icon::Bin),
            ]),
        ];
        Body::page(say!("label-delete-this-game"), parts)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Shown => vec![Next::FocusOn(Command::Back)],
            // Past the game's own page, to the list.
            Event::Command(Command::Saved(_, GameAction::Delete)) => vec![Next::Pop, Next::Pop],
            _ => Vec::new(),
        }
    }
}
