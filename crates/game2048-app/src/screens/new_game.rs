//! Choosing a new game's rules and seed.

mod rules;
mod seed;

use game2048_assets::say;
use game2048_core::Rules;
use game2048_profile::GameCode;

use crate::{
    Command, Edit, ImportSource, Key, Keystroke,
    events::{NewGameEvent, ScreenEvent},
    model::Model,
    scene::{Body, Button, Page, Part},
    screens::screen::{Context, Screen},
};
use rules::RulePicker;
use seed::SeedField;

pub use rules::side_row;

pub struct NewGamePage {
    rules: RulePicker,
    seed: SeedField,
}

impl NewGamePage {
    pub fn like(rules: Rules) -> NewGamePage {
        NewGamePage { rules: RulePicker::new(rules), seed: SeedField::new() }
    }
}

impl Screen for NewGamePage {
    fn view(&self, model: &Model) -> Body {
        let mut rows = self.rules.rows();
        rows.push(self.seed.row());
        let mut parts = vec![self.rules.size_cards(model), Part::group(say!("label-rules"), rows)];
        parts.extend(self.seed.keypad());
        let start = Button::new(say!("label-start"), NewGameEvent::Start).main();
        parts.push(Part::Buttons(vec![start.enabled_if(self.seed.value().is_ok())]));
        parts.extend(self.seed.remark().map(Part::text));
        Body::Page(Page {
            main: Some(NewGameEvent::Start.into()),
            ..Page::new(say!("label-new-game"), parts)
        })
    }

    /// Digits go to the seed, wherever the focus is.
    fn key(&self, stroke: Keystroke, _: Option<Command>, _: &Model) -> Option<Command> {
        match stroke.key {
            Key::Char(digit @ '0'..='9') => Some(Command::Edit(Edit::Insert(digit))),
            _ => None,
        }
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        vec![
            say!("label-enter-starts"),
            say!("label-arrows-select"),
            say!("label-digits-are-seed"),
            say!("label-esc-goes-back"),
        ]
    }

    fn paste(&mut self, text: String, cx: &mut Context) {
        if self.seed.paste(&text) {
            cx.focus_on(Command::Keypad);
            cx.run(Command::Dismiss);
        } else if GameCode::is_in(&text) {
            cx.visit(ImportSource::Text(text));
        } else {
            cx.notify(say!("message-not-a-seed"));
        }
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::NewGame(event) = event else { return };
        match (event, self.seed.value()) {
            (NewGameEvent::Start, Ok(seed)) => cx.deal(self.rules.rules(), seed),
            (NewGameEvent::Start, Err(_)) => cx.notify(say!("message-not-a-seed")),
            (NewGameEvent::Rule(rule, position), _) => self.rules.set(rule, position),
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Edit(edit) => {
                self.seed.apply(edit);
                cx.focus_on(Command::Keypad);
            }
            Command::Keypad => self.seed.show_keypad(),
            _ => {}
        }
    }
}
