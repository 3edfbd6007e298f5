//! A Windows console's key records, as the bytes that a terminal would send.

/// The part of a record that matters once the console is set to act as a terminal.
#[derive(Clone, Copy, Debug)]
pub enum KeyRecord {
    /// A key went down, and types this UTF-16 unit, or 0 if it types none. For Ctrl-C the unit is 3
    /// in every layout, whereas the key's own letter may be `C` or `с`.
    Down(u16),
    Up,
}

/// What `records` type, in UTF-8.
pub fn typed(records: impl IntoIterator<Item = KeyRecord>) -> Vec<u8> {
    let units = records.into_iter().filter_map(|record| match record {
        KeyRecord::Down(unit @ 1..) => Some(unit),
        _ => None,
    });
    char::decode_utf16(units).flatten().collect::<String>().into_bytes()
}

#[cfg(test)]
mod tests {
    use game2048_app::Key;
    use game2048_core::Direction;

    use super::{KeyRecord::*, *};
    use crate::input::{Decoder, TerminalEvent};

    fn events(records: impl IntoIterator<Item = KeyRecord>) -> Vec<TerminalEvent> {
        Decoder::default().read(&typed(records))
    }

    #[test]
    fn ctrl_c_is_heard_after_caps_lock_and_a_cyrillic_letter() {
        let caps_lock = [Down(0), Up];
        let letter = [Down('С' as u16), Up];
        let ctrl_c = [Down(0), Down(3), Up, Up];
        assert_eq!(
            events([&caps_lock[..], &letter, &ctrl_c].concat()),
            [Key::Char('С'), Key::Ctrl('c')].map(TerminalEvent::Key)
        );
    }

    #[test]
    fn an_arrow_and_a_paste_come_a_record_to_a_character() {
        let text = "\x1b[B\x1b[200~quit 🙂\x1b[201~";
        assert_eq!(
            events(text.encode_utf16().flat_map(|unit| [Down(unit), Up])),
            [
                TerminalEvent::Key(Key::Arrow(Direction::Down)),
                TerminalEvent::Paste("quit 🙂".into())
            ]
        );
    }
}
