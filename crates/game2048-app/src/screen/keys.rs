//! Every action and its keys.

use super::Screen;
use crate::{
    Action, Command, ScreenName,
    context::Context,
    scene::{Body, Control, Part, Row},
    words::{KeyName, Label},
};

pub struct KeysPage;

impl Screen for KeysPage {
    fn body(&self, context: &Context) -> Body {
        let link = |action, row: Row| {
            row.control(Control::Link(Command::Open(ScreenName::KeysOf(action))))
        };
        Body::page(Label::Keys, groups(context, link))
    }
}

/// A row for each action that this frontend and the settings allow, as `finish` leaves it.
pub fn groups(context: &Context, finish: impl Fn(Action, Row) -> Row) -> Vec<Part> {
    let group = |title| {
        let actions = Action::all().filter(|&action| group_of(action, context) == Some(title));
        Part::group(title, actions.map(|action| finish(action, row(action, context))).collect())
    };
    [Label::Playing, Label::Coach, Label::Program].map(group).into()
}

fn group_of(action: Action, context: &Context) -> Option<Label> {
    match action.command() {
        Command::Undo | Command::Redo | Command::Hint if !context.allows_help() => None,
        Command::Move(_) | Command::Undo | Command::Redo | Command::NewGame => Some(Label::Playing),
        Command::Hint | Command::Autoplay | Command::OwnGame => Some(Label::Coach),
        Command::Open(ScreenName::Review) => Some(Label::Coach),
        command if !context.offers(command) => None,
        _ => Some(Label::Program),
    }
}

fn row(action: Action, context: &Context) -> Row {
    let keys = context.preferences.bindings.keys(action).0.iter();
    let usable = keys.filter(|&&key| context.surroundings.frontend.hears(key));
    let keys: Vec<String> = usable.map(|&key| KeyName(key).to_string()).collect();
    let value = if keys.is_empty() { Label::NoKey.to_string() } else { String::new() };
    Row { keys, ..Row::new(action.label()).value(value) }
}
