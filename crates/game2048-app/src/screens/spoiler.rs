//! The question before a look at a friend's game that has today's daily tiles.

use game2048_assets::say;

use crate::{
    Command,
    events::{ScreenEvent, SpoilerEvent},
    model::{Arrival, Model},
    scene::{Body, Button, Icon, Part},
    screens::screen::{Context, Screen},
    words::Points,
};

pub struct SpoilerPage {
    /// At least one game.
    pub arrivals: Vec<Arrival>,
}

impl Screen for SpoilerPage {
    fn view(&self, _: &Model) -> Body {
        let points = Points(self.arrivals[0].game.score());
        let parts = vec![
            Part::prompt(Icon::Calendar, say!("message-friends-daily", points = points)),
            Part::Buttons(vec![
                Button::new(say!("label-play-mine-first"), Command::Daily).main(),
                Button::new(say!("label-look-anyway"), SpoilerEvent::LookAnyway),
            ]),
        ];
        Body::page(say!("label-daily-game"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Spoiler(SpoilerEvent::LookAnyway) = event else { return };
        cx.visit_anyway(self.arrivals.clone());
    }
}
