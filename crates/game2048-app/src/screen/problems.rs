//! What is wrong with the settings and other files.

use game2048_profile::{Report, Severity};

use super::Screen;
use crate::{
    Command,
    context::Context,
    scene::{Body, Row},
    words::{Label, Message},
};

pub struct Problems(pub Report);

impl Screen for Problems {
    fn body(&self, _: &Context) -> Body {
        let mut rows = vec![Row::action(Label::PlayAnyway, Command::Back)];
        for (severity, problem) in self.0.shown() {
            // A heading takes the focus, which lets a long list scroll.
            let heading = if severity == Severity::Error { Label::Error } else { Label::Warning };
            rows.extend([Row::pair(heading, ""), Row::text(problem)]);
        }
        if self.0.hidden_count() > 0 {
            rows.push(Row::text(Message::AndMore(self.0.hidden_count())));
        }
        Body::page(Label::PleaseCheck, rows)
    }
}
