//! `game2048 verify`.

use std::io::{self, IsTerminal};

use anyhow::{Context, anyhow};
use game2048_app::words::{Grouped, RuleSet};
use game2048_core::{Game, Rules};
use game2048_host::flags;
use game2048_language::{headed, say};
use game2048_profile::{Cause, Consequence, Printable, import};
use serde::Serialize;

use crate::{
    games::{self, Chosen},
    output::{self, Answer, Format},
};

#[derive(Serialize)]
struct Verified {
    /// Text, as in a game's file, because JSON readers round numbers above 2^53.
    seed: String,
    score: u64,
    moves: usize,
    /// A leaderboard must know them: the same seed gives an easier game with no 4s.
    rules: Rules,
}

impl Answer for Verified {
    fn for_people(&self) -> String {
        let rows = [
            (say!("label-seed"), self.seed.clone()),
            (say!("label-rules"), RuleSet(self.rules).to_string()),
            (say!("label-score"), Grouped(self.score).to_string()),
            (say!("label-moves"), Grouped(self.moves as u64).to_string()),
        ];
        format!("{}\n{}", say!("command-verified"), output::table(&rows))
    }
}

pub fn run(chosen: &Chosen, format: Format) -> anyhow::Result<()> {
    let game = verified(chosen)?;
    // Otherwise a script that pipes in a forged game would see only a pass.
    let may_have_piped = chosen.file.is_none() && !io::stdin().is_terminal();
    flags::warn(may_have_piped.then(|| Cause::StandardInputIsUnread.into()));
    format.print(&Verified {
        seed: game.seed().context("a checked game has a seed")?.to_string(),
        score: game.score(),
        moves: game.move_count(),
        rules: game.rules(),
    })
}

fn verified(chosen: &Chosen) -> anyhow::Result<Game> {
    let (name, record, damage) = match &chosen.file {
        Some(file) => {
            let (name, bytes) = games::read_bytes(file)?;
            let (record, damage) = import::parse_record(&name, &bytes)?;
            (Printable::path(&name).to_string(), record, damage)
        }
        None => {
            let (saved, damage) = games::last_game_with_damage()?;
            (say!("command-last-game"), saved.game().record(), damage)
        }
    };
    // A forged tile can block a later move, which looks like damage. The tile is the first fault.
    let game = record.verify().map_err(|error| anyhow!(headed(name, Cause::from(error))))?;
    match damage {
        Some(damage) => Err(damage.so(Consequence::CanBeRecovered))?,
        None => Ok(game),
    }
}
