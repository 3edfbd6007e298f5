//! What can be done with one saved game.

use game2048_assets::{Message, message, say};
use game2048_profile::{GameId, Summary, Timestamp, Zone};

use super::delete::DeletePage;
use crate::{
    Command, GameAction,
    events::{SavedGameEvent, ScreenEvent},
    model::{GameList, Model},
    scene::{Body, Button, Icon, Leading, Part, Row},
    screens::screen::{Context, Screen},
    words::{self, Points},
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
}

impl SavedGamePage {
    /// Opens the page of the game with this `index` in `list`.
    pub fn open(list: &GameList, index: usize, cx: &mut Context) {
        let Some(game) = list.games.get(index) else { return };
        let page = SavedGamePage { game: game.clone(), now: list.now };
        let (main, ..) = page.main_action();
        cx.push(page);
        cx.focus_on(Command::Saved(game.id, main));
    }

    fn main_action(&self) -> Entry {
        if self.game.is_over() { REPLAY } else { RESUME }
    }
}

impl Screen for SavedGamePage {
    fn view(&self, model: &Model) -> Body {
        let command_for = |action| Command::Saved(self.game.id, action);
        let (main, label, _) = self.main_action();
        let is_offered =
            |action| action != main && (action != GameAction::Beat || self.game.moves > 0);
        let others = ACTIONS.into_iter().filter(|&(action, ..)| is_offered(action));
        let links = others.map(|(action, label, icon)| Row::link(icon, label, command_for(action)));
        let delete = Row::link(Icon::Bin, say!("label-delete"), SavedGameEvent::AskToDelete);
        let parts = vec![
            Part::rows(vec![game_row(
                &self.game,
                self.now,
                model.saved_game().id(),
                model.time_zone,
            )]),
            Part::Buttons(vec![Button::new(label, command_for(main)).main()]),
            Part::rows(links.chain([delete]).collect()),
        ];
        Body::page(say!("label-saved-game"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        let ScreenEvent::SavedGame(SavedGameEvent::AskToDelete) = event else { return };
        DeletePage::open(vec![&self.game], self.now, cx);
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        if let Command::Saved(_, GameAction::Delete) = command {
            cx.close();
        }
    }
}

/// The row that shows `game`, as of the time `now`, while the game `current` is in play.
pub fn game_row(game: &Summary, now: Timestamp, current: GameId, zone: Zone) -> Row {
    let state = words::games::state(game, Some(current));
    let row = Row::new(Points(game.score)).leading(Leading::Board(game.board)).value(state);
    Row { details: words::games::facts(game, now, zone), ..row }
}
