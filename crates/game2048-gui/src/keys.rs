//! Translates winit's keys into the app's.

use game2048_app::{Key, Keystroke};
use game2048_core::Direction;
use ggez::winit::keyboard::{self, ModifiersState, NamedKey, PhysicalKey};

use crate::window_system::WindowSystem;

/// The app's keystroke for a key event; `None` for a key that is not ours to handle.
pub fn keystroke(
    logical: &keyboard::Key,
    physical: PhysicalKey,
    modifiers: ModifiersState,
    system: WindowSystem,
) -> Option<Keystroke> {
    let position = us_character(physical);
    let key = match logical {
        keyboard::Key::Named(named) => named_key(*named, modifiers)?,
        keyboard::Key::Character(text) => Key::Char(text.chars().next()?),
        keyboard::Key::Dead(_) | keyboard::Key::Unidentified(_) => Key::Char(position?),
    };
    let has_command_key = system == WindowSystem::MacOs && modifiers.super_key();
    let is_shortcut = modifiers.control_key() || has_command_key;
    let stroke = Keystroke { key, position };
    match key {
        // Alt and Super belong to the window manager.
        _ if modifiers.alt_key() || (modifiers.super_key() && !is_shortcut) => None,
        _ if !is_shortcut => Some(stroke),
        _ if modifiers.shift_key() => Some(stroke.as_shortcut(Key::CtrlShift)),
        _ => Some(stroke.as_shortcut(Key::Ctrl)),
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

fn us_character(key: PhysicalKey) -> Option<char> {
    let PhysicalKey::Code(code) = key else { return None };
    // winit's names for the keys' positions are those of the W3C.
    Keystroke::position_of(&format!("{code:?}"))
}

#[cfg(test)]
mod tests {
    use ggez::winit::keyboard::KeyCode;

    use super::*;

    #[test]
    fn each_platforms_shortcuts_are_heard() {
        let [control, command, shift] =
            [ModifiersState::CONTROL, ModifiersState::SUPER, ModifiersState::SHIFT];
        for (system, modifiers, typed, key) in [
            (WindowSystem::MacOs, command, "z", Some(Key::Ctrl('z'))),
            (WindowSystem::MacOs, command | shift, "z", Some(Key::CtrlShift('z'))),
            (WindowSystem::Windows, command, "z", None),
            (WindowSystem::Windows, control, "я", Some(Key::Ctrl('z'))),
            (WindowSystem::Windows, control | shift, "Я", Some(Key::CtrlShift('z'))),
            // With Caps Lock.
            (WindowSystem::X11, control, "Z", Some(Key::Ctrl('Z'))),
            (WindowSystem::X11, ModifiersState::ALT, "z", None),
        ] {
            let logical = keyboard::Key::Character(typed.into());
            let stroke = keystroke(&logical, KeyCode::KeyZ.into(), modifiers, system);
            assert_eq!(stroke.map(|stroke| stroke.key), key, "{system:?} {modifiers:?} {typed}");
        }
    }
}
