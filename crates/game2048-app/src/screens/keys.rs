//! The page of every action and its keys, and the page of one action.

use game2048_assets::say;

use crate::{
    Action, Command, Key, ScreenName,
    events::{KeysOfEvent, ScreenEvent},
    model::Model,
    scene::{Body, Button, Control, Icon, Part, Row},
    screens::screen::{Context, Screen},
    words::key_name,
};

pub struct KeysPage;

impl Screen for KeysPage {
    fn view(&self, model: &Model) -> Body {
        let link = |action, row: Row| {
            row.control(Control::Link(Command::Open(ScreenName::KeysOf(action))))
        };
        Body::page(say!("label-keys"), groups(model, link))
    }
}

/// Lists each action that the platform and the settings allow. `finish` may add to an action's row.
pub fn groups(model: &Model, finish: impl Fn(Action, Row) -> Row) -> Vec<Part> {
    let group = |title: String| {
        let actions =
            Action::all().filter(|&action| group_of(action, model).as_ref() == Some(&title));
        Part::group(&title, actions.map(|action| finish(action, row(action, model))).collect())
    };
    [say!("label-playing"), say!("label-coach"), say!("label-program")].map(group).into()
}

/// The title of the group that lists `action`; `None` if it is left out.
fn group_of(action: Action, model: &Model) -> Option<String> {
    match action.command() {
        Command::Undo | Command::Redo | Command::Hint if !model.allows_help() => None,
        Command::Move(_) | Command::Undo | Command::Redo | Command::NewGame => {
            Some(say!("label-playing"))
        }
        Command::Hint | Command::Autoplay | Command::OwnGame => Some(say!("label-coach")),
        Command::Open(ScreenName::Review) => Some(say!("label-coach")),
        command if !model.platform.offers(command) => None,
        _ => Some(say!("label-program")),
    }
}

fn row(action: Action, model: &Model) -> Row {
    let keys = model.preferences.bindings.keys(action).0.iter();
    let usable = keys.filter(|&&key| model.platform.receives(key));
    let keys: Vec<String> = usable.map(|&key| key_name(key)).collect();
    let value = if keys.is_empty() { say!("label-no-key") } else { String::new() };
    Row { keys, ..Row::new(action.label()).value(value) }
}

pub struct KeysOfPage {
    pub action: Action,
}

impl Screen for KeysOfPage {
    fn view(&self, model: &Model) -> Body {
        let action = self.action;
        let keys = &model.preferences.bindings.keys(action).0;
        let ask = |replaced| Command::Open(ScreenName::PressKey(action, replaced));
        let change = |&key: &Key| Row::link(Icon::Pencil, key_name(key), ask(Some(key)));
        let remove = |&key: &Key| Row::link(Icon::Bin, key_name(key), KeysOfEvent::Unbind(key));
        let mut parts = Vec::new();
        if !keys.is_empty() {
            parts.push(Part::group(say!("label-change-key"), keys.iter().map(change).collect()));
            parts.push(Part::group(say!("label-remove-key"), keys.iter().map(remove).collect()));
        }
        parts.push(Part::Buttons(vec![
            Button::new(say!("label-add-a-key"), ask(None)).icon(Icon::Plus),
            Button::new(say!("label-reset-keys"), KeysOfEvent::Reset).icon(Icon::Undo),
        ]));
        Body::page(action.label(), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::KeysOf(event) = event else { return };
        let action = self.action;
        let mut bindings = cx.preferences.bindings.clone();
        match event {
            KeysOfEvent::Unbind(key) if bindings.owner(key) != Some(action) => return,
            KeysOfEvent::Unbind(key) => bindings.unbind(key),
            KeysOfEvent::Reset => {
                bindings.reset(action);
                if *bindings.keys(action) != action.default_keys() {
                    cx.notify(say!("message-default-keys-are-taken"));
                }
            }
        }
        cx.rebind(action, bindings);
    }
}
