//! The seed, as it is typed, pasted or clicked in.

use std::num::ParseIntError;

use game2048_assets::say;

use crate::{
    Command, Edit,
    scene::{Button, Control, Icon, Part, Row, TextField},
};

/// The largest seed has this many digits.
const MOST_DIGITS: usize = 20;

pub struct SeedField {
    field: TextField,
    has_keypad: bool,
}

impl SeedField {
    pub fn new() -> SeedField {
        SeedField { field: TextField::new(say!("label-random-seed")), has_keypad: false }
    }

    /// The typed seed, or `None` for a random one.
    pub fn value(&self) -> Result<Option<u64>, ParseIntError> {
        let text = self.field.text();
        (!text.is_empty()).then(|| text.parse()).transpose()
    }

    pub fn apply(&mut self, edit: Edit) {
        let is_full = self.field.text().chars().count() >= MOST_DIGITS;
        if !(is_full && matches!(edit, Edit::Insert(_))) {
            self.field.apply(edit);
        }
    }

    /// Takes a number, which may be grouped, or come with a word such as `Seed:` before it. Returns
    /// whether `text` is such a number.
    pub fn paste(&mut self, text: &str) -> bool {
        let number = text.trim().trim_start_matches(char::is_alphabetic);
        let number = number.trim_matches([':', '：', ' ', '.', '。']);
        let Ok(seed) = number.replace([',', '_'], "").parse::<u64>() else { return false };
        self.field.replace(seed.to_string());
        true
    }

    pub fn show_keypad(&mut self) {
        self.has_keypad = true;
    }

    pub fn row(&self) -> Row {
        Row::new(say!("label-seed")).control(Control::Text(self.field.clone()))
    }

    pub fn keypad(&self) -> Vec<Part> {
        let line = |digits: &str, last: Button| {
            let key = |digit| Button::new(digit, Command::Edit(Edit::Insert(digit)));
            Part::Buttons(digits.chars().map(key).chain([last]).collect())
        };
        let erase =
            Button::new(say!("label-erase"), Command::Edit(Edit::Backspace)).icon(Icon::Erase);
        let clear = Button::new(say!("label-clear"), Command::Edit(Edit::Clear));
        if self.has_keypad { vec![line("12345", erase), line("67890", clear)] } else { Vec::new() }
    }

    pub fn remark(&self) -> Option<String> {
        self.value().map_or(Some(say!("message-not-a-seed")), |seed| {
            seed.map(|_| say!("message-seed-is-assisted"))
        })
    }
}
