//! `game2048 verify`.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use game2048_app::words::{Grouped, RuleSet};
use game2048_assets::{headed, message, say};
use game2048_core::{Game, Rules};
use game2048_profile::{Printable, ToMessage, import};
use serde::Serialize;

use crate::{
    games,
    output::{self, Format},
};

#[derive(clap::Args)]
pub struct Flags {
    /// A game code, an export, or the library's JSON; - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Verified {
    /// The seed is text, as in a game's file, because JSON readers round numbers above 2^53.
    seed: String,
    score: u64,
    moves: usize,
    /// A leaderboard must know the rules: the same seed gives an easier game with no 4s.
    rules: Rules,
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let game = verified(&flags.file)?;
    let seed = game.seed().context("a checked game has a seed")?;
    let (score, moves, rules) = (game.score(), game.move_count(), game.rules());
    format.print(&Verified { seed: seed.to_string(), score, moves, rules }, || {
        let rows = [
            (say!("label-seed"), seed.to_string()),
            (say!("label-rules"), RuleSet(rules).to_string()),
            (say!("label-score"), Grouped(score).to_string()),
            (say!("label-moves"), Grouped(moves as u64).to_string()),
        ];
        format!("{}\n{}", say!("command-verified"), output::table(&rows))
    })
}

fn verified(file: &Path) -> anyhow::Result<Game> {
    let (name, bytes) = games::read_bytes(file)?;
    let (record, damage) = import::parse_record(&name, &bytes)?;
    let name = Printable::path(&name);
    // A forged tile can block a later move, which looks like damage. The tile is the first fault.
    let game = record.verify().map_err(|error| anyhow!(headed(name, error.to_message())))?;
    match damage {
        Some(damage) => Err(damage.so(message!("consequence-can-be-recovered")))?,
        None => Ok(game),
    }
}
