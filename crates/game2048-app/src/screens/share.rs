//! Sharing a game: by the system's share sheet, by the clipboard, or as a file.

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
    shared: SharedGame,
    has_copy_failed: bool,
}

impl SharePage {
    pub fn open(saved: SavedGame, cx: &mut Context) {
        let Some(shared) = cx.share(&saved) else { return };
        let row =
            Row::new(Points(saved.game().score())).leading(Leading::Board(saved.game().board()));
        let result = Row { details: GameResult::of(&saved).facts(), ..row };
        cx.push(SharePage { id: saved.id(), result, shared, has_copy_failed: false });
    }

    fn remark(&self, model: &Model) -> String {
        let is_link = model.address.is_some();
        match model.platform {
            _ if self.has_copy_failed && is_link => say!("label-link-is-not-copied"),
            _ if self.has_copy_failed => say!("label-not-copied"),
            platform if platform.has_share_sheet => say!("label-about-link"),
            _ if is_link => say!("label-link-is-copied"),
            platform if platform.has_window => say!("label-is-copied"),
            _ => say!("label-may-be-copied"),
        }
    }

    fn buttons(&self, model: &Model) -> Vec<Button> {
        let copy = |label| Button::new(label, ShareEvent::CopyMessage).icon(Icon::Clipboard);
        let mut buttons = if model.platform.has_share_sheet {
            let send = Button::new(say!("label-send"), ShareEvent::Send).icon(Icon::Export);
            vec![send.main(), copy(say!("label-copy"))]
        } else {
            vec![copy(say!("label-copy-again")).main()]
        };
        let export = Command::Saved(self.id, GameAction::Export);
        buttons.push(Button::new(say!("label-export"), export).icon(Icon::Folder));
        buttons
    }
}

impl Screen for SharePage {
    fn view(&self, model: &Model) -> Body {
        let on_click = model.platform.has_window.then_some(ShareEvent::CopyCode.into());
        let parts = vec![
            Part::rows(vec![self.result.clone()]),
            Part::Buttons(self.buttons(model)),
            Part::text(self.remark(model)),
            Part::Code(Code { text: self.shared.code.as_str().into(), on_click }),
        ];
        Body::page(say!("label-share"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Share(event) = event else { return };
        let text = match event {
            ShareEvent::Send => return cx.emit(Effect::Share(self.shared.message.clone())),
            ShareEvent::CopyMessage => &self.shared.message,
            ShareEvent::CopyCode => &self.shared.code,
        };
        self.has_copy_failed = false;
        cx.emit(Effect::Copy(text.clone()));
        cx.notify(say!("message-copied"));
    }

    fn shown(&mut self, cx: &mut Context) {
        if cx.platform.has_share_sheet {
            cx.focus_on(ShareEvent::Send);
        } else {
            cx.emit(Effect::Copy(self.shared.message.clone()));
            cx.focus_on(ShareEvent::CopyMessage);
        }
    }

    fn copy_failed(&mut self, cx: &mut Context) {
        self.has_copy_failed = true;
        cx.run(Command::Dismiss);
    }
}
