//! A saved game as a row, for the pages about saved games.

use game2048_profile::{Summary, Timestamp};

use crate::{
    context::Context,
    scene::{Lead, Row},
    words::{self, Points},
};

pub fn game_row(game: &Summary, now: Timestamp, context: &Context) -> Row {
    let zone = context.platform.time_zone;
    let state = words::games::state(game, Some(context.games.current().id()));
    let row = Row::new(Points(game.score)).lead(Lead::Board(game.board)).value(state);
    Row { details: words::games::facts(game, now, zone), ..row }
}
