//! The keys of one action.

use super::{Event, Next, Screen};
use crate::{
    Action, Command, Key, ScreenName,
    context::Context,
    scene::{Body, Icon, Part, Row},
    words::{KeyName, Label, Message},
};

pub struct KeysOf(pub Action);

impl Screen for KeysOf {
    fn body(&self, context: &Context) -> Body {
        let KeysOf(action) = *self;
        let keys = &context.preferences.bindings.keys(action).0;
        let ask = |replaced| Command::Open(ScreenName::PressKey(action, replaced));
        let change = |&key: &Key| Row {
            keys: vec![KeyName(key).to_string()],
            ..Row::link(Icon::Pencil, Label::ChangeKey, ask(Some(key)))
        };
        let remove = |&key: &Key| Row {
            keys: vec![KeyName(key).to_string()],
            ..Row::link(Icon::Bin, Label::RemoveKey, Command::Unbind(key))
        };
        let add = Row::link(Icon::Plus, Label::AddAKey, ask(None));
        let reset = Row::link(Icon::Undo, Label::ResetKeys, Command::ResetKeys);
        let parts = vec![
            Part::rows(keys.iter().map(change).chain([add]).collect()),
            Part::rows(keys.iter().map(remove).chain([reset]).collect()),
        ];
        Body::page(action.label(), parts)
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        let KeysOf(action) = *self;
        let mut bindings = context.preferences.bindings.clone();
        match event {
            Event::Command(Command::Unbind(key)) if bindings.owner(key) == Some(action) => {
                bindings.unbind(key);
                vec![Next::Rebind(action, bindings)]
            }
            Event::Command(Command::ResetKeys) => {
                bindings.reset(action);
                let has_all = *bindings.keys(action) == action.default_keys();
                let mut next = vec![Next::Rebind(action, bindings)];
                next.extend((!has_all).then_some(Next::Notify(Message::DefaultKeysAreTaken)));
                next
            }
            _ => Vec::new(),
        }
    }
}
