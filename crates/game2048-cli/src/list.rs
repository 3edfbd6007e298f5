//! `game2048 games`.

use std::io::{self, Write};

use game2048_app::words;
use game2048_assets::{clauses, say};
use game2048_core::Board;
use game2048_host::{clock, flags};
use game2048_profile::{GameId, Origin, Report, Standing};
use serde::Serialize;

use crate::{
    home,
    output::{self, Answer, Format},
};

#[derive(Serialize)]
struct Listed {
    id: GameId,
    board: Board,
    score: u64,
    moves: u64,
    origin: Origin,
    standing: Standing,
    copy_of: Option<GameId>,
    #[serde(skip)]
    text: String,
}

impl Answer for Listed {
    fn for_people(&self) -> String {
        self.text.clone()
    }
}

pub fn run(format: Format) -> anyhow::Result<()> {
    let home = home::open()?;
    let mut report = Report::default();
    let mut games = home.summaries(&mut report);
    games.retain(|game| !game.is_deleted);
    games.iter_mut().for_each(|game| home.complete(game, &mut report));
    flags::print(&report);
    if games.is_empty() && format == Format::People {
        writeln!(io::stderr(), "{}", say!("label-no-games-yet"))?;
    }
    for game in games {
        // Only a game that cannot be read has none, and the report has named it.
        let Some(standing) = game.standing else { continue };
        let [time, size, moves] = words::games::details(&game, clock::TIME_ZONE);
        let headline = words::games::headline(&game, None);
        format.print(&Listed {
            id: game.id,
            board: game.board,
            score: game.score,
            moves: game.moves,
            origin: game.origin,
            standing,
            copy_of: game.copy_of,
            text: format!(
                "{}  {time}  {size}  {}  {}",
                game.id,
                output::padded(&words::games::standing(standing).to_string(), 10),
                clauses([headline, moves])
            ),
        })?;
    }
    Ok(())
}
