//! The keys of one action.

use super::{Event, Next, Screen};
use crate::{
    Action, Command, ScreenName,
    context::Context,
    scene::{Body, Row},
    words::{Label, Message},
};

pub struct KeysOf(pub Action);

impl Screen for KeysOf {
    fn body(&self, context: &Context) -> Body {
        let keys = context.preferences.bindings.keys(self.0).0.iter();
        let mut rows =
            vec![Row::action(Label::AddAKey, Command::Open(ScreenName::PressKey(self.0)))];
        rows.extend(
            keys.map(|&key| Row::action(Message::RemoveKey(key.name()), Command::Unbind(key))),
        );
        rows.push(Row::action(Label::ResetKeys, Command::ResetKeys));
        Body::page(self.0.label(), rows)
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
