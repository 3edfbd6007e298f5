//! The command-line flags that the programs share, and how a bad one is refused.

use std::{
    io::Write,
    num::ParseIntError,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{
    FromArgMatches,
    error::{ContextKind, ContextValue, ErrorKind},
};
use game2048_app::{Platform, Preferences};
use game2048_assets::{Tag, headed, is_control, say};
use game2048_core::{FourChance, Size, Tile, ValueError};
use game2048_profile::{
    PastedBoard, Printable, Problem, Report, Severity, ToMessage,
    settings::{LanguageChoice, RuleChoice, ThemeName},
};

use crate::{Locale, folders};

/// The flags that choose a rule set.
#[derive(clap::Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleFlags {
    /// Board size: 4, or COLUMNSxROWS such as 5x3 (2 to 8 each way)
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// Chance that a new tile is a 4, in percent
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    pub prob4: Option<FourChance>,
    /// The tile that wins
    #[arg(long, value_name = "TILE", allow_negative_numbers = true)]
    pub target: Option<Tile>,
}

impl From<RuleFlags> for RuleChoice {
    fn from(flags: RuleFlags) -> RuleChoice {
        RuleChoice { size: flags.size, chance: flags.prob4, target: flags.target }
    }
}

/// The flag that all three programs take.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct LanguageFlag {
    /// en, zh-CN, the tag of a translation of your own, or auto for the system's language
    #[arg(long, value_name = "TAG", global = true)]
    pub language: Option<LanguageChoice>,
}

impl LanguageFlag {
    /// Makes this thread speak the player's language, or fails if the flag names one that we lack.
    /// Problems in the settings are not reported, since the command may have no other use for them.
    pub fn adopt(&self, config: Option<&Path>) -> Result<(), Problem> {
        let load = |home| Preferences::load_for_language(&home, config, &mut Report::default()).0;
        let mut preferences = folders::locate().map(load).unwrap_or_default();
        self.apply(&mut preferences, Platform::TERMINAL)
    }

    /// Lets the flag override the `preferences`, and makes this thread speak their language.
    pub(crate) fn apply(
        &self,
        preferences: &mut Preferences,
        platform: Platform,
    ) -> Result<(), Problem> {
        preferences.languages.system = system_language(platform);
        let chosen = match &self.language {
            Some(choice) => preferences.choose_language(choice),
            None => Ok(()),
        };
        // Even if the flag is wrong, the error about it should be in the player's language.
        preferences.language().adopt();
        chosen.map_err(|cause| Problem::from(cause).about("--language"))
    }
}

/// The system's language, unless the game runs in a terminal that could not show it.
fn system_language(platform: Platform) -> Option<Tag> {
    let locale = Locale::read();
    let can_be_shown = platform.has_window || locale.shows_unicode;
    locale.language.filter(|_| can_be_shown)
}

/// The flags that choose a game.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct GameFlags {
    /// Play on from a copy of the game in a file or pipe, or given as its code: an export, a board, a position link, a 2048verse or RPL1 replay, or another 2048's saved game
    #[arg(conflicts_with_all = ["size", "prob4", "target", "seed", "board"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
    /// Start the game that this seed gives
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Start from a position, such as "2 2 0/0 4 0/0 0 0", or a pasted grid, table or list
    #[arg(long, allow_hyphen_values = true)]
    pub board: Option<PastedBoard>,
    /// Start a new game
    #[arg(long)]
    pub new: bool,
    /// auto, classic, dark, high-contrast, colorblind, or a theme of your own
    #[arg(long, value_name = "NAME|FILE")]
    pub theme: Option<ThemeName>,
    #[command(flatten)]
    pub language: LanguageFlag,
    /// Weights for the coach, made by `game2048 train`
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    /// Read settings from this file instead of ./data.ini
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

/// Play 2048 in a window.
///
/// Move with the arrow keys. Press t for a hint, u to undo, Esc for the menu and ? for the other
/// keys. Every move is saved, and the next start resumes the game.
#[derive(clap::Parser, Debug)]
#[command(name = "game2048-gui", version)]
pub struct WindowFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// If FILE cannot be opened, say why in the window instead of exiting; for a launcher
    #[arg(long)]
    pub show_errors: bool,
}

/// Play 2048 in a terminal.
///
/// Move with the arrow keys. Press t for a hint, u to undo, Esc for the menu and ? for the other
/// keys. Every move is saved, and the next start resumes the game.
#[derive(clap::Parser, Debug)]
#[command(name = "game2048-tty", version)]
pub struct TerminalFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// Read one command a line and answer in plain text, for screen readers and pipes
    #[arg(long)]
    pub plain: bool,
}

/// Parses the command line. Pass the error, which may be a request for help, to [`refuse`].
pub fn parse<Flags: clap::Parser>() -> Result<Flags, clap::Error> {
    Flags::try_parse().map_err(escape_arguments).inspect_err(|_| {
        // The flags before the mistake may name the language to explain it in.
        let matches = Flags::command().ignore_errors(true).try_get_matches().ok();
        let language = matches.and_then(|matches| LanguageFlag::from_arg_matches(&matches).ok());
        let _ = language.unwrap_or_default().adopt(None);
    })
}

/// Spells out the control characters in the arguments that `error` quotes, which clap prints raw.
fn escape_arguments(mut error: clap::Error) -> clap::Error {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, Suggested};
    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && text.contains(is_control)
        {
            let escaped = Printable::whole(text).to_string();
            error.insert(kind, ContextValue::String(escaped));
            // A tip may quote the argument too.
            error.remove(Suggested);
        }
    }
    error
}

/// Prints `error`, and returns the exit code. A bad value gets one line in the player's language
/// and code 1; bad usage gets clap's message and code 2.
pub fn refuse(error: &clap::Error) -> ExitCode {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let value = context(ContextKind::InvalidValue);
    let has_value = !value.is_empty();
    let value = Printable::excerpt(&value);
    let cause = match (error.kind(), std::error::Error::source(error)) {
        (ErrorKind::ValueValidation, Some(cause)) if cause.is::<ParseIntError>() => {
            say!("flag-not-a-number", text = value)
        }
        (ErrorKind::ValueValidation, Some(cause)) => match cause.downcast_ref::<ValueError>() {
            Some(error) => error.to_message().to_string(),
            None => cause.to_string(),
        },
        (ErrorKind::InvalidValue, _) if has_value => {
            say!("flag-not-one-of", text = value, values = context(ContextKind::ValidValue))
        }
        _ => {
            let _ = error.print();
            return ExitCode::from(error.exit_code() as u8);
        }
    };
    let flag = context(ContextKind::InvalidArg);
    fail(headed(flag.split(' ').next().unwrap_or_default(), cause))
}

/// Prints `error` on standard error, and gives the exit code for a failure.
pub fn fail(error: impl std::fmt::Display) -> ExitCode {
    let _ = writeln!(std::io::stderr(), "{}", headed(Severity::Error, error));
    ExitCode::FAILURE
}

/// Prints every problem on standard error.
pub fn print(report: &Report) {
    let _ = write!(std::io::stderr(), "{report}");
}

/// Prints the report's problems, except its last error, which is returned for the caller to fail with.
pub fn require_no_errors(report: &mut Report) -> Result<(), Problem> {
    let last = report.errors.pop();
    print(report);
    last.map_or(Ok(()), Err)
}
