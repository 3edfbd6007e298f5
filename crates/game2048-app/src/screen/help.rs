//! How to play, and the keys.

use super::{Screen, keys};
use crate::{
    context::Context,
    scene::{Body, Row},
    words::{Label, Message},
};

pub struct Help;

impl Screen for Help {
    fn body(&self, context: &Context) -> Body {
        let mut rows = vec![Row::text(Message::HowToPlay(context.game().rules().target()))];
        rows.extend(keys::usable(context).map(|(action, keys)| Row::pair(action.label(), keys)));
        Body::page(Label::Help, rows)
    }
}
