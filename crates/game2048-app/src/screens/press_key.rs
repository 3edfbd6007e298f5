//! Waits for the key to give to an action. One that is taken changes hands.

use game2048_assets::say;
use game2048_profile::ini::{Document, Name};

use super::{Event, Next, Screen, reminders};
use crate::{
    Action, Command, Key, Keystroke,
    context::Context,
    input::bindings::{Bindings, Keys},
    scene::{Body, Button, Icon, Part},
    words::KeyName,
};

pub struct PressKey {
    pub action: Action,
    /// The key that the new one takes the place of.
    pub replaced: Option<Key>,
}

impl PressKey {
    /// Each step leaves the settings file sound: a key is taken away before it is given.
    fn bind(&self, stroke: Keystroke, mut bindings: Bindings) -> Result<Vec<Next>, String> {
        let action = self.action;
        // Moves go by a key's place on the keyboard.
        let by_position =
            matches!((action.command(), stroke.key), (Command::Move(_), Key::Char(_)));
        let key = stroke.position.filter(|_| by_position).map_or(stroke.key.folded(), Key::Char);
        if action.may_not_use(key) {
            return Err(say!("message-key-is-reserved", key = KeyName(key)));
        }
        if bindings.owner(key) == Some(action) {
            return Ok(vec![Next::Pop]);
        }

        let mut steps = Vec::new();
        let mut loser = None;
        for (owner, taken) in rivals(action, key, stroke, &bindings) {
            bindings.unbind(taken);
            steps.push(Next::Rebind(owner, bindings.clone()));
            loser.get_or_insert(owner);
        }
        bindings.replace(action, self.replaced, key);
        if !reads_back(action.name(), bindings.keys(action)) {
            return Err(say!("message-key-cannot-be-written", key = KeyName(key)));
        }
        steps.extend([Next::Rebind(action, bindings.clone()), Next::Pop]);

        let Some(loser) = loser else { return Ok(steps) };
        let pressed = KeyName(stroke.key.folded());
        let message = match self.replaced.filter(|&old| !loser.may_not_use(old)) {
            Some(old) => {
                bindings.bind_first(loser, old);
                steps.push(Next::Rebind(loser, bindings));
                say!(
                    "message-keys-are-swapped",
                    key = pressed,
                    action = loser.label(),
                    other = KeyName(old)
                )
            }
            None if bindings.keys(loser).0.is_empty() => {
                say!("message-last-key-is-taken", key = pressed, action = loser.label())
            }
            None => say!("message-key-is-taken", key = pressed, action = loser.label()),
        };
        steps.push(Next::Notify(message));
        Ok(steps)
    }
}

/// The other actions that have `key`, or that `stroke` reaches under another name, as it may on a
/// layout that is not the US one; and the key that each must give up.
fn rivals(action: Action, key: Key, stroke: Keystroke, bindings: &Bindings) -> Vec<(Action, Key)> {
    let meaning = bindings.command_for(stroke);
    let mut names = vec![key];
    let others = [Some(stroke.key.folded()), stroke.position.map(Key::Char)];
    names.extend(others.into_iter().flatten().filter(|&name| name != key));
    let owned = names.into_iter().filter_map(|name| Some((bindings.owner(name)?, name)));
    let is_in_the_way = |&(owner, name): &(Action, Key)| {
        owner != action && (name == key || Some(owner.command()) == meaning)
    };
    owned.filter(is_in_the_way).collect()
}

impl Screen for PressKey {
    fn body(&self, _: &Context) -> Body {
        let request = match self.replaced {
            Some(old) => say!("message-in-place-of", key = KeyName(old)),
            None => say!("label-beside-the-others"),
        };
        let cancel = Button::new(say!("label-cancel"), Command::Back);
        Body::page(
            self.action.label(),
            vec![Part::prompt(Icon::Keyboard, request), Part::Buttons(vec![cancel])],
        )
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, _: &Context) -> Option<Command> {
        Some(if stroke.key == Key::Escape { Command::Back } else { Command::Bind(stroke) })
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[say!("label-esc-cancels")])
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        let Event::Command(Command::Bind(stroke)) = event else { return Vec::new() };
        let steps = self.bind(stroke, context.preferences.bindings.clone());
        steps.unwrap_or_else(|refusal| vec![Next::Notify(refusal)])
    }
}

/// Whether a settings file can hold `keys`. One that could not would stop the next start.
fn reads_back(name: Name, keys: &Keys) -> bool {
    let text = keys.to_string();
    text.parse().as_ref() == Ok(keys) && Document::new(Vec::new()).with(name, &text).is_ok()
}
