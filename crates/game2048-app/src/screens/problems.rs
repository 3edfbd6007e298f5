//! What is wrong with the settings and other files.

use game2048_assets::say;
use game2048_profile::{Report, Severity};

use crate::{
    Command,
    model::Model,
    scene::{Body, Button, Icon, Leading, Part, Row},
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
        let hidden = self.report.hidden_count() as u64;
        if hidden > 0 {
            parts.push(Part::text(say!("message-and-more", count = Grouped(hidden))));
        }
        let play = Button::new(say!("label-play-anyway"), Command::Back).main();
        parts.push(Part::Buttons(vec![play]));
        Body::page(say!("label-please-check"), parts)
    }
}
