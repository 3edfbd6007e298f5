//! How to play, and the keys.

use game2048_assets::say;

use super::keys;
use crate::{
    Command, Key, Keystroke,
    model::Model,
    scene::{Body, Part},
    screens::screen::Screen,
    words::TileName,
};

pub struct HelpPage;

impl Screen for HelpPage {
    fn view(&self, model: &Model) -> Body {
        let goal = TileName(model.game().rules().target());
        let mut parts = vec![
            Part::merge_example(say!("label-how-tiles-merge")),
            Part::text(say!("message-how-to-win", tile = goal)),
        ];
        if model.has_keyboard {
            parts.extend(keys::groups(model, |_, row| row));
        } else {
            parts.insert(1, Part::text(say!("message-swipe")));
        }
        Body::page(say!("label-help"), parts)
    }

    fn key(&self, stroke: Keystroke, bound: Option<Command>, _: &Model) -> Option<Command> {
        let is_free_space = stroke.key == Key::Char(' ') && bound.is_none();
        (stroke.key == Key::Enter || is_free_space).then_some(Command::Back)
    }

    fn key_help(&self, _: &Model) -> Vec<String> {
        vec![say!("label-arrows-scroll"), say!("label-esc-goes-back")]
    }
}
