//! Waits for the key to give to an action. A key that another action has changes hands.

use game2048_assets::say;
use game2048_profile::ini::{Document, Name};

use crate::{
    Action, Command, Key, Keystroke,
    events::{PressKeyEvent, ScreenEvent},
    input::bindings::{Bindings, Keys},
    model::Model,
    scene::{Body, Button, Icon, Part},
    screens::screen::{Context, Screen},
    words::key_name,
};

pub struct PressKeyPage {
    pub action: Action,
    /// The key that the new one takes the place of.
    pub replaced: Option<Key>,
}

impl PressKeyPage {
    /// Gives the key of `stroke` to the action. Fails with the reason if the action cannot have it.
    fn bind(&self, stroke: Keystroke, model: &mut Model) -> Result<(), String> {
        let action = self.action;
        // Moves go by a key's place on the keyboard.
        let by_position =
            matches!((action.command(), stroke.key), (Command::Move(_), Key::Char(_)));
        let key = stroke.position.filter(|_| by_position).map_or(stroke.key.folded(), Key::Char);
        let mut bindings = model.preferences.bindings.clone();
        if action.may_not_use(key) {
            return Err(say!("message-key-is-reserved", key = key_name(key)));
        }
        if bindings.owner(key) == Some(action) {
            return Ok(());
        }
        let conflicts = conflicts(action, key, stroke, &bindings);
        for &(_, taken) in &conflicts {
            bindings.unbind(taken);
        }
        bindings.replace(action, self.replaced, key);
        if !reads_back(action.name(), bindings.keys(action)) {
            return Err(say!("message-key-cannot-be-written", key = key_name(key)));
        }
        // A key is taken away before it is given, so that each write leaves the settings file sound.
        for &(owner, _) in &conflicts {
            model.rebind(owner, bindings.clone());
        }
        model.rebind(action, bindings);
        if let Some(&(loser, _)) = conflicts.first() {
            self.compensate(loser, key_name(stroke.key.folded()), model);
        }
        Ok(())
    }

    /// Gives the replaced key to the action that has lost `key`, if it can, and tells the player.
    fn compensate(&self, loser: Action, key: String, model: &mut Model) {
        let mut bindings = model.preferences.bindings.clone();
        let action = loser.label();
        if let Some(old) = self.replaced.filter(|&old| !loser.may_not_use(old)) {
            bindings.bind_first(loser, old);
            model.rebind(loser, bindings);
            let other = key_name(old);
            let swap = say!("message-keys-are-swapped", key = key, action = action, other = other);
            model.notify(swap);
        } else if bindings.keys(loser).0.is_empty() {
            model.notify(say!("message-last-key-is-taken", key = key, action = action));
        } else {
            model.notify(say!("message-key-is-taken", key = key, action = action));
        }
    }
}

/// The other actions that have `key`, or that `stroke` reaches under another name, as it may on a
/// layout that is not the US one; and the key that each must give up.
fn conflicts(
    action: Action,
    key: Key,
    stroke: Keystroke,
    bindings: &Bindings,
) -> Vec<(Action, Key)> {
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

impl Screen for PressKeyPage {
    fn view(&self, _: &Model) -> Body {
        let request = match self.replaced {
            Some(old) => say!("message-in-place-of", key = key_name(old)),
            None => say!("label-beside-the-others"),
        };
        let cancel = Button::new(say!("label-cancel"), Command::Back);
        let parts = vec![Part::prompt(Icon::Keyboard, request), Part::Buttons(vec![cancel])];
        Body::page(self.action.label(), parts)
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, _: &Model) -> Option<Command> {
        match stroke.key {
            Key::Escape => Some(Command::Back),
            _ => Some(PressKeyEvent::Bind(stroke).into()),
        }
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        vec![say!("label-esc-cancels")]
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::PressKey(PressKeyEvent::Bind(stroke)) = event else { return };
        match self.bind(stroke, cx) {
            Ok(()) => cx.close(),
            Err(refusal) => cx.notify(refusal),
        }
    }
}

/// Whether a settings file can hold `keys`. Keys that it could not hold would stop the next start.
fn reads_back(name: Name, keys: &Keys) -> bool {
    let text = keys.to_string();
    text.parse().as_ref() == Ok(keys) && Document::new(Vec::new()).with(name, &text).is_ok()
}
