//! The `game2048` command, for scripts.

mod backup;
mod boards;
mod coach;
mod config;
mod extras;
mod games;
mod home;
mod job;
mod list;
mod output;
mod simulate;
mod slide;
mod stats;
mod train;
mod verify;

use std::{io, path::Path, process::ExitCode};

use game2048_host::{LanguageFlag, flags};

use home::ConfigFlag;
use output::Format;

/// 2048 for scripts. To play, run game2048-gui or game2048-tty.
#[derive(clap::Parser)]
#[command(name = "game2048", version)]
struct Flags {
    /// Print each answer as one JSON object on one line
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Slide a board's tiles, with no new tile
    Slide(slide::Flags),
    /// Show a game's board and score
    Show(games::GameOrBoard),
    /// Check that a game's seed gives exactly that game; exit 1 at the first move that differs
    Verify(verify::Flags),
    /// List the saved games, newest first
    Games,
    /// Copy a game from a file into the saved games, to be resumed next
    Import(games::ImportFlags),
    /// Write the game last played, with its whole history, to a file
    Export(games::Destination),
    /// Print a game's result, and the code that holds all of it
    Share(games::GameOrBoard),
    /// Write every game, record, review and setting into one file
    Backup(games::Destination),
    /// Merge a backup in; nothing is lowered or removed
    Restore(backup::RestoreFlags),
    /// Print each setting, and where it came from
    Config(ConfigFlag),
    /// Print the records of one rule set
    Stats(stats::Flags),
    /// Play many games on all cores, and sum them up
    Simulate(simulate::Flags),
    /// Say the best move, and how the four compare
    Hint(coach::hint::Flags),
    /// Judge a game's moves
    Review(coach::review::Flags),
    /// Find the exact value of best play on a board of up to 9 cells, and keep it for hints
    Solve(coach::solve::Flags),
    /// Train the coach's network for 4x4, 4x3, 3x3 or 4x2, on all cores
    Train(train::Flags),
    /// Print a built-in theme, to start your own from; it is always INI, even with --json
    Theme {
        /// classic, dark, high-contrast or colorblind
        name: String,
    },
    /// Print a shell's completions for all three programs
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the man pages and completions under a folder, and on Linux the launcher, file type and icon
    Extras {
        /// Such as ~/.local/share or /usr/share
        folder: std::path::PathBuf,
    },
}

impl Command {
    /// The settings file that `--config` names, for the commands that take that flag.
    fn config(&self) -> Option<&Path> {
        let flag = match self {
            Command::Config(flag) => flag,
            Command::Stats(flags) => &flags.config,
            Command::Solve(flags) => &flags.config,
            Command::Simulate(flags) => &flags.coach.config,
            Command::Hint(flags) => &flags.coach.config,
            Command::Review(flags) => &flags.coach.config,
            _ => return None,
        };
        flag.config.as_deref()
    }
}

fn main() -> ExitCode {
    let flags = match flags::parse::<Flags>() {
        Ok(flags) => flags,
        Err(error) => return flags::refuse(&error),
    };
    if let Err(problem) = flags.language.adopt(flags.command.config()) {
        return flags::fail(problem);
    }
    let format = if flags.json { Format::Json } else { Format::People };
    let result = match flags.command {
        Command::Slide(flags) => slide::run(&flags, format),
        Command::Show(flags) => games::show(&flags, format),
        Command::Verify(flags) => verify::run(&flags, format),
        Command::Games => list::run(format),
        Command::Import(flags) => games::import(&flags, format),
        Command::Export(flags) => games::export(&flags, format),
        Command::Share(flags) => games::share(&flags, format),
        Command::Backup(flags) => backup::back_up(&flags, format),
        Command::Restore(flags) => backup::restore(&flags, format),
        Command::Config(flags) => config::run(&flags, format),
        Command::Stats(flags) => stats::run(&flags, format),
        Command::Simulate(flags) => simulate::run(&flags, format),
        Command::Hint(flags) => coach::hint::run(&flags, format),
        Command::Review(flags) => coach::review::run(&flags, format),
        Command::Solve(flags) => coach::solve::run(&flags, format),
        Command::Train(flags) => train::run(&flags, format),
        Command::Theme { name } => extras::theme(&name),
        Command::Completions { shell } => extras::completions(shell),
        Command::Extras { folder } => extras::install(&folder),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => flags::fail(format_args!("{error:#}")),
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
