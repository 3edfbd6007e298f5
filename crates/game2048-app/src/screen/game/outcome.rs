//! The win and game-over dialogs.

use std::time::Duration;

use game2048_core::Direction;
use game2048_profile::Moved;

use crate::{
    Command, Key, ScreenName, Wake,
    context::Context,
    scene::{Button, Dialog},
    view::animation::share,
    words::{Label, Message, Moves, Points},
};

/// A lost board stays in view this long before the dialog covers it.
const LAST_LOOK: Duration = Duration::from_millis(500);
const FADE_IN: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    opens_at: Duration,
    is_first_win: bool,
    pub focus: usize,
}

impl Outcome {
    /// The game's outcome, if it is over or the player's last move has `moved` it to its first win.
    pub fn of(moved: Option<Moved>, context: &Context) -> Option<Outcome> {
        let is_first_win = moved.is_some_and(|moved| moved.is_first_win);
        let is_over = context.game().is_over();
        let opens_at = if is_over { context.now + LAST_LOOK } else { context.now };
        (is_first_win || is_over).then_some(Outcome { opens_at, is_first_win, focus: 0 })
    }

    pub fn wake(self, now: Duration) -> Wake {
        match now.checked_sub(self.opens_at) {
            None => Wake::At(self.opens_at),
            Some(age) if age < FADE_IN => Wake::NextFrame,
            Some(_) => Wake::Never,
        }
    }

    /// `None` until it opens.
    pub fn dialog(self, context: &Context) -> Option<Dialog> {
        let age = context.now.checked_sub(self.opens_at)?;
        let game = context.game();
        let new_game = Button::new(Label::NewGame, Command::NewGame);
        let buttons = if game.is_over() {
            // After the coach's copy, the player has a game of their own to go on with.
            let is_copy = context.games.current().copy_of().is_some();
            vec![
                if is_copy { Button::new(Label::OwnGame, Command::OwnGame) } else { new_game },
                Button::new(Label::Undo, Command::Undo).enabled_if(context.games.can_undo()),
                Button::new(Label::Review, Command::Open(ScreenName::Review))
                    .enabled_if(game.move_count() > 0),
                Button::new(Label::Exit, Command::Quit),
            ]
        } else {
            vec![Button::new(Label::Continue, Command::Continue), new_game]
        };
        let title = match (self.is_first_win, game.is_over()) {
            (true, true) => Label::WonAndOver,
            (true, false) => Label::Won,
            (false, _) => Label::Over,
        };
        let is_animated = context.preferences.settings.animation.stretch().is_some();
        Some(Dialog {
            title: title.to_string(),
            text: Message::Result(Points(game.score()), Moves(game.move_count() as u64))
                .to_string(),
            focus: self.focus.min(buttons.len() - 1),
            buttons,
            opacity: if is_animated { share(age, FADE_IN) } else { 1.0 },
        })
    }
}

/// What a key means while `dialog` is open.
pub fn dialog_key(dialog: &Dialog, key: Key, bound: Option<Command>) -> Option<Command> {
    let count = dialog.buttons.len();
    let can_continue = dialog.buttons[0].command == Some(Command::Continue);
    let focus = match (key, bound) {
        (Key::Enter | Key::Char(' '), _) => return dialog.buttons[dialog.focus].command,
        (Key::Escape, _) if can_continue => return Some(Command::Continue),
        (Key::Tab, _) => (dialog.focus + 1) % count,
        (Key::BackTab, _) => (dialog.focus + count - 1) % count,
        (_, Some(Command::Move(Direction::Left | Direction::Up))) => dialog.focus.saturating_sub(1),
        (_, Some(Command::Move(Direction::Right | Direction::Down))) => dialog.focus + 1,
        _ => return bound,
    };
    Some(Command::Focus(focus))
}
