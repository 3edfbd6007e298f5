//! What a key means on each screen, and how a held key repeats.

use std::time::{Duration, Instant};

use game2048_core::Direction;

use super::App;
use crate::{
    Command, Key, Keystroke, keymap,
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
        let bound = keymap::command_for(stroke);
        let command = match (self.page(), self.dialog()) {
            (Some(page), _) => page_command(&page, stroke.key, bound),
            (None, Some(dialog)) => self.dialog_command(&dialog, stroke.key, bound),
            (None, None) => bound,
        }?;
        self.run(command);
        Some(command)
    }

    pub(super) fn hold(&mut self, stroke: Keystroke) {
        self.held = Some(Held { stroke, repeats_at: self.now + REPEAT });
        let command = self.press(stroke);
        if !matches!(
            command,
            Some(Command::Move(_) | Command::Undo | Command::Redo | Command::Scroll(_))
        ) {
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

fn page_command(page: &Page, key: Key, bound: Option<Command>) -> Option<Command> {
    Some(match (key, bound) {
        (Key::Enter | Key::Char(' '), _) => page.rows.get(page.focus).and_then(Row::command)?,
        (Key::Escape | Key::Backspace, _) | (_, Some(Command::Open(_))) => Command::Back,
        (Key::BackTab, _) | (_, Some(Command::Move(Direction::Up))) => Command::Scroll(-1),
        (Key::Tab, _) | (_, Some(Command::Move(Direction::Down))) => Command::Scroll(1),
        (Key::PageUp, _) => Command::Scroll(-5),
        (Key::PageDown, _) => Command::Scroll(5),
        (Key::Home, _) => Command::Focus(0),
        (Key::End, _) => Command::Focus(usize::MAX),
        (_, Some(Command::Quit)) => Command::Quit,
        _ => return None,
    })
}
