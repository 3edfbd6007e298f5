//! Every action and its keys.

use game2048_assets::say;

use super::Screen;
use crate::{
    Action, Command, ScreenName,
    context::Context,
    scene::{Body, Control, Part, Row},
    words::KeyName,
};

pub struct KeysPage;

impl Screen for KeysPage {
    fn body(&self, context: &Context) -> Body {
        let link = |action, row: Row| {
            row.control(Control::Link(Command::Open(ScreenName::KeysOf(action))))
        };
        Body::page(say!("label-keys"), groups(context, link))
    }
}

/// A row for each action that this frontend and the settings allow, as `finish` leaves it.
pub fn groups(context: &Context, finish: impl Fn(Action, Row) -> Row) -> Vec<Part> {
    let group = |title: String| {
        let actions =
            Action::all().filter(|&action| group_of(action, context).as_ref() == Some(&title));
        Part::group(&title, actions.map(|action| finish(action, row(action, context))).collect())
    };
    [say!("label-playing"), say!("label-coach"), say!("label-program")].map(group).into()
}

fn group_of(action: Action, context: &Context) -> Option<String> {
    match action.command() {
        Command::Undo | Command::Redo | Command::Hint if !context.allows_help() => None,
        Command::Move(_) | Command::Undo | Command::Redo | Command::NewGame => {
            Some(say!("label-playing"))
        }
        Command::Hint | Command::Autoplay | Command::OwnGame => Some(say!("label-coach")),
        Command::Open(ScreenName::Review) => Some(say!("label-coach")),
        command if !context.offers(command) => None,
        _ => Some(say!("label-program")),
    }
}

fn row(action: Action, context: &Context) -> Row {
    let keys = context.preferences.bindings.keys(action).0.iter();
    let usable = keys.filter(|&&key| context.platform.frontend.hears(key));
    let keys: Vec<String> = usable.map(|&key| KeyName(key).to_string()).collect();
    let value = if keys.is_empty() { say!("label-no-key") } else { String::new() };
    Row { keys, ..Row::new(action.label()).value(value) }
}
