//! The offer to solve a small board, with its cost. Leaving the page stops the solve.

use game2048_assets::say;

use crate::{
    Command,
    events::{ScreenEvent, SolveEvent},
    model::Model,
    scene::{Body, Button, Part},
    screens::screen::{Context, Screen},
    words::{self, size_name},
};

pub struct SolvePage;

impl Screen for SolvePage {
    fn view(&self, model: &Model) -> Body {
        let size = model.game().rules().size();
        let mut parts = vec![Part::text(words::coach::solving_cost(size, size_name(size)))];
        match model.requests.coach_progress() {
            // Enter opened this page, so a second Enter must not start the work.
            None => parts.push(Part::Buttons(vec![
                Button::new(say!("label-not-now"), Command::Back).main(),
                Button::new(say!("label-solve"), SolveEvent::Start),
            ])),
            Some(percent) => parts.extend([
                Part::progress(say!("label-solving"), percent),
                Part::Buttons(vec![Button::new(say!("label-cancel"), Command::Back)]),
            ]),
        }
        Body::page(say!("label-exact-hints"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::Solve(SolveEvent::Start) = event else { return };
        if cx.requests.coach_progress().is_none() {
            cx.focus_on(Command::Back);
            let solved = cx.solve();
            // Whether it works or fails, a notice says so.
            Self::on_answer(cx, solved, |_, _, cx| cx.close());
        }
    }
}
