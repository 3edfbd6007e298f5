//! Choosing a new game's rules and seed.

mod rules;

use std::num::ParseIntError;

use game2048_assets::say;
use game2048_core::Rules;
use game2048_profile::{GameCode, NewTiles};

use crate::{
    Command, Edit, ImportSource, Key, Keystroke, ScreenName,
    events::{NewGameEvent, ScreenEvent},
    model::Model,
    scene::{Body, Button, Control, Icon, Part, Row, TextField},
    screens::screen::{Context, Screen},
};
use rules::RulePicker;

pub use rules::side_rows;

/// The largest seed has this many digits.
const MOST_DIGITS: usize = 20;

pub struct NewGamePage {
    rules: RulePicker,
    seed: TextField,
    /// Whether the goal, the chance of a 4 and the seed are shown. Most players want none of them.
    shows_rules: bool,
    has_keypad: bool,
}

impl NewGamePage {
    pub fn like(rules: Rules) -> NewGamePage {
        let seed = TextField::new(say!("label-random-seed"));
        let shows_rules = rules != Rules::new(rules.size());
        NewGamePage { rules: RulePicker::new(rules), seed, shows_rules, has_keypad: false }
    }

    /// The typed seed, or `None` for a random one.
    fn typed_seed(&self) -> Result<Option<u64>, ParseIntError> {
        let text = self.seed.text();
        (!text.is_empty()).then(|| text.parse()).transpose()
    }
}

impl Screen for NewGamePage {
    fn view(&self, model: &Model) -> Body {
        let mut rows = self.rules.size_rows();
        if self.shows_rules {
            rows.extend(self.rules.other_rows());
            rows.push(Row::new(say!("label-seed")).control(Control::Text(self.seed.clone())));
        } else {
            let show =
                Row::link(Icon::Sliders, say!("label-change-the-rules"), NewGameEvent::ShowRules);
            rows.push(show.detail(say!("label-about-rules")));
        }
        let mut parts = vec![self.rules.size_cards(model), Part::rows(rows)];
        if self.has_keypad {
            parts.extend(keypad());
        }
        match self.typed_seed() {
            Ok(None) if !self.shows_rules => {}
            Ok(_) => parts.push(Part::text(say!("message-about-seed"))),
            Err(_) => parts.push(Part::text(say!("message-not-a-seed"))),
        }
        parts.push(other_ways());
        // Start stays enabled with a bad seed, so that pressing it can say what is wrong.
        let start = Button::new(say!("label-start"), NewGameEvent::Start).main();
        parts.push(Part::Buttons(vec![start]));
        Body::page(say!("label-new-game"), parts)
    }

    /// Digits go to the seed, wherever the focus is.
    fn key(&self, stroke: Keystroke, _: Option<Command>, _: &Model) -> Option<Command> {
        match stroke.key {
            Key::Char(digit @ '0'..='9') => Some(Command::Edit(Edit::Insert(digit))),
            _ => None,
        }
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        vec![say!("label-enter-starts"), say!("label-arrows-select"), say!("label-esc-goes-back")]
    }

    fn paste(&mut self, text: String, cx: &mut Context) {
        if let Some(seed) = pasted_seed(&text) {
            self.seed.replace(seed.to_string());
            self.shows_rules = true;
            cx.focus_on(Command::Keypad);
            cx.run(Command::Dismiss);
        } else if GameCode::is_in(&text) {
            cx.visit(vec![ImportSource::Text(text)]);
        } else {
            cx.notify(say!("message-not-a-seed"));
        }
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::NewGame(event) = event else { return };
        match (event, self.typed_seed()) {
            (NewGameEvent::Start, Ok(seed)) => cx.deal(self.rules.rules(), seed),
            (NewGameEvent::Start, Err(_)) => cx.notify(say!("message-not-a-seed")),
            (NewGameEvent::ShowRules, _) => self.shows_rules = true,
            (NewGameEvent::Rule(rule, position), _) => self.rules.set(rule, position),
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Edit(edit) => {
                let is_full = self.seed.text().chars().count() >= MOST_DIGITS;
                if !(is_full && matches!(edit, Edit::Insert(_))) {
                    self.seed.apply(edit);
                }
                self.shows_rules = true;
                cx.focus_on(Command::Keypad);
            }
            Command::Keypad => self.has_keypad = !cx.platform.has_text_input,
            _ => {}
        }
    }
}

fn other_ways() -> Part {
    let set_up = |new_tiles| Command::Open(ScreenName::SetUp(new_tiles));
    Part::rows(vec![
        Row::link(Icon::Grid, say!("label-set-up-a-board"), set_up(NewTiles::Dealt))
            .detail(say!("label-about-set-up")),
        Row::link(Icon::Pencil, say!("label-follow-a-game"), set_up(NewTiles::Placed))
            .detail(say!("label-about-follow")),
    ])
}

/// Reads a number, which may be grouped, or come with a word such as `Seed:` before it.
fn pasted_seed(text: &str) -> Option<u64> {
    let number = text.trim().trim_start_matches(char::is_alphabetic);
    let number = number.trim_matches([':', '：', ' ', '.', '。']);
    number.replace([',', '_'], "").parse().ok()
}

fn keypad() -> [Part; 2] {
    let line = |digits: &str, last: Button| {
        let key = |digit| Button::new(digit, Command::Edit(Edit::Insert(digit)));
        Part::Buttons(digits.chars().map(key).chain([last]).collect())
    };
    let erase = Button::new(say!("label-erase"), Command::Edit(Edit::Backspace)).icon(Icon::Erase);
    let clear = Button::new(say!("label-clear"), Command::Edit(Edit::Clear));
    [line("12345", erase), line("67890", clear)]
}
