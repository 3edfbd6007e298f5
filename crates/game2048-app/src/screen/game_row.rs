//! A saved game as a row, for the pages about saved games.

use game2048_profile::Summary;

use crate::{Command, context::Context, scene::Row, words};

pub fn game_row(game: &Summary, command: Option<Command>, context: &Context) -> Row {
    Row::Game {
        board: game.board,
        title: words::games::headline(game, Some(context.games.current().id())),
        detail: words::games::details(game, &(context.surroundings.time_zone)()).join(" · "),
        command,
    }
}
