//! winit's keys as the app's.

use game2048_app::{Key, Keystroke};
use game2048_core::Direction;
use ggez::winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::platform::Platform;

/// `None` for a key that is not ours to handle.
pub fn keystroke(
    logical: &keyboard::Key,
    physical: PhysicalKey,
    modifiers: ModifiersState,
    platform: Platform,
) -> Option<Keystroke> {
    let position = us_character(physical);
    let key = match logical {
        keyboard::Key::Named(named) => named_key(*named, modifiers)?,
        keyboard::Key::Character(text) => Key::Char(text.chars().next()?),
        keyboard::Key::Dead(_) | keyboard::Key::Unidentified(_) => Key::Char(position?),
    };
    let has_command_key = platform == Platform::MacOs && modifiers.super_key();
    let is_shortcut = modifiers.control_key() || has_command_key;
    match key {
        // These belong to the window manager.
        _ if modifiers.alt_key() || (modifiers.super_key() && !is_shortcut) => None,
        Key::Char(letter) if is_shortcut => {
            // On a layout with no Latin letters, shortcuts go by position.
            let letter = position.filter(|_| !letter.is_ascii()).unwrap_or(letter);
            let shortcut = if modifiers.shift_key() { Key::CtrlShift } else { Key::Ctrl };
            Some(shortcut(letter).into())
        }
        _ => Some(Keystroke { key, position }),
    }
}

fn named_key(key: NamedKey, modifiers: ModifiersState) -> Option<Key> {
    use NamedKey::*;
    Some(match key {
        ArrowUp => Key::Arrow(Direction::Up),
        ArrowDown => Key::Arrow(Direction::Down),
        ArrowLeft => Key::Arrow(Direction::Left),
        ArrowRight => Key::Arrow(Direction::Right),
        Space => Key::Char(' '),
        Enter => Key::Enter,
        Escape => Key::Escape,
        Tab if modifiers.shift_key() => Key::BackTab,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        _ => {
            let functions = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
            Key::Function(functions.iter().position(|&function| function == key)? as u8 + 1)
        }
    })
}

/// The character that the key has on a US keyboard.
fn us_character(key: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const CODES: [KeyCode; 33] = [
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ];
    let index = CODES.iter().position(|&code| key == code)?;
    "qwertyuiop[]asdfghjkl;'zxcvbnm,./".chars().nth(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platforms_shortcuts_are_heard() {
        let [control, command, shift] =
            [ModifiersState::CONTROL, ModifiersState::SUPER, ModifiersState::SHIFT];
        for (platform, modifiers, typed, key) in [
            (Platform::MacOs, command, "z", Some(Key::Ctrl('z'))),
            (Platform::MacOs, command | shift, "z", Some(Key::CtrlShift('z'))),
            (Platform::Windows, command, "z", None),
            (Platform::Windows, control, "я", Some(Key::Ctrl('z'))),
            (Platform::Windows, control | shift, "Я", Some(Key::CtrlShift('z'))),
            // With Caps Lock.
            (Platform::X11, control, "Z", Some(Key::Ctrl('Z'))),
            (Platform::X11, ModifiersState::ALT, "z", None),
        ] {
            let logical = keyboard::Key::Character(typed.into());
            let stroke = keystroke(&logical, KeyCode::KeyZ.into(), modifiers, platform);
            assert_eq!(stroke.map(|stroke| stroke.key), key, "{platform:?} {modifiers:?} {typed}");
        }
    }
}
