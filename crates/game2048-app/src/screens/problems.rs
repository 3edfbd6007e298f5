//! What is wrong with the settings and other files.

use game2048_assets::say;
use game2048_profile::{Report, Severity};

use crate::{
    Command,
    model::Model,
    scene::{Body, Button, Icon, Leading, Page, Part, Row},
    screens::screen::Screen,
    words::Grouped,
};

pub struct ProblemsPage {
    pub report: Report,
}

impl Screen for ProblemsPage {
    fn view(&self, _: &Model) -> Body {
        let rows = self.report.shown().map(|(severity, problem)| {
            let label = if severity == Severity::Error {
                say!("label-error")
            } else {
                say!("label-warning")
            };
            Row::new(label).leading(Leading::Icon(Icon::Alert)).detail(problem)
        });
        let mut parts = vec![Part::rows(rows.collect())];
        if self.report.hidden_count() > 0 {
            parts.push(Part::text(say!(
                "message-and-more",
                count = Grouped(self.report.hidden_count() as u64)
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
