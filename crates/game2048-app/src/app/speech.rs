//! What a screen reader is told, beside the screen that it can read for itself.

use game2048_assets::{headed, say, sentences};
use game2048_profile::Moved;

use crate::{
    Announcement,
    context::Context,
    words::{self, Points, TileName, spoken},
};

/// `None` for what is better read from the screen.
pub fn of(announcement: Announcement, context: &Context) -> Option<String> {
    let game = context.game();
    Some(match announcement {
        Announcement::Notice(message) => message.to_string(),
        Announcement::Moved(moved) => after_move(moved, context),
        // It moves faster than a voice can follow.
        Announcement::CoachMoved => return end(context),
        Announcement::Blocked(direction) => say!("message-nothing-moves", direction = direction),
        Announcement::Undone(turn) => spoken::undid(turn.direction, game.score()),
        Announcement::Switched => spoken::board(game.board()),
        Announcement::Board(board) => spoken::board(board),
        Announcement::Hint(hint) => words::coach::hint(&hint),
        Announcement::Review(words) | Announcement::Said(words) => words,
        Announcement::Progress(_) | Announcement::Games(_) => return None,
    })
}

fn after_move(moved: Moved, context: &Context) -> String {
    let game = context.game();
    let mut said = vec![spoken::moved(&moved.turn, game.score())];
    said.extend(context.rivals_score().map(spoken::rival_had));
    if moved.is_first_win {
        said.push(say!("message-won", tile = TileName(game.rules().target())));
    }
    said.extend(end(context));
    sentences(said)
}

fn end(context: &Context) -> Option<String> {
    let game = context.game();
    game.is_over().then(|| headed(say!("label-over"), Points(game.score())))
}
