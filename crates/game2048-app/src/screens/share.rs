//! A game's code, which is copied with its result as the page opens.

use game2048_assets::say;
use game2048_profile::{GameId, SavedGame};

use crate::{
    Command, Effect, GameAction,
    events::{ScreenEvent, ShareEvent},
    model::{Model, SharedGame},
    scene::{Body, Button, Code, Icon, Leading, Part, Row},
    screens::screen::{Context, Screen},
    words::{Points, sharing::GameResult},
};

pub struct SharePage {
    id: GameId,
    result: Row,
    code: Code,
    /// The text that is copied.
    message: String,
    /// Tells the player whether copying has worked.
    remark: String,
}

impl SharePage {
    pub fn open(saved: SavedGame, cx: &mut Context) {
        let Some(SharedGame { code, message }) = cx.share(&saved) else { return };
        let row =
            Row::new(Points(saved.game().score())).leading(Leading::Board(saved.game().board()));
        let remark = if cx.address.is_some() {
            say!("label-link-is-copied")
        } else if cx.platform.has_window {
            say!("label-is-copied")
        } else {
            say!("label-may-be-copied")
        };
        cx.push(SharePage {
            id: saved.id(),
            result: Row { details: GameResult::of(&saved).facts(), ..row },
            code: Code(code.to_string().into()),
            message,
            remark,
        });
    }
}

impl Screen for SharePage {
    fn view(&self, model: &Model) -> Body {
        let remark = Part::text(&self.remark);
        let save = Command::Saved(self.id, GameAction::Export);
        let buttons = vec![
            Button::new(say!("label-copy-again"), ShareEvent::CopyAgain)
                .icon(Icon::Clipboard)
                .main(),
            Button::new(say!("label-export"), save).icon(Icon::Folder),
        ];
        let result = Part::rows(vec![self.result.clone()]);
        let code = Part::Code(self.code.clone());
        // A terminal may refuse to copy, so it shows the whole code, which can be long.
        let parts = if model.platform.has_window {
            vec![result, remark, Part::Buttons(buttons)]
        } else {
            vec![result, Part::Buttons(buttons), remark, code]
        };
        Body::page(say!("label-share"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Share(ShareEvent::CopyAgain) = event else { return };
        cx.emit(Effect::Copy(self.message.clone()));
        cx.notify(say!("message-copied"));
    }

    fn shown(&mut self, cx: &mut Context) {
        cx.emit(Effect::Copy(self.message.clone()));
        cx.focus_on(ShareEvent::CopyAgain);
    }

    fn copy_failed(&mut self, cx: &mut Context) {
        self.remark = say!("label-not-copied");
        cx.run(Command::Dismiss);
    }
}
