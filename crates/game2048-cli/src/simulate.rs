//! `game2048 simulate`.

mod players;
mod totals;

use std::{io::Write, ops::Range, time::Instant};

use anyhow::Context;
use game2048_ai::Coach;
use game2048_assets::say;
use game2048_core::{Batch, Board, Playout, Rules, Tile};
use game2048_host::flags::RuleFlags;
use game2048_profile::{PastedBoard, Problem, settings::RuleChoice};
use rayon::prelude::*;

use crate::{
    coach::CoachFlags,
    job::{self, Interrupt, Threads},
    output::Format,
};
use totals::Totals;

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Player {
    /// Any legal move, with equal chances
    Random,
    /// The coach, at --depth
    Coach,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_arg("target", |target| target.help("Accepted as in a game, but it changes no figure: games play on past it")))]
pub struct Flags {
    /// Who plays
    #[arg(long)]
    player: Player,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..), allow_negative_numbers = true)]
    games: u64,
    /// Picks the games: game I has the seed N * 2^32 + I
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// The number of the first game, to split a run across machines
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    first_game: u64,
    /// Stop each game after this many moves; on large boards games hardly ever end [default: 1000000, or for the coach on over 16 cells, 5000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_moves: Option<u64>,
    /// Start every game from this position, such as "2 2 0/0 4 0/0 0 0"; it gives the size
    #[arg(long, allow_hyphen_values = true)]
    board: Option<PastedBoard>,
    /// Stop each game when it has this tile, or a larger one
    #[arg(long, value_name = "TILE", allow_negative_numbers = true)]
    until: Option<Tile>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub coach: CoachFlags,
}

/// What every game of a run has in common.
struct Run {
    rules: Rules,
    seed: u64,
    board: Option<Board>,
    until: Option<Tile>,
    max_moves: u64,
    interrupt: Interrupt,
}

impl Run {
    fn seed_of(&self, game: u64) -> u64 {
        self.seed.rotate_left(32).wrapping_add(game)
    }

    fn start(&self, seed: u64) -> Playout {
        match self.board {
            Some(board) => Playout::from_board(self.rules, board, seed)
                .expect("the board was checked against the rules"),
            None => Playout::new(self.rules, seed),
        }
    }

    fn has_reached_goal(&self, game: &Playout) -> bool {
        self.until.is_some_and(|tile| game.largest_tile() >= tile)
    }
}

impl Flags {
    /// The rules, and a board that a game under them can start from.
    fn rules_and_board(&self) -> anyhow::Result<(Rules, Option<Board>)> {
        let board = self.board.as_ref().map(|pasted| pasted.board);
        let of_board = RuleChoice { size: board.map(|board| board.size()), ..Default::default() };
        let rules = RuleChoice::from(self.rules).over(of_board).rules();
        if let Some(board) = board {
            Playout::from_board(rules, board, 0)
                .map_err(|error| Problem::from(error).about("--board"))?;
        }
        Ok((rules, board))
    }
}

pub fn run(flags: &Flags, format: Format) -> anyhow::Result<()> {
    let end = flags
        .first_game
        .checked_add(flags.games)
        .with_context(|| say!("command-too-many-games"))?;
    let (rules, board) = flags.rules_and_board()?;
    let is_slow = flags.player == Player::Coach && rules.size().cell_count() > 16;
    let max_moves = flags.max_moves.unwrap_or(if is_slow { 5000 } else { 1_000_000 });
    let coach = (flags.player == Player::Coach).then(|| flags.coach.coach(rules)).transpose()?;
    let interrupt = Interrupt::listen()?;
    let run = Run { rules, seed: flags.seed, board, until: flags.until, max_moves, interrupt };
    flags.threads.start()?;

    let in_batches = flags.player == Player::Random
        && Batch::with_rules(rules, []).is_ok()
        && flags.max_moves.is_none()
        && flags.board.is_none()
        && flags.until.is_none();
    // Threads take the games in chunks, each of which lasts some milliseconds.
    let chunk = if in_batches { 1 << 14 } else { (flags.games / 1000).clamp(1, 256) };
    // Each thread plays with its own copy of the coach.
    let play = |coach: &mut Option<Coach>, games: Range<u64>| match coach {
        None if in_batches => players::random_batch(&run, games),
        None => players::one_by_one(&run, games, players::random_move),
        Some(coach) => players::one_by_one(&run, games, |game, _| coach.best_move(game.board())),
    };

    let bar = job::progress_bar(flags.games, &say!("progress-games"))?;
    let started = Instant::now();
    let totals = (flags.first_game..end)
        .step_by(chunk as usize)
        .take_while(|_| !run.interrupt.is_requested())
        .par_bridge()
        .map_with(coach, |own, first| play(own, first..first.saturating_add(chunk).min(end)))
        .inspect(|totals| bar.inc(totals.games))
        .reduce(Totals::default, Totals::merged);
    drop(bar);
    if totals.games < flags.games {
        writeln!(std::io::stderr(), "{}", say!("command-games-finished", count = totals.games))?;
    }
    let results = totals.report(started.elapsed());
    format.print(&results, || results.for_people())
}
