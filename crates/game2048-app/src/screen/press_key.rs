//! Waits for the key to give to an action.

use game2048_profile::ini::{Document, Name};

use super::{Event, Next, Screen, reminders};
use crate::{
    Action, Command, Key, Keystroke,
    context::Context,
    input::bindings::Keys,
    scene::{Body, Row},
    words::{Label, Message},
};

pub struct PressKey(pub Action);

impl Screen for PressKey {
    fn body(&self, _: &Context) -> Body {
        Body::page(self.0.label(), vec![Row::text(Label::PressTheKey)])
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, _: &Context) -> Option<Command> {
        Some(if stroke.key == Key::Escape { Command::Back } else { Command::Bind(stroke) })
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[Label::EscCancels])
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        let Event::Command(Command::Bind(stroke)) = event else { return Vec::new() };
        let PressKey(action) = *self;
        let mut bindings = context.preferences.bindings.clone();
        // Moves go by a key's place on the keyboard.
        let by_position =
            matches!((action.command(), stroke.key), (Command::Move(_), Key::Char(_)));
        let key = stroke.position.filter(|_| by_position).map_or(stroke.key.folded(), Key::Char);
        let meaning = bindings.command_for(stroke);
        let owner =
            bindings.owner(key).or(Action::all().find(|other| Some(other.command()) == meaning));

        if action.may_not_use(key) {
            return vec![Next::Notify(Message::KeyIsReserved(key.name()))];
        }
        if let Some(owner) = owner.filter(|&owner| owner != action) {
            return vec![Next::Notify(Message::KeyIsTaken(
                stroke.key.folded().name(),
                owner.label(),
            ))];
        }
        bindings.bind(action, key);
        if !reads_back(action.name(), bindings.keys(action)) {
            return vec![Next::Notify(Message::KeyCannotBeWritten(key.name()))];
        }
        vec![Next::Rebind(action, bindings), Next::Run(Command::Back)]
    }
}

/// Whether a settings file can hold `keys`. One that could not would stop the next start.
fn reads_back(name: Name, keys: &Keys) -> bool {
    let text = keys.to_string();
    text.parse().as_ref() == Ok(keys) && Document::new(Vec::new()).with(name, &text).is_ok()
}
