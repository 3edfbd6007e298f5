//! What can be done with one saved game.

use game2048_assets::{Message, message, say};
use game2048_profile::{Summary, Timestamp};

use super::{Event, Next, Screen, confirm_delete::ConfirmDelete, game_row::game_row};
use crate::{
    Command, GameAction,
    context::Context,
    scene::{Body, Button, Icon, Part, Row},
};

type Entry = (GameAction, Message, Icon);

const RESUME: Entry = (GameAction::Resume, message!("label-resume"), Icon::Person);
const REPLAY: Entry = (GameAction::Replay, message!("label-replay"), Icon::Play);
const ACTIONS: [Entry; 6] = [
    REPLAY,
    (GameAction::Review, message!("label-review"), Icon::Graph),
    RESUME,
    (GameAction::Beat, message!("label-beat-this"), Icon::Flag),
    (GameAction::Share, message!("label-share"), Icon::Export),
    (GameAction::Export, message!("label-export"), Icon::Folder),
];

pub struct SavedGamePage {
    game: Summary,
    now: Timestamp,
    has_been_shown: bool,
}

impl SavedGamePage {
    pub fn new(game: Summary, now: Timestamp) -> SavedGamePage {
        SavedGamePage { game, now, has_been_shown: false }
    }

    fn main_action(&self) -> Entry {
        if self.game.is_over() { REPLAY } else { RESUME }
    }

    fn command(&self, action: GameAction) -> Command {
        Command::Saved(self.game.id, action)
    }
}

impl Screen for SavedGamePage {
    fn body(&self, context: &Context) -> Body {
        let (main, label, _) = self.main_action();
        let is_offered =
            |action| action != main && (action != GameAction::Beat || self.game.moves > 0);
        let others = ACTIONS.into_iter().filter(|&(action, ..)| is_offered(action));
        let links =
            others.map(|(action, label, icon)| Row::link(icon, label, self.command(action)));
        let delete = Row::link(Icon::Bin, say!("label-delete"), Command::AskToDelete);
        let parts = vec![
            Part::rows(vec![game_row(&self.game, self.now, context)]),
            Part::Buttons(vec![Button::new(label, self.command(main)).main()]),
            Part::rows(links.chain([delete]).collect()),
        ];
        Body::page(say!("label-saved-game"), parts)
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match event {
            Event::Shown if !std::mem::replace(&mut self.has_been_shown, true) => {
                let (main, ..) = self.main_action();
                vec![Next::FocusOn(self.command(main))]
            }
            Event::Command(Command::AskToDelete) => {
                let row = game_row(&self.game, self.now, context);
                vec![Next::push(ConfirmDelete { id: self.game.id, row })]
            }
            _ => Vec::new(),
        }
    }
}
