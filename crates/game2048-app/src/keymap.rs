//! Which key does what.

use game2048_core::Direction::{Down, Left, Right, Up};

use crate::{Command, Key, Keystroke, Screen};

fn bound(key: Key) -> Option<Command> {
    Some(match key {
        Key::Arrow(direction) => Command::Move(direction),
        Key::Char('w' | 'k') => Command::Move(Up),
        Key::Char('s' | 'j') => Command::Move(Down),
        Key::Char('a' | 'h') => Command::Move(Left),
        Key::Char('d' | 'l') => Command::Move(Right),
        Key::Char('u') => Command::Undo,
        Key::Char('r') => Command::Redo,
        Key::Char('n') => Command::NewGame,
        Key::Char('?') | Key::Escape => Command::Open(Screen::Help),
        Key::Char('q') => Command::Quit,
        _ => return None,
    })
}

/// Moves go by a key's position, and win. The rest go by its letter, or by position if the layout
/// is not Latin.
pub(crate) fn command_for(stroke: Keystroke) -> Option<Command> {
    let is_move = |command: &Command| matches!(command, Command::Move(_));
    match (stroke.key.folded(), stroke.position) {
        (key @ Key::Char(letter), Some(position)) => {
            let by_position = bound(Key::Char(position));
            (by_position.filter(is_move))
                .or(bound(key).filter(|command| !is_move(command)))
                .or(by_position.filter(|_| letter > '\u{24f}'))
        }
        (key, _) => bound(key),
    }
}
