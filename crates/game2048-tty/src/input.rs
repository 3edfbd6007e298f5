//! What a terminal sends, as events.
//!
//! Every system gives us the terminal's raw bytes. The [`Decoder`] splits them into sequences, and
//! `terminput` parses each one.
//!
//! crossterm's own reader is not used, for three reasons. It reads Esc followed by an arrow as Esc,
//! `[` and `A`, and `A` is a move left. It misses a resize after an unknown key. And on Windows it
//! cannot tell a paste from keys.

pub mod background;
#[cfg(any(windows, test))]
pub mod console;
mod keys;

use std::{mem, time::Duration};

use game2048_app::{Appearance, Key};
use terminput::{Event, MouseEvent};

/// How long an Esc waits for the rest of a sequence, before it counts as the key.
const ESCAPE_WAIT: Duration = Duration::from_millis(30);
/// After this long a silence, a sequence or a paste may never end, and must not swallow later keys.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The start of the answer to "where is the cursor?", if it is on the second row. On the first row,
/// the answer would look like F3.
const CURSOR_REPORT_START: &[u8] = b"\x1b[2;";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    /// The cursor is on the second row, in this column, counted from 1.
    CursorColumn(usize),
    /// Whether the terminal's background is light or dark.
    Appearance(Appearance),
    /// The player has turned to another window.
    Away,
    /// The terminal has the focus again.
    Returned,
}

/// Finds where each sequence starts, however the bytes are split into reads.
#[derive(Default)]
pub struct Decoder {
    unfinished: Vec<u8>,
    pause: Option<Pause>,
}

/// What was going on when the bytes last stopped coming. On a slow link, the rest of a sequence can
/// still come at any time.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pause {
    /// An Esc was reported as the key.
    AfterEscape,
    /// After such an Esc came `[` or `O` alone, which may have been typed.
    LoneIntroducer,
    /// An unfinished sequence is held up, or has lost its end.
    Stalled,
}

impl Decoder {
    /// The events that one read completes.
    pub fn read(&mut self, bytes: &[u8]) -> Vec<TerminalEvent> {
        match (self.pause.take(), bytes) {
            (Some(Pause::AfterEscape), [b'[' | b'O', rest @ ..]) => {
                self.unfinished.push(ESC);
                self.pause = rest.is_empty().then_some(Pause::LoneIntroducer);
            }
            (Some(Pause::AfterEscape), [b']', b'1', ..]) => self.unfinished.push(ESC),
            (Some(Pause::Stalled), _) if !self.is_resumed_by(bytes) => self.unfinished.clear(),
            _ => {}
        }

        let mut events = Vec::new();
        for &byte in bytes {
            // An Esc that does not end the answer about the background starts a new sequence.
            if matches!(self.unfinished[..], [ESC, b']', .., ESC]) && byte != b'\\' {
                self.unfinished = vec![ESC];
            }
            if self.is_interrupted_by(byte) {
                events.extend(self.lone_key().map(TerminalEvent::Key));
                self.unfinished.clear();
            }
            self.unfinished.push(byte);
            events.extend(self.take_finished());
        }
        events
    }

    /// How long to wait for the rest of an unfinished sequence, if there is one.
    pub fn patience(&self) -> Option<Duration> {
        let wait = if self.lone_key().is_some() { ESCAPE_WAIT } else { SEQUENCE_WAIT };
        let is_waiting = !self.unfinished.is_empty() && self.pause != Some(Pause::Stalled);
        is_waiting.then_some(wait)
    }

    /// Notes that nothing came within the [`patience`](Decoder::patience), and returns the key that
    /// this reveals.
    pub fn time_out(&mut self) -> Option<TerminalEvent> {
        let Some(key) = self.lone_key() else {
            self.pause = Some(Pause::Stalled);
            return None;
        };
        self.unfinished.clear();
        self.pause = (key == Key::Escape).then_some(Pause::AfterEscape);
        Some(TerminalEvent::Key(key))
    }

    /// Whether `bytes` look like the rest of the stalled sequence, rather than a key.
    fn is_resumed_by(&self, bytes: &[u8]) -> bool {
        let Some(first) = bytes.first() else { return true };
        if self.unfinished.starts_with(PASTE_START) {
            // Text may still be part of the paste, so only an arrow, Esc or Ctrl-C ends it.
            let is_text = !first.is_ascii_control() || first.is_ascii_whitespace();
            return is_text || bytes.starts_with(PASTE_END);
        }
        if let [ESC, b']', ..] = self.unfinished[..] {
            return background::may_follow(&self.unfinished, *first);
        }
        matches!(first, b'0'..=b'9' | b';' | b'<' | b'~' | b'A'..=b'Z' | 0x80..)
    }

    /// The key that was pressed, unless it turns out to be part of a sequence.
    fn lone_key(&self) -> Option<Key> {
        match self.unfinished[..] {
            [ESC] => Some(Key::Escape),
            [ESC, letter] if self.pause == Some(Pause::LoneIntroducer) => {
                Some(Key::Char(letter.into()))
            }
            _ => None,
        }
    }

    /// Whether `byte` cannot belong to what came before it.
    fn is_interrupted_by(&self, byte: u8) -> bool {
        match self.unfinished[..] {
            _ if self.unfinished.starts_with(PASTE_START) => false,
            [ESC] => !matches!(byte, b'[' | b'O' | b']'),
            [ESC, b']', ..] => !background::may_follow(&self.unfinished, byte),
            // An old mouse report has a zero for a column that it cannot express.
            [ESC, ..] => (1..b' ').contains(&byte),
            // A letter in some other encoding than UTF-8 must not take the next key with it.
            _ => byte.is_ascii(),
        }
    }

    fn take_finished(&mut self) -> Option<TerminalEvent> {
        if self.unfinished == [ESC] {
            return None;
        }
        if let [ESC, b']', ..] = self.unfinished[..] {
            let answer =
                background::is_whole(&self.unfinished).then(|| mem::take(&mut self.unfinished))?;
            return background::appearance(&answer).map(TerminalEvent::Appearance);
        }
        let parsed = Event::parse_from(&self.unfinished).transpose()?;
        let sequence = mem::take(&mut self.unfinished);
        cursor_column(&sequence).or_else(|| match parsed.ok()? {
            Event::Key(key) => keys::key(key).map(TerminalEvent::Key),
            Event::Mouse(mouse) => Some(TerminalEvent::Mouse(mouse)),
            Event::FocusGained => Some(TerminalEvent::Returned),
            Event::FocusLost => Some(TerminalEvent::Away),
            Event::Paste(text) => Some(TerminalEvent::Paste(text)),
            _ => None,
        })
    }
}

fn cursor_column(sequence: &[u8]) -> Option<TerminalEvent> {
    let digits = sequence.strip_prefix(CURSOR_REPORT_START)?.strip_suffix(b"R")?;
    Some(TerminalEvent::CursorColumn(str::from_utf8(digits).ok()?.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use game2048_core::Direction::{Left, Up};
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{
        Decoder, ESCAPE_WAIT, PASTE_START, SEQUENCE_WAIT,
        TerminalEvent::{self, *},
    };
    use game2048_app::Key::{Arrow, BackTab, Char, Ctrl, Escape};

    /// What terminals send, and what it means.
    fn sequences() -> Vec<(&'static [u8], Option<TerminalEvent>)> {
        vec![
            (b"\x1b", Some(Key(Escape))),
            (b"\x1b[A", Some(Key(Arrow(Up)))),
            (b"\x1bOA", Some(Key(Arrow(Up)))),
            (b"\x1b[1;2D", Some(Key(Arrow(Left)))),
            (b"\x1b[Z", Some(Key(BackTab))),
            (b"A", Some(Key(Char('A')))),
            ("é".as_bytes(), Some(Key(Char('é')))),
            (b"\x03", Some(Key(Ctrl('c')))),
            (b"\x1b[200~a\x1b[Aq\x1b[201~", Some(Paste("a\x1b[Aq".into()))),
            (b"\x1b[2;12R", Some(CursorColumn(12))),
            (b"\x1b]11;rgb:1d1d/1f1f/2121\x07", Some(Appearance(game2048_app::Appearance::Dark))),
            (b"\x1b]11;rgba:fa/f8/ed/ff\x1b\\", Some(Appearance(game2048_app::Appearance::Light))),
            (b"\x1b[O", Some(Away)),
            // The keypad's 5, and a key that no terminal has.
            (b"\x1b[E", None),
            (b"\x1b[99~", None),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn keys_are_read_as_pressed_however_they_are_split_into_reads(
            pressed in prop::collection::vec(prop::sample::select(sequences()), 1..8),
            read_length in 1..20usize,
        ) {
            let bytes: Vec<u8> = pressed.iter().flat_map(|(bytes, _)| bytes.to_vec()).collect();
            let mut decoder = Decoder::default();
            let mut events: Vec<_> =
                bytes.chunks(read_length).flat_map(|read| decoder.read(read)).collect();
            events.extend(decoder.time_out());
            let meant: Vec<_> = pressed.into_iter().filter_map(|(_, event)| event).collect();
            prop_assert_eq!(events, meant);
        }

        #[test]
        fn no_noise_but_an_open_paste_hides_the_next_key(
            noise in prop::collection::vec(prop::sample::select(&b"\x1b\x1b[[]<O;;0019$?M~\xe9\0"[..]), 0..12),
        ) {
            let mut decoder = Decoder::default();
            decoder.read(&noise);
            prop_assert_eq!(decoder.read(b"\x1b[A").pop(), Some(Key(Arrow(Up))));
        }
    }

    fn after_escape() -> Decoder {
        let mut decoder = Decoder::default();
        decoder.read(b"\x1b");
        assert_eq!(decoder.patience(), Some(ESCAPE_WAIT));
        assert_eq!(decoder.time_out(), Some(Key(Escape)));
        decoder
    }

    #[test]
    fn the_late_half_of_an_arrow_is_never_a_letter() {
        assert_eq!(after_escape().read(b"[A"), [Key(Arrow(Up))]);

        let mut decoder = after_escape();
        assert_eq!(decoder.read(b"["), []);
        assert_eq!(decoder.read(b"A"), [Key(Arrow(Up))]);
    }

    #[test]
    fn a_bracket_typed_after_escape_is_a_key() {
        let mut decoder = after_escape();
        decoder.read(b"[");
        assert_eq!(decoder.patience(), Some(ESCAPE_WAIT));
        assert_eq!(decoder.time_out(), Some(Key(Char('['))));
    }

    fn stalled_after(start: &[u8]) -> Decoder {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.read(start), []);
        assert_eq!(decoder.patience(), Some(SEQUENCE_WAIT));
        assert_eq!(decoder.time_out(), None);
        assert_eq!(decoder.patience(), None);
        decoder
    }

    #[test]
    fn a_sequence_or_a_paste_that_stalls_anywhere_is_read_whole() {
        let paste = (&b"\x1b[200~a sad\r\tend\x1b[201~"[..], Some(Paste("a sad\r\tend".into())));
        let is_no_paste = |(bytes, _): &(&[u8], _)| !bytes.starts_with(PASTE_START);
        for (bytes, event) in sequences().into_iter().filter(is_no_paste).chain([paste]) {
            for length in 2..bytes.len() {
                let (start, rest) = bytes.split_at(length);
                assert_eq!(stalled_after(start).read(rest), event.as_slice(), "{start:?}");
            }
        }
    }

    #[test]
    fn a_sequence_that_never_ends_takes_no_later_key() {
        // Alt-[, Alt-Shift-O, rxvt's Shift-End, and Alt-].
        for start in [&b"\x1b["[..], b"\x1bO", b"\x1b[8$", b"\x1b]"] {
            assert_eq!(stalled_after(start).read(b"d"), [Key(Char('d'))]);
            assert_eq!(stalled_after(start).read(b"\x1b[A"), [Key(Arrow(Up))]);
        }
    }

    #[test]
    fn a_paste_that_lost_its_end_is_left_by_any_key_that_is_not_text() {
        let start = b"\x1b[200~abc";
        assert_eq!(stalled_after(start).read(b"q"), []);
        assert_eq!(stalled_after(start).read(b"\x03"), [Key(Ctrl('c'))]);
        assert_eq!(stalled_after(start).read(b"\x1b[Aq"), [Key(Arrow(Up)), Key(Char('q'))]);
    }

    #[test]
    fn an_answer_that_is_cut_short_takes_no_arrow_with_it() {
        assert_eq!(Decoder::default().read(b"\x1b]11;rgb:1d1d/1f\x1b[A"), [Key(Arrow(Up))]);
    }

    #[test]
    fn a_latin_1_letter_takes_no_key_with_it() {
        assert_eq!(Decoder::default().read(b"\xe9a"), [Key(Char('a'))]);
    }

    /// terminput subtracts 1 from the column, so this needs its overflow checks off, as our profiles have them.
    #[test]
    fn a_click_at_column_zero_is_no_panic() {
        assert_eq!(Decoder::default().read(b"\x1b[<0;0;0Ma").pop(), Some(Key(Char('a'))));
    }
}
