//! What a key means on each screen, and how a held key repeats.

use std::time::{Duration, Instant};

use game2048_core::Direction;

use super::{App, dialog::REPEAT_DELAY};
use crate::{
    Command, Field, Key, Keystroke, ReplayControl, Screen, Step,
    scene::{Dialog, Page, Row},
};

const REPEAT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    stroke: Keystroke,
    pub repeats_at: Instant,
}

impl App {
    /// Acts on a key, and returns what it meant.
    pub(super) fn press(&mut self, stroke: Keystroke) -> Option<Command> {
        if let Some(Screen::PressKey(action)) = self.screen() {
            self.bind(action, stroke);
            return None;
        }
        // Arrows and Esc work the menus whatever the player has bound.
        let bound = self.preferences.keymap.command_for(stroke).or(match stroke.key {
            Key::Escape => Some(Command::Open(Screen::Menu)),
            Key::Arrow(direction) if self.screen().is_some() || self.outcome.is_some() => {
                Some(Command::Move(direction))
            }
            _ => None,
        });
        if self.coaching.autoplay.is_some() {
            self.run(match (stroke.key, bound) {
                (Key::Char('+' | '='), _) => Command::AutoplaySpeed(Step::Next),
                (Key::Char('-'), _) => Command::AutoplaySpeed(Step::Previous),
                (_, Some(Command::Quit)) => Command::Quit,
                _ => Command::Autoplay,
            });
            return None;
        }
        let seed_digit = match stroke.key {
            _ if self.screen() != Some(Screen::NewGame) => None,
            Key::Char(digit @ '0'..='9') => Some(Command::SeedDigit(Some(digit as u8 - b'0'))),
            Key::Backspace => Some(Command::SeedDigit(None)),
            _ => None,
        };
        let command = match (self.page(), self.dialog()) {
            (Some(page), _) => seed_digit.or(page_command(&page, stroke.key, bound)),
            (None, _) if self.screen().is_some() => self.replay_command(stroke.key, bound),
            (None, Some(dialog)) => self.dialog_command(&dialog, stroke.key, bound),
            (None, None) => bound,
        }?;
        self.run(command);
        Some(command)
    }

    /// A key with no release to come. If it takes a new game back, its repeats must not go on to
    /// undo the old game's moves, and only their timing gives them away.
    pub(super) fn tap(&mut self, stroke: Keystroke) {
        let is_undo = self.preferences.keymap.command_for(stroke) == Some(Command::Undo);
        let is_repeat =
            self.taking_back.take().is_some_and(|seen| is_undo && self.now < seen + REPEAT_DELAY);
        let is_new_game = self.replaced.is_some();
        if is_repeat || (self.press(stroke) == Some(Command::Undo) && is_new_game) {
            self.taking_back = Some(self.now);
        }
    }

    pub(super) fn hold(&mut self, stroke: Keystroke) {
        self.held = Some(Held { stroke, repeats_at: self.now + REPEAT });
        let command = self.press(stroke);
        if !command.is_some_and(repeats) {
            self.held = None;
        }
    }

    pub(super) fn release(&mut self) {
        self.held = None;
        if let Some(outcome) = &mut self.outcome {
            outcome.last_key = None;
        }
    }

    pub(super) fn repeat_held_key(&mut self) {
        if let Some(held) = self.held.filter(|held| held.repeats_at <= self.now) {
            self.hold(held.stroke);
            // Keep the beat, unless a stall has put it behind.
            if let Some(next) =
                self.held.as_mut().filter(|_| held.repeats_at + REPEAT / 2 > self.now)
            {
                next.repeats_at = held.repeats_at + REPEAT;
            }
        }
    }

    fn dialog_command(
        &mut self,
        dialog: &Dialog,
        key: Key,
        bound: Option<Command>,
    ) -> Option<Command> {
        let (outcome, count) = (self.outcome.as_mut()?, dialog.buttons.len());
        outcome.focus = match (key, bound) {
            (Key::Enter | Key::Char(' '), _) => return dialog.buttons[dialog.focus].command,
            (Key::Escape, _) if dialog.buttons[0].command == Some(Command::Continue) => {
                return Some(Command::Continue);
            }
            (Key::Tab, _) => (dialog.focus + 1) % count,
            (Key::BackTab, _) => (dialog.focus + count - 1) % count,
            (_, Some(Command::Move(direction))) => match direction {
                _ if outcome.is_still_held(direction, self.now) => dialog.focus,
                Direction::Left | Direction::Up => dialog.focus.saturating_sub(1),
                Direction::Right | Direction::Down => (dialog.focus + 1).min(count - 1),
            },
            _ => return bound,
        };
        None
    }
}

fn repeats(command: Command) -> bool {
    matches!(
        command,
        Command::Move(_)
            | Command::Undo
            | Command::Redo
            | Command::Scroll(_)
            | Command::Adjust(Field::Target | Field::Chance | Field::Volume | Field::Page, _)
            | Command::Replay(ReplayControl::Step(_) | ReplayControl::Seek(_))
    )
}

fn page_command(page: &Page, key: Key, bound: Option<Command>) -> Option<Command> {
    let adjust = |step| match page.rows.get(page.focus) {
        Some(Row::Choice { field, .. }) => Some(Command::Adjust(*field, step)),
        _ => None,
    };
    Some(match (key, bound) {
        (_, Some(Command::Move(Direction::Left))) => adjust(Step::Previous)?,
        (_, Some(Command::Move(Direction::Right))) => adjust(Step::Next)?,
        (Key::Enter | Key::Char(' '), _) => page.rows.get(page.focus).and_then(Row::command)?,
        (Key::Backspace, _) | (_, Some(Command::Open(_))) => Command::Back,
        (Key::BackTab, _) | (_, Some(Command::Move(Direction::Up))) => Command::Scroll(-1),
        (Key::Tab, _) | (_, Some(Command::Move(Direction::Down))) => Command::Scroll(1),
        (Key::PageUp, _) => Command::Scroll(-5),
        (Key::PageDown, _) => Command::Scroll(5),
        (Key::Home, _) => Command::Focus(0),
        (Key::End, _) => Command::Focus(usize::MAX),
        (_, Some(command @ (Command::Quit | Command::ToggleMute | Command::ToggleFullScreen))) => {
            command
        }
        _ => return None,
    })
}
