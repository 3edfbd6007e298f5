//! A saved game as a row, for the pages about saved games.

use game2048_profile::{Summary, Timestamp};

use crate::{
    model::Model,
    scene::{Leading, Row},
    words::{self, Points},
};

pub fn game_row(game: &Summary, now: Timestamp, model: &Model) -> Row {
    let zone = model.time_zone;
    let state = words::games::state(game, Some(model.saved_game().id()));
    let row = Row::new(Points(game.score)).leading(Leading::Board(game.board)).value(state);
    Row { details: words::games::facts(game, now, zone), ..row }
}
