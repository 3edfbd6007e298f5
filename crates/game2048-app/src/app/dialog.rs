//! The win and game-over dialogs.

use std::time::{Duration, Instant};

use game2048_core::{Direction, Game, Turn};

use super::App;
use crate::{
    Command,
    scene::{Button, Dialog},
    text::counted,
    timeline::share,
};

const LAST_LOOK: Duration = Duration::from_millis(500);
const FADE_IN: Duration = Duration::from_millis(250);
/// Longer than a keyboard's usual wait before it repeats a held key.
pub(super) const REPEAT_DELAY: Duration = Duration::from_millis(700);

/// A win or a loss that waits for the player's answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outcome {
    pub opens_at: Instant,
    pub focus: usize,
    first_win: bool,
    /// The move that led here and when its key was last seen, while that key may still be down.
    pub last_key: Option<(Direction, Instant)>,
}

impl Outcome {
    pub fn of(game: &Game, first_win: bool, turn: Option<Turn>, now: Instant) -> Option<Outcome> {
        let opens_at = if game.is_over() { now + LAST_LOOK } else { now };
        let last_key = turn.map(|turn| (turn.direction, now));
        (first_win || game.is_over()).then_some(Outcome { opens_at, focus: 0, first_win, last_key })
    }

    /// Whether a press of `direction` is just the last move's key, repeating.
    pub fn is_still_held(&mut self, direction: Direction, now: Instant) -> bool {
        let held =
            self.last_key.is_some_and(|(key, seen)| key == direction && now < seen + REPEAT_DELAY);
        self.last_key = held.then_some((direction, now));
        held
    }
}

impl App {
    /// Whether the last move won.
    pub fn has_just_won(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.first_win)
    }

    /// Closes the dialog, unless there is no move to go on with.
    pub(super) fn dismiss_win(&mut self) {
        self.outcome = self.outcome.filter(|_| self.game().is_over());
    }

    pub(super) fn dialog(&self) -> Option<Dialog> {
        let outcome = self.outcome.filter(|outcome| outcome.opens_at <= self.now)?;
        let game = self.game();
        let new_game = Button::new("New game", Command::NewGame);
        let buttons = match game.is_over() {
            false => vec![Button::new("Continue", Command::Continue), new_game],
            true => vec![
                new_game,
                Button::new("Undo", Command::Undo).enabled_if(self.can_undo()),
                Button::new("Review", Command::Review).enabled_if(game.move_count() > 0),
                Button::new("Exit", Command::Quit),
            ],
        };
        let title = match (outcome.first_win, game.is_over()) {
            (true, true) => "You win! Game over",
            (true, false) => "You win!",
            (false, _) => "Game over",
        };
        let moves = counted(game.move_count() as u64, "move");
        Some(Dialog {
            title: title.into(),
            text: format!("{} in {moves}", counted(game.score(), "point")),
            buttons,
            focus: outcome.focus,
            opacity: self
                .preferences
                .speed
                .stretch()
                .map_or(1.0, |_| share(self.now - outcome.opens_at, FADE_IN)),
        })
    }

    pub(super) fn dialog_is_fading_in(&self) -> bool {
        self.outcome.is_some_and(|Outcome { opens_at, .. }| {
            (opens_at..opens_at + FADE_IN).contains(&self.now)
        })
    }
}
