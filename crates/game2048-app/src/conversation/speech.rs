//! What a screen reader is told of the game, beside the screen that it can read for itself.

use game2048_assets::{say, sentences};
use game2048_profile::Moved;

use crate::{
    model::{GameChange, Model},
    words::{TileName, race, spoken},
};

/// The words for `change`, which has just been made. Gives `None` if it needs none.
pub fn of(change: &GameChange, model: &Model) -> Option<String> {
    let game = model.game();
    match change {
        GameChange::Moved(moved) => Some(after_move(moved, model)),
        // The coach moves faster than a voice can follow, so only the end is said.
        GameChange::CoachMoved(_) => spoken::end(game),
        GameChange::Blocked(direction) => {
            Some(say!("message-nothing-moves", direction = direction))
        }
        GameChange::Undone(turn) => Some(spoken::undid(turn.direction, game.score())),
        GameChange::Switched | GameChange::Replaced => Some(spoken::board(game.board())),
        GameChange::Opened(_) => None,
    }
}

fn after_move(moved: &Moved, model: &Model) -> String {
    let game = model.game();
    let mut said = vec![spoken::moved(&moved.turn, game.score())];
    said.extend(model.rivals_score().map(spoken::rival_had));
    said.extend(model.split_of(moved).as_ref().map(race::split));
    if moved.is_first_win {
        said.push(say!("message-won", tile = TileName(game.rules().target())));
    }
    said.extend(spoken::end(game));
    sentences(said)
}
