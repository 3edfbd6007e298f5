//! What is wrong with the settings and other files.

use game2048_assets::say;
use game2048_profile::{Report, Severity};

use super::Screen;
use crate::{
    Command,
    context::Context,
    scene::{Body, Button, Icon, Lead, Page, Part, Row},
    words::Grouped,
};

pub struct Problems(pub Report);

impl Screen for Problems {
    fn body(&self, _: &Context) -> Body {
        let rows = self.0.shown().map(|(severity, problem)| {
            let label = if severity == Severity::Error {
                say!("label-error")
            } else {
                say!("label-warning")
            };
            Row::new(label).lead(Lead::Icon(Icon::Alert)).detail(problem)
        });
        let mut parts = vec![Part::rows(rows.collect())];
        if self.0.hidden_count() > 0 {
            parts.push(Part::text(say!(
                "message-and-more",
                count = Grouped(self.0.hidden_count() as u64)
            )));
        }
        parts.push(Part::Buttons(vec![
            Button::new(say!("label-play-anyway"), Command::Back).main(),
        ]));
        Body::Page(Page {
            main: Some(Command::Back),
            ..Page::new(say!("label-please-check"), parts)
        })
    }
}
