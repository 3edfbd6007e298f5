//! The question before leaving, while some moves could not be saved.

use game2048_assets::{say, sentences};
use game2048_profile::{GameCode, SavedGame};

use super::{Event, Next, Screen};
use crate::{
    Announcement, Command, Frontend, GameAction,
    context::Context,
    scene::{Body, Button, Control, Icon, Lead, Part, Row},
    words::Points,
};

/// Holds the games whose files lack some moves.
struct Unsaved(Vec<SavedGame>);

pub fn open(games: Vec<SavedGame>, context: &Context) -> Next {
    if context.platform.frontend != Frontend::Lines {
        return Next::push(Unsaved(games));
    }
    let mut lines =
        vec![sentences([say!("label-moves-are-not-saved"), say!("label-type-quit-again")])];
    let codes = games.iter().filter_map(|saved| GameCode::of(saved.game()).ok());
    lines.extend(codes.map(|code| code.to_string()));
    Next::Announce(Announcement::Said(lines.join("\n")))
}

impl Screen for Unsaved {
    fn body(&self, context: &Context) -> Body {
        let row = |saved: &SavedGame| {
            let share = Control::Link(Command::Saved(saved.id(), GameAction::Share));
            let row =
                Row::new(say!("message-copy-the-code-of", points = Points(saved.game().score())));
            row.lead(Lead::Board(saved.game().board())).control(share)
        };
        let mut buttons = vec![Button::new(say!("label-stay"), Command::Back).main()];
        if context.offers(Command::Quit) {
            buttons
                .push(Button::new(say!("label-quit-anyway"), Command::Confirm).icon(Icon::Power));
        }
        let parts = vec![
            Part::text(say!("label-moves-are-not-saved")),
            Part::rows(self.0.iter().map(row).collect()),
            Part::Buttons(buttons),
        ];
        Body::page(say!("label-not-saved"), parts)
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::Confirm) => vec![Next::Quit],
            _ => Vec::new(),
        }
    }

    fn asks_before_leaving(&self) -> bool {
        true
    }
}
