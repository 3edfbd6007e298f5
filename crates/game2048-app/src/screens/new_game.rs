//! Choosing a new game's rules and seed.

mod rules;
mod seed;

use game2048_assets::say;
use game2048_core::Rules;
use game2048_profile::GameCode;

use super::{Event, Next, Play, Screen, reminders};
use crate::{
    Command, Edit, Key, Keystroke,
    context::Context,
    scene::{Body, Button, Page, Part},
};
use rules::RulePicker;
use seed::SeedField;

pub struct NewGame {
    rules: RulePicker,
    seed: SeedField,
}

impl NewGame {
    pub fn like(rules: Rules) -> NewGame {
        NewGame { rules: RulePicker::new(rules), seed: SeedField::new() }
    }
}

impl Screen for NewGame {
    fn body(&self, context: &Context) -> Body {
        let mut rows = self.rules.rows();
        rows.push(self.seed.row());
        let mut parts =
            vec![self.rules.size_cards(context), Part::group(say!("label-rules"), rows)];
        parts.extend(self.seed.keypad());
        let start = Button::new(say!("label-start"), Command::Confirm).main();
        parts.push(Part::Buttons(vec![start.enabled_if(self.seed.value().is_ok())]));
        parts.extend(self.seed.remark().map(Part::text));
        Body::Page(Page {
            main: Some(Command::Confirm),
            ..Page::new(say!("label-new-game"), parts)
        })
    }

    /// Digits go to the seed, wherever the focus is.
    fn key(&self, stroke: Keystroke, _: Option<Command>, _: &Context) -> Option<Command> {
        match stroke.key {
            Key::Char(digit @ '0'..='9') => Some(Command::Edit(Edit::Insert(digit))),
            _ => None,
        }
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[
            say!("label-enter-starts"),
            say!("label-arrows-select"),
            say!("label-digits-are-seed"),
            say!("label-esc-goes-back"),
        ])
    }

    fn paste(&mut self, text: &str) -> Vec<Next> {
        match self.seed.paste(text) {
            Ok(()) => vec![Next::FocusOn(Command::Keypad), Next::Run(Command::Dismiss)],
            Err(_) if GameCode::is_in(text) => vec![Next::Import(text.into())],
            Err(message) => vec![Next::Notify(message)],
        }
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        let Event::Command(command) = event else { return Vec::new() };
        match command {
            Command::Confirm => {
                let deal = |seed| Next::Play(Play::Deal(self.rules.rules(), seed));
                return vec![
                    self.seed.value().map_or(Next::Notify(say!("message-not-a-seed")), deal),
                ];
            }
            Command::Set(field, position) => self.rules.set(field, position),
            Command::Edit(edit) => {
                self.seed.apply(edit);
                return vec![Next::FocusOn(Command::Keypad)];
            }
            Command::Keypad => self.seed.show_keypad(),
            _ => {}
        }
        Vec::new()
    }
}
