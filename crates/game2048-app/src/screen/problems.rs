//! What is wrong with the settings and other files.

use game2048_profile::{Report, Severity};

use super::Screen;
use crate::{
    Command,
    context::Context,
    scene::{Body, Button, Icon, Lead, Page, Part, Row},
    words::{Grouped, Label, Message},
};

pub struct Problems(pub Report);

impl Screen for Problems {
    fn body(&self, _: &Context) -> Body {
        let rows = self.0.shown().map(|(severity, problem)| {
            let label = if severity == Severity::Error { Label::Error } else { Label::Warning };
            Row::new(label).lead(Lead::Icon(Icon::Alert)).detail(problem)
        });
        let mut parts = vec![Part::rows(rows.collect())];
        if self.0.hidden_count() > 0 {
            parts.push(Part::text(Message::AndMore(Grouped(self.0.hidden_count() as u64))));
        }
        parts.push(Part::Buttons(vec![Button::new(Label::PlayAnyway, Command::Back).main()]));
        Body::Page(Page { main: Some(Command::Back), ..Page::new(Label::PleaseCheck, parts) })
    }
}
