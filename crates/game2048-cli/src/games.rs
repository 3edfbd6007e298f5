//! `game2048 show`, `import`, `export` and `share`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use game2048_app::words::{Grouped, sharing::GameResult};
use game2048_assets::{message, say};
use game2048_core::{Board, Game, RandomSource};
use game2048_host::{Disk, clock, flags, given_file, random_source};
use game2048_profile::{
    GameCode, GameFile, GameId, Origin, Problem, Report, SavedGame, Saver, Storage, Wanted,
    import::{self, Imported},
};
use serde::Serialize;

use crate::{
    boards::{STANDARD_STREAM, standard_input_name},
    home,
    output::{self, Answer, Format},
};

#[derive(clap::Args)]
pub struct Chosen {
    /// A game code, an export, a board, a 2048verse replay or another 2048's saved game; - for standard input [default: the game last played]
    pub file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Import {
    /// A game code, an export, a board, a 2048verse replay, or a file of the original 2048, GNOME 2048 or andstatus 2048; - for standard input
    file: PathBuf,
    /// Take the longest valid beginning of a damaged export
    #[arg(long)]
    recover: bool,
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
struct Shown {
    board: Board,
    score: u64,
    moves: usize,
    won: bool,
    over: bool,
}

impl Shown {
    fn new(game: &Game) -> Shown {
        Shown {
            board: game.board(),
            score: game.score(),
            moves: game.move_count(),
            won: game.is_won(),
            over: game.is_over(),
        }
    }
}

impl Answer for Shown {
    fn for_people(&self) -> String {
        let state = match (self.won, self.over) {
            (true, true) => say!("state-won-and-over"),
            (true, false) => say!("state-won"),
            (false, true) => say!("state-over"),
            (false, false) => say!("label-in-play"),
        };
        let rows = [
            (say!("label-score"), Grouped(self.score).to_string()),
            (say!("label-moves"), Grouped(self.moves as u64).to_string()),
            (say!("row-game"), state),
        ];
        format!("{}\n{}", output::grid(&self.board), output::table(&rows))
    }
}

#[derive(Serialize)]
struct Shared {
    code: String,
    #[serde(skip)]
    message: String,
}

impl Shared {
    fn new(result: &GameResult) -> Result<Shared, Problem> {
        let code = GameCode::of(result.game)?;
        Ok(Shared { code: code.to_string(), message: result.message(&code) })
    }
}

impl Answer for Shared {
    fn for_people(&self) -> String {
        self.message.clone()
    }
}

impl Chosen {
    pub fn game(&self) -> anyhow::Result<Game> {
        match &self.file {
            Some(file) => Ok(read(file, 0)?.whole()?),
            None => Ok(default_game()?.game().clone()),
        }
    }
}

/// The name that messages give `file`, and what it holds.
pub fn read_bytes(file: &Path) -> Result<(PathBuf, Vec<u8>), Problem> {
    if file.as_os_str() == STANDARD_STREAM {
        let name = standard_input_name();
        let bytes = given_file::read_stream(&name, io::stdin().lock())?;
        return Ok((name, bytes));
    }
    given_file::read(file)
}

fn read(file: &Path, seed: u64) -> Result<Imported, Problem> {
    let (name, bytes) = read_bytes(file)?;
    Ok(import::parse(&name, &bytes, seed)?)
}

/// The game last played; of a damaged one, its valid beginning.
fn last_game() -> anyhow::Result<SavedGame> {
    let home = home::open()?;
    let mut report = Report::default();
    let game = home.last_id(&mut report).map(|id| home.peek(id, &mut report));
    flags::print(&report);
    Ok(game.with_context(|| say!("command-no-game-yet"))??)
}

/// The game last played, in place of a `FILE`. The note is for whoever piped a game in with no `-`.
fn default_game() -> anyhow::Result<SavedGame> {
    let game = last_game()?;
    let _ = writeln!(io::stderr(), "{}", say!("command-last-game"));
    Ok(game)
}

pub fn show(chosen: &Chosen, format: Format) -> anyhow::Result<()> {
    format.print(&Shown::new(&chosen.game()?))
}

pub fn share(chosen: &Chosen, format: Format) -> anyhow::Result<()> {
    let Some(file) = &chosen.file else {
        let mut game = default_game()?;
        if game.can_be_helped() {
            game.note_help_from(&home::open()?.summaries(&mut Report::default()), &[]);
        }
        return format.print(&Shared::new(&GameResult::of(&game))?);
    };
    let game = read(file, 0)?.whole()?;
    format.print(&Shared::new(&GameResult { game: &game, standing: None, daily: None })?)
}

pub fn import(flags: &Import, format: Format) -> anyhow::Result<()> {
    let mut random = random_source()?;
    let mut report = Report::default();
    let mut imported = read(&flags.file, random.next_u32().into())?;
    let damage = imported.damage.take_if(|_| flags.recover);
    report
        .warnings
        .extend(damage.map(|damage| damage.so(message!("consequence-beginning-is-used"))));
    let game = SavedGame::new(GameId::random(&mut random), Origin::Imported, imported.whole()?);
    let shown = Shown::new(game.game());

    let mut saver = Saver::new(home::open()?, || (), &mut report);
    // Starting makes it the last game, and dropping closes it.
    drop(saver.start(Wanted::New, game, random, clock::now(), &mut report));
    flags::print(&report);
    saver.flush(clock::now())?;
    format.print(&shown)
}

pub fn export(flags: &Destination, format: Format) -> anyhow::Result<()> {
    let game = last_game()?;
    let bytes = GameFile::of(&game).to_bytes();
    flags.write(&bytes, &Shown::new(game.game()), format)
}

impl Destination {
    /// Writes `bytes`, and then prints `answer`, unless standard output has the bytes.
    pub fn write(&self, bytes: &[u8], answer: &impl Answer, format: Format) -> anyhow::Result<()> {
        if self.file.as_os_str() == STANDARD_STREAM {
            return Ok(io::stdout().write_all(bytes)?);
        }
        if self.force {
            Disk.replace(&self.file, bytes)?;
        } else {
            Disk.create(&self.file, bytes)?;
        }
        format.print(answer)
    }
}
