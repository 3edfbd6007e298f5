//! Play with the coach: the choice of which moves it holds back.

use game2048_assets::say;
use game2048_profile::settings::Warn;

use crate::{
    Command,
    events::{ScreenEvent, WithCoachEvent},
    model::Model,
    scene::{Body, Icon, Part, Row},
    screens::screen::{Context, Screen},
};

pub struct WithCoachPage;

impl Screen for WithCoachPage {
    fn view(&self, model: &Model) -> Body {
        let row = |warn, icon, label, detail| {
            let row = Row::link(icon, label, WithCoachEvent::Choose(warn)).detail(detail);
            if warn == model.warnings() { row.value(say!("label-chosen")) } else { row }
        };
        let rows = vec![
            row(Warn::Risky, Icon::Bulb, say!("label-warn-risky"), say!("label-about-warn-risky")),
            row(
                Warn::Losing,
                Icon::Alert,
                say!("label-warn-losing"),
                say!("label-about-warn-losing"),
            ),
            row(Warn::Off, Icon::Person, say!("label-off"), say!("label-about-warn-off")),
        ];
        let parts = vec![Part::text(say!("label-about-play-with-coach")), Part::rows(rows)];
        Body::page(say!("label-play-with-coach"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::WithCoach(WithCoachEvent::Choose(warn)) = event else { return };
        cx.close_all();
        // The player has come to play, so a game that is over makes way for a new one.
        if warn != Warn::Off && cx.game().is_over() {
            cx.run(Command::NewGame);
        }
        cx.choose_warnings(warn);
    }
}
