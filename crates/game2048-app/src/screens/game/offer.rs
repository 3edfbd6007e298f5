//! The sheet over a game that has just been opened.

use game2048_assets::say;
use game2048_core::VerifyError;
use game2048_profile::import::SeedCheck;

use crate::{
    Command, GameAction, ScreenName,
    events::GameEvent,
    model::Model,
    scene::{Button, Icon, Sheet},
    words::{Moves, Points, sharing},
};

pub struct Offer {
    pub check: SeedCheck,
    pub move_keys: MoveKeys,
}

/// What the move keys do while the sheet is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveKeys {
    /// Choose among the sheet's buttons.
    Steer,
    /// Close the sheet and move, since `FILE` on the command line asks to play on.
    Play,
}

impl Offer {
    pub fn sheet(&self, model: &Model) -> Sheet {
        if model.is_bare_position() {
            return Sheet { title: say!("message-a-position"), ..Sheet::of(Vec::new()) };
        }
        let moves = Moves(model.game().move_count() as u64);
        Sheet {
            title: say!("message-opened-with", points = Points(model.game().score())),
            notes: vec![moves.to_string(), sharing::verdict(&self.check)],
            ..Sheet::of(Vec::new())
        }
    }

    pub fn buttons(&self, model: &Model) -> Vec<Button> {
        let saved = model.saved_game();
        let open = |label, name| Button::new(label, Command::Open(name));
        let mut buttons = Vec::new();
        if saved.game().move_count() > 0 {
            buttons.push(Button::new(say!("label-watch"), GameEvent::Watch).icon(Icon::Play));
            buttons.push(open(say!("label-review"), ScreenName::Review).icon(Icon::Graph));
        }
        if !saved.game().is_over() {
            buttons.push(
                Button::new(say!("label-play-on"), GameEvent::CloseSheet).icon(Icon::Forward),
            );
        }
        if saved.game().move_count() > 0 && self.check != Err(VerifyError::NoSeed) {
            let beat = Command::Saved(saved.id(), GameAction::Beat);
            buttons.push(Button::new(say!("label-beat-this"), beat).icon(Icon::Flag));
        }
        // These buttons replace the usual ones, so one must lead out of this game.
        if model.leads_to_own_game() {
            buttons.push(Button::new(say!("label-own-game"), Command::OwnGame).icon(Icon::Person));
        } else if saved.game().is_over() {
            buttons.push(open(say!("label-menu"), ScreenName::Menu).icon(Icon::Menu));
        }
        buttons[0].is_main = true;
        buttons
    }
}
