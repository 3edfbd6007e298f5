//! The keys of one action.

use game2048_assets::say;

use crate::{
    Action, Command, Key, ScreenName,
    events::{KeysOfEvent, ScreenEvent},
    model::Model,
    scene::{Body, Button, Icon, Part, Row},
    screens::screen::{Context, Screen},
    words::key_name,
};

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
