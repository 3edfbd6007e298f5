//! Every action and its keys.

use super::Screen;
use crate::{
    Action, Command, Key, ScreenName,
    context::Context,
    input::bindings::Keys,
    scene::{Body, Row},
    words::Label,
};

pub struct KeysPage;

impl Screen for KeysPage {
    fn body(&self, context: &Context) -> Body {
        let row = |(action, keys): (Action, Keys)| {
            Row::link(action.label(), keys, Command::Open(ScreenName::KeysOf(action)))
        };
        Body::page(Label::Keys, usable(context).map(row).collect())
    }
}

/// The actions that this frontend has, with those of their keys that reach it.
pub fn usable(context: &Context) -> impl Iterator<Item = (Action, Keys)> {
    let needs_window = |action: &Action| {
        matches!(action.command(), Command::ToggleMute | Command::ToggleFullScreen)
    };
    Action::all().filter(move |action| context.has_window() || !needs_window(action)).map(
        |action| {
            let mut keys = context.preferences.bindings.keys(action).clone();
            // A terminal keeps Ctrl-Z for suspending.
            keys.0.retain(|&key| context.has_window() || key != Key::Ctrl('z'));
            (action, keys)
        },
    )
}
