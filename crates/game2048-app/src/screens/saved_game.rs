//! What can be done with one saved game.

use std::mem;

use game2048_assets::{Message, message, say};
use game2048_profile::{Summary, Timestamp};

use super::{confirm_delete::ConfirmDeletePage, game_row::game_row};
use crate::{
    Command, GameAction,
    events::{SavedGameEvent, ScreenEvent},
    model::{GameList, Model},
    scene::{Body, Button, Icon, Part, Row},
    screens::screen::{Context, Screen},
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
    /// Opens the page of the game with this `index` in `list`.
    pub fn open(list: &GameList, index: usize, cx: &mut Context) {
        if let Some(game) = list.games.get(index) {
            cx.push(SavedGamePage { game: game.clone(), now: list.now, has_been_shown: false });
        }
    }

    fn main_action(&self) -> Entry {
        if self.game.is_over() { REPLAY } else { RESUME }
    }

    fn command_for(&self, action: GameAction) -> Command {
        Command::Saved(self.game.id, action)
    }
}

impl Screen for SavedGamePage {
    fn view(&self, model: &Model) -> Body {
        let (main, label, _) = self.main_action();
        let is_offered =
            |action| action != main && (action != GameAction::Beat || self.game.moves > 0);
        let others = ACTIONS.into_iter().filter(|&(action, ..)| is_offered(action));
        let links =
            others.map(|(action, label, icon)| Row::link(icon, label, self.command_for(action)));
        let delete = Row::link(Icon::Bin, say!("label-delete"), SavedGameEvent::AskToDelete);
        let parts = vec![
            Part::rows(vec![game_row(&self.game, self.now, model)]),
            Part::Buttons(vec![Button::new(label, self.command_for(main)).main()]),
            Part::rows(links.chain([delete]).collect()),
        ];
        Body::page(say!("label-saved-game"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::SavedGame(SavedGameEvent::AskToDelete) = event else { return };
        let row = game_row(&self.game, self.now, cx);
        cx.push(ConfirmDeletePage { id: self.game.id, row });
    }

    fn shown(&mut self, cx: &mut Context) {
        if !mem::replace(&mut self.has_been_shown, true) {
            let (main, ..) = self.main_action();
            cx.focus_on(self.command_for(main));
        }
    }
}
