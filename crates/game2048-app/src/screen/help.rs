//! How to play, and the keys.

use super::{Screen, keys, reminders};
use crate::{
    Command,
    context::Context,
    scene::{Body, Page, Part},
    words::{Label, Message, TileName},
};

pub struct Help;

impl Screen for Help {
    fn body(&self, context: &Context) -> Body {
        let goal = TileName(context.game().rules().target());
        let mut parts = vec![
            Part::Merge(Label::HowTilesMerge.to_string()),
            Part::text(Message::HowToWin(goal)),
        ];
        if context.has_keyboard() {
            parts.extend(keys::groups(context, |_, row| row));
        } else {
            parts.insert(1, Part::text(Message::Swipe));
        }
        Body::Page(Page { main: Some(Command::Back), ..Page::new(Label::Help, parts) })
    }

    fn key_help(&self, _: &Context) -> Vec<String> {
        reminders(&[Label::ArrowsScroll, Label::EscGoesBack])
    }
}
