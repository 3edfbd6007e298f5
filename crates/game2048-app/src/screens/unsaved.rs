//! The question before leaving, while some moves could not be saved.

use game2048_assets::say;
use game2048_profile::SavedGame;

use crate::{
    Command, GameAction,
    events::{ScreenEvent, UnsavedEvent},
    model::Model,
    scene::{Body, Button, Control, Icon, Leading, Part, Row},
    screens::screen::{Context, Screen},
    words::Points,
};

pub struct UnsavedPage {
    /// The games whose files lack some moves.
    pub games: Vec<SavedGame>,
}

impl Screen for UnsavedPage {
    fn view(&self, model: &Model) -> Body {
        let row = |saved: &SavedGame| {
            let share = Control::Link(Command::Saved(saved.id(), GameAction::Share));
            let row =
                Row::new(say!("message-copy-the-code-of", points = Points(saved.game().score())));
            row.leading(Leading::Board(saved.game().board())).control(share)
        };
        let mut buttons = vec![Button::new(say!("label-stay"), Command::Back).main()];
        if model.platform.offers(Command::Quit) {
            let quit = Button::new(say!("label-quit-anyway"), UnsavedEvent::QuitAnyway);
            buttons.push(quit.icon(Icon::Power));
        }
        let parts = vec![
            Part::text(say!("label-moves-are-not-saved")),
            Part::rows(self.games.iter().map(row).collect()),
            Part::Buttons(buttons),
        ];
        Body::page(say!("label-not-saved"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Unsaved(UnsavedEvent::QuitAnyway) = event else { return };
        cx.quit();
    }
}
