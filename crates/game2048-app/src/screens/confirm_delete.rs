//! The question before a game is deleted.

use game2048_assets::say;
use game2048_profile::GameId;

use crate::{
    Command, GameAction,
    model::Model,
    scene::{Body, Button, Icon, Part, Row},
    screens::screen::{Context, Screen},
};

pub struct ConfirmDeletePage {
    pub id: GameId,
    /// The row that shows the game.
    pub row: Row,
}

impl Screen for ConfirmDeletePage {
    fn view(&self, _: &Model) -> Body {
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

    fn shown(&mut self, cx: &mut Context) {
        cx.focus_on(Command::Back);
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        if let Command::Saved(_, GameAction::Delete) = command {
            // The deleted game's own page closes too, which leads back to the list.
            cx.close();
            cx.close();
        }
    }
}
