//! Makes the levels' weights, and measures the levels on scripted players.

mod games;
pub mod measurement;
mod scripts;
mod truth;

use std::fs;

use anyhow::Context;
use game2048_ai::{Level, train};
use rayon::prelude::*;

use crate::workspace;

/// The number of moves that each level learns from.
const MOVES: u64 = 20_000_000;

/// Trains each level, and writes its weights into the coach's crate.
pub fn train() -> anyhow::Result<()> {
    Level::ALL.into_par_iter().filter(|&level| level != Level::Coach).try_for_each(|level| {
        let name = format!("crates/game2048-ai/levels/{level}.weights");
        let bytes = train::level_weights(level, MOVES);
        fs::write(workspace::root().join(&name), &bytes)
            .with_context(|| format!("cannot write {name}"))?;
        println!("{name}: {} bytes", bytes.len());
        Ok(())
    })
}
