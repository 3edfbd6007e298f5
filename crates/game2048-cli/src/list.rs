//! `game2048 games`.

use std::io::{self, Write};

use game2048_app::words;
use game2048_assets::{clauses, say};
use game2048_core::Board;
use game2048_host::{clock, flags};
use game2048_profile::{GameId, Origin, Report, Standing, Summary};
use serde::Serialize;

use crate::{
    home,
    output::{self, Format},
};

#[derive(Serialize)]
struct ListedGame {
    id: GameId,
    board: Board,
    score: u64,
    moves: u64,
    origin: Origin,
    standing: Standing,
    copy_of: Option<GameId>,
}

pub fn run(format: Format) -> anyhow::Result<()> {
    let home = home::open()?;
    let mut report = Report::default();
    let mut games = home.summaries(&mut report);
    games.retain(|game| !game.is_unlisted);
    for game in &mut games {
        home.complete(game, &mut report);
    }
    flags::print(&report);
    if games.is_empty() && format == Format::People {
        writeln!(io::stderr(), "{}", say!("label-no-games-yet"))?;
    }
    for game in games {
        // Only a game that cannot be read has no standing, and the report has named it.
        let Some(standing) = game.standing else { continue };
        let Summary { id, board, score, moves, origin, copy_of, .. } = game;
        format.print(&ListedGame { id, board, score, moves, origin, standing, copy_of }, || {
            let [time, size, moves] = words::games::details(&game, clock::TIME_ZONE);
            let standing = output::padded(&words::games::standing(standing, origin), 11);
            let progress = clauses([words::games::headline(&game, None), moves]);
            format!("{id}  {time}  {size}  {standing}  {progress}")
        })?;
    }
    Ok(())
}
