//! The `game2048` command, for scripts.

mod boards;
mod output;
mod slide;

use std::{io, process::ExitCode};

use game2048_app::flags;

use output::Format;

/// 2048 for scripts. To play, run game2048-gui or game2048-tty.
#[derive(clap::Parser)]
#[command(name = "game2048", version)]
struct Flags {
    /// Print each answer as one JSON object on one line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Slide a board's tiles, with no new tile
    Slide(slide::Flags),
}

fn main() -> ExitCode {
    let flags = match flags::parse::<Flags>() {
        Ok(flags) => flags,
        Err(code) => return code,
    };
    let format = if flags.json { Format::Json } else { Format::People };
    let result = match flags.command {
        Command::Slide(flags) => slide::run(&flags, format),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => flags::fail(format_args!("{error:#}")),
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
