//! The keys of one action.

use game2048_assets::say;

use super::{Event, Next, Screen};
use crate::{
    Action, Command, Key, ScreenName,
    context::Context,
    scene::{Body, Button, Icon, Part, Row},
    words::KeyName,
};

pub struct KeysOf(pub Action);

impl Screen for KeysOf {
    fn body(&self, context: &Context) -> Body {
        let KeysOf(action) = *self;
        let keys = &context.preferences.bindings.keys(action).0;
        let ask = |replaced| Command::Open(ScreenName::PressKey(action, replaced));
        let change = |&key: &Key| Row::link(Icon::Pencil, KeyName(key), ask(Some(key)));
        let remove = |&key: &Key| Row::link(Icon::Bin, KeyName(key), Command::Unbind(key));
        let mut parts = Vec::new();
        if !keys.is_empty() {
            parts.push(Part::group(say!("label-change-key"), keys.iter().map(change).collect()));
            parts.push(Part::group(say!("label-remove-key"), keys.iter().map(remove).collect()));
        }
        parts.push(Part::Buttons(vec![
            Button::new(say!("label-add-a-key"), ask(None)).icon(Icon::Plus),
            Button::new(say!("label-reset-keys"), Command::ResetKeys).icon(Icon::Undo),
        ]));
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
                next.extend(
                    (!has_all).then_some(Next::Notify(say!("message-default-keys-are-taken"))),
                );
                next
            }
            _ => Vec::new(),
        }
    }
}
