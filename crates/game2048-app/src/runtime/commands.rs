//! What each command does, whichever screen is on top.

use game2048_profile::{GameId, SavedGame};

use super::{App, input::Input};
use crate::{
    Command, Dialog, Effect, GameAction,
    scene::PageId,
    screens::{self, Replay, ReviewPage, SharePage, UnsavedPage, screen::Context},
};

impl App {
    /// Gives `command` to the screen on top, and then does what it does on every screen.
    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Set(field, position) => return self.run(field.event(position).into()),
            Command::Screen(event) => return self.with_top(|screen, cx| screen.update(event, cx)),
            Command::Back if self.stack.depth() == 0 && self.can_leave_visit() => {
                return self.run(Command::OwnGame);
            }
            _ => self.with_top(|screen, cx| screen.command(command, cx)),
        }
        if !self.model.platform.offers(command) {
            return;
        }
        match command {
            Command::Open(name) => self.with_top(|_, cx| screens::open(name, cx)),
            Command::Back => _ = self.close_top(),
            Command::Focus(focus) => self.stack.set_focus(focus),
            Command::NewGame => self.model.deal(self.game().rules(), None),
            Command::Daily => _ = self.model.play_daily(),
            Command::OwnGame => _ = self.model.return_to_own_game(),
            Command::Saved(id, action) => self.with_top(|_, cx| act_on_saved_game(id, action, cx)),
            Command::ToggleMute => self.model.toggle_mute(),
            Command::ToggleFullScreen => self.model.emit(Effect::ToggleFullScreen),
            Command::Paste => self.model.emit(Effect::Paste),
            Command::Browse => self.model.emit(Effect::Dialog(Dialog::Open)),
            Command::Dismiss => self.notice = None,
            Command::Quit => self.leave(),
            // These mean only what the screen has made of them.
            Command::Move(_)
            | Command::Undo
            | Command::Redo
            | Command::Hint
            | Command::Autoplay
            | Command::Cell(_)
            | Command::Edit(_)
            | Command::Keypad
            | Command::Set(..)
            | Command::Screen(_) => {}
        }
    }

    /// Whether the system's Back button leads from a visited game to the player's own.
    pub(super) fn can_leave_visit(&self) -> bool {
        self.model.platform.has_back_button && self.games().own_game_behind_visit().is_some()
    }

    /// Quits, unless moves would be lost. Then the player is asked, and leaving again is a yes.
    pub(super) fn leave(&mut self) {
        if self.stack.is_on_top::<UnsavedPage>() {
            return self.quit();
        }
        let unsaved = self.model.unsaved_games();
        // The game's screen listens, since any other may have closed before the answer comes.
        self.with_screen(PageId::default(), |_, cx| {
            cx.listen(unsaved, |_, games, cx| match games {
                Some(games) if !games.is_empty() => cx.push(UnsavedPage { games }),
                _ => cx.quit(),
            });
        });
    }

    pub(super) fn quit(&mut self) {
        // A browser does the leaving itself, and the player may yet stay.
        if self.model.platform.offers(Command::Quit) {
            self.typed_ahead.retain(|(input, _)| matches!(input, Input::WindowSize(_)));
            self.model.emit(Effect::Quit);
        }
    }
}

fn act_on_saved_game(id: GameId, action: GameAction, cx: &mut Context) {
    let (game, open): (_, fn(SavedGame, &mut Context)) = match action {
        GameAction::Resume => return drop(cx.resume(id)),
        GameAction::Beat => return drop(cx.beat(id)),
        GameAction::Export => return cx.export(id),
        GameAction::Delete => return cx.delete(id),
        GameAction::Replay => (cx.read_game(id), Replay::open),
        GameAction::Review => (cx.read_game(id), ReviewPage::open),
        GameAction::Share => (cx.read_game_to_share(id), SharePage::open),
    };
    cx.listen(game, move |_, game, cx| {
        if let Some(game) = game {
            open(game, cx);
        }
    });
}
