//! `game2048 show`, `import`, `export` and `share`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use game2048_app::words::{Grouped, sharing::GameResult};
use game2048_assets::{message, say};
use game2048_core::{Board, Game, RandomSource};
use game2048_host::{Disk, clock, flags, input_file, random_source};
use game2048_profile::{
    CellNotation, GameCode, GameFile, GameId, Origin, Problem, Report, SavedGame, Saver, StartWith,
    Storage,
    import::{self, Imported},
};
use serde::Serialize;
use serde_json::json;

use crate::{
    boards::{ExponentsFlag, STANDARD_STREAM, standard_input_name},
    home,
    output::{self, Format},
};

#[derive(clap::Args)]
pub struct GameArgument {
    /// A game code, an export, a board, a position link, a 2048verse or RPL1 replay, or another 2048's saved game; - for standard input [default: the game last played]
    pub file: Option<PathBuf>,
}

// The arguments of `show` and `share`.
#[derive(clap::Args)]
#[command(mut_arg("exponents", |flag| flag.requires("file")))]
pub struct GameOrBoard {
    #[command(flatten)]
    game: GameArgument,
    #[command(flatten)]
    exponents: ExponentsFlag,
}

#[derive(clap::Args)]
pub struct ImportFlags {
    /// A game code, an export, a board, a position link, a 2048verse or RPL1 replay, or a file of the original 2048, GNOME 2048 or andstatus 2048; - for standard input
    file: PathBuf,
    /// Take the longest valid beginning of a damaged export
    #[arg(long)]
    recover: bool,
    #[command(flatten)]
    exponents: ExponentsFlag,
}

#[derive(clap::Args)]
pub struct Destination {
    /// Where to write; - for standard output
    pub file: PathBuf,
    /// Overwrite the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Position {
    board: Board,
    score: u64,
    moves: usize,
    won: bool,
    over: bool,
}

fn print_position(game: &Game, format: Format) -> anyhow::Result<()> {
    let (board, score, moves) = (game.board(), game.score(), game.move_count());
    let (won, over) = (game.is_won(), game.is_over());
    format.print(&Position { board, score, moves, won, over }, || {
        let state = match (won, over) {
            (true, true) => say!("state-won-and-over"),
            (true, false) => say!("state-won"),
            (false, true) => say!("state-over"),
            (false, false) => say!("label-in-play"),
        };
        let rows = [
            (say!("label-score"), Grouped(score).to_string()),
            (say!("label-moves"), Grouped(moves as u64).to_string()),
            (say!("row-game"), state),
        ];
        format!("{}\n{}", output::grid(&board), output::table(&rows))
    })
}

fn print_result(result: &GameResult, format: Format) -> anyhow::Result<()> {
    let code = GameCode::of(result.game).map_err(Problem::from)?;
    format.print(&json!({ "code": code.to_string() }), || result.message(&code))
}

impl GameArgument {
    pub fn game(&self) -> anyhow::Result<Game> {
        match &self.file {
            Some(file) => Ok(read(file, CellNotation::Tiles, 0)?.whole()?),
            None => Ok(default_game()?.game().clone()),
        }
    }
}

/// Reads `file`, which may be `-`. Returns the name that messages give it, and its bytes.
pub fn read_bytes(file: &Path) -> Result<(PathBuf, Vec<u8>), Problem> {
    if file.as_os_str() == STANDARD_STREAM {
        let name = standard_input_name();
        let bytes = input_file::read_stream(&name, io::stdin().lock())?;
        return Ok((name, bytes));
    }
    input_file::read(file)
}

/// Reads the game in `file`. One with no seed of its own plays on with `seed`.
fn read(file: &Path, notation: CellNotation, seed: u64) -> Result<Imported, Problem> {
    let (name, bytes) = read_bytes(file)?;
    match notation {
        CellNotation::Tiles => Ok(import::parse(&name, &bytes, seed)?),
        CellNotation::Exponents => import::parse_exponents(&name, &bytes, seed),
    }
}

/// The game last played, or its valid beginning if its file is damaged.
fn last_game() -> anyhow::Result<SavedGame> {
    let home = home::open()?;
    let mut report = Report::default();
    let game = home.last_id(&mut report).map(|id| home.peek(id, &mut report));
    flags::print(&report);
    Ok(game.with_context(|| say!("command-no-game-yet"))??)
}

/// The game last played, for a command that was given no `FILE`. A note on standard error says so,
/// since the user may have piped a game in and forgotten the `-`.
fn default_game() -> anyhow::Result<SavedGame> {
    let game = last_game()?;
    let _ = writeln!(io::stderr(), "{}", say!("command-last-game"));
    Ok(game)
}

pub fn show(flags: &GameOrBoard, format: Format) -> anyhow::Result<()> {
    let Some(file) = &flags.game.file else {
        return print_position(default_game()?.game(), format);
    };
    print_position(&read(file, flags.exponents.notation(), 0)?.whole()?, format)
}

pub fn share(flags: &GameOrBoard, format: Format) -> anyhow::Result<()> {
    let Some(file) = &flags.game.file else {
        let mut game = default_game()?;
        if game.can_be_helped() {
            game.note_help_from(&home::open()?.summaries(&mut Report::default()), &[]);
        }
        return print_result(&GameResult::of(&game), format);
    };
    let game = read(file, flags.exponents.notation(), 0)?.whole()?;
    print_result(&GameResult { game: &game, standing: None, daily: None }, format)
}

pub fn import(flags: &ImportFlags, format: Format) -> anyhow::Result<()> {
    let mut random = random_source()?;
    let mut report = Report::default();
    let mut imported = read(&flags.file, flags.exponents.notation(), random.next_u32().into())?;
    if flags.recover
        && let Some(damage) = imported.damage.take()
    {
        report.warnings.push(damage.so(message!("consequence-beginning-is-used")));
    }
    let game = SavedGame::new(GameId::random(&mut random), Origin::Imported, imported.whole()?);
    let position = game.game().clone();

    let mut saver = Saver::new(home::open()?, || (), &mut report);
    // Starting the game makes it the last one played, and dropping the result closes it.
    drop(saver.start(StartWith::New, game, random, clock::now(), &mut report));
    flags::print(&report);
    saver.flush(clock::now())?;
    print_position(&position, format)
}

pub fn export(destination: &Destination, format: Format) -> anyhow::Result<()> {
    let game = last_game()?;
    destination.write(&GameFile::of(&game).to_bytes(), || print_position(game.game(), format))
}

impl Destination {
    /// Writes `bytes`, and then calls `print_answer`, unless the bytes went to standard output.
    pub fn write(
        &self,
        bytes: &[u8],
        print_answer: impl FnOnce() -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        if self.file.as_os_str() == STANDARD_STREAM {
            return Ok(io::stdout().write_all(bytes)?);
        }
        if self.force {
            Disk.replace(&self.file, bytes)?;
        } else {
            Disk.create(&self.file, bytes)?;
        }
        print_answer()
    }
}
