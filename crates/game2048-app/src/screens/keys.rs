//! Every action and its keys.

use game2048_assets::say;

use crate::{
    Action, Command, ScreenName,
    model::Model,
    scene::{Body, Control, Part, Row},
    screens::screen::Screen,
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
