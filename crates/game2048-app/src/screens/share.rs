//! A game's code, which is copied with its result as the page opens.

use game2048_assets::say;
use game2048_profile::{GameCode, GameId, SavedGame};

use super::{Event, Next, Screen};
use crate::{
    Announcement, Command, Frontend, GameAction,
    context::Context,
    scene::{Body, Button, Code, Icon, Lead, Part, Row},
    words::{Points, sharing::GameResult},
};

struct SharePage {
    id: GameId,
    result: Row,
    code: Code,
    /// What is copied.
    message: String,
    /// On whether that has worked.
    remark: String,
}

pub fn open(saved: &SavedGame, context: &Context) -> Next {
    let code = match GameCode::of(saved.game()) {
        Ok(code) => code,
        Err(cause) => return Next::Notify(say!("message-failed", problem = cause)),
    };
    let result = GameResult::of(saved);
    let message = match &context.platform.address {
        Some(address) => result.message(format!("{address}#{code}")),
        None => result.message(&code),
    };
    if context.platform.frontend == Frontend::Lines {
        return Next::Announce(Announcement::Said(message));
    }
    let row = Row::new(Points(saved.game().score())).lead(Lead::Board(saved.game().board()));
    Next::push(SharePage {
        id: saved.id(),
        result: Row { details: result.facts(), ..row },
        code: Code(code.to_string().into()),
        message,
        remark: match context.platform.frontend {
            Frontend::Window => say!("label-is-copied"),
            Frontend::Browser => say!("label-link-is-copied"),
            Frontend::Terminal | Frontend::Lines => say!("label-may-be-copied"),
        },
    })
}

impl Screen for SharePage {
    fn body(&self, context: &Context) -> Body {
        let remark = Part::text(&self.remark);
        let save = Command::Saved(self.id, GameAction::Export);
        let buttons = vec![
            Button::new(say!("label-copy-again"), Command::Confirm).icon(Icon::Clipboard).main(),
            Button::new(say!("label-export"), save).icon(Icon::Folder),
        ];
        let result = Part::rows(vec![self.result.clone()]);
        let code = Part::Code(self.code.clone());
        // A terminal may refuse to copy, so it shows the whole code, which can be long.
        let parts = match context.has_window() {
            true => vec![result, remark, Part::Buttons(buttons)],
            false => vec![result, Part::Buttons(buttons), remark, code],
        };
        Body::page(say!("label-share"), parts)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        let copy = Next::Copy(self.message.clone());
        match event {
            Event::Shown => vec![Next::FocusOn(Command::Confirm), copy],
            Event::Command(Command::Confirm) => vec![Next::Notify(say!("message-copied")), copy],
            Event::NotCopied => {
                self.remark = say!("label-not-copied");
                vec![Next::Run(Command::Dismiss)]
            }
            _ => Vec::new(),
        }
    }
}
