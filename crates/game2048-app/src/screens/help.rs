//! How to play, and the keys.

use game2048_assets::say;

use super::{Screen, keys, reminders};
use crate::{
    Command,
    context::Context,
    scene::{Body, Page, Part},
    words::TileName,
};

pub struct Help;

impl Screen for Help {
    fn body(&self, context: &Context) -> Body {
        let goal = TileName(context.game().rules().target());
        let mut parts = vec![
            Part::Merge(say!("label-how-tiles-merge")),
            Part::text(say!("message-how-to-win", tile = goal)),
        ];
        if context.has_keyboard() {
            parts.extend(keys::groups(context, |_, row| row));
        } else {
            parts.insert(1, Part::text(say!("message-swipe")));
        }
        Body::Page(Page { main: Some(Command::Back), ..Page::new(say!("label-help"), parts) })
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[say!("label-arrows-scroll"), say!("label-esc-goes-back")])
    }
}
