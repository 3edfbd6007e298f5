//! `game2048 show`, `import` and `export`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use game2048_app::text::grouped;
use game2048_core::{Board, Game, RandomSource, SeededRng};
use game2048_host::flags;
use game2048_store::{
    Autosave, GameFile, GameId, Home, Origin, Problem, Report, SavedGame, Timestamp, Wanted, disk,
    import,
};
use serde::Serialize;

use crate::output::{self, Answer, Format};

#[derive(clap::Args)]
pub struct Chosen {
    /// An exported game, a board, or another 2048's saved game [default: the game last played]
    file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Import {
    /// An exported game, a board, or a file of the original 2048, GNOME 2048 or andstatus 2048
    file: PathBuf,
    /// Take the longest valid beginning of a damaged export
    #[arg(long)]
    recover: bool,
}

#[derive(clap::Args)]
pub struct Export {
    /// Where to write
    file: PathBuf,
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
            (true, true) => "won, and over",
            (true, false) => "won, and still in play",
            (false, true) => "over",
            (false, false) => "in play",
        };
        let rows = [
            ("Score", grouped(self.score)),
            ("Moves", grouped(self.moves as u64)),
            ("Game", state.into()),
        ];
        format!("{}\n{}", output::grid(&self.board), output::table(&rows))
    }
}

impl Chosen {
    pub fn game(&self) -> anyhow::Result<Game> {
        match &self.file {
            Some(file) => Ok(import::read(file, 0)?.whole()?),
            None => Ok(last_game()?.game().clone()),
        }
    }
}

fn last_game() -> anyhow::Result<SavedGame> {
    let mut report = Report::default();
    let game = Home::locate()?.last_game(&mut report);
    flags::print(&report);
    game?.context("no game has been played yet")
}

pub fn show(chosen: &Chosen, format: Format) -> anyhow::Result<()> {
    format.print(&Shown::new(&chosen.game()?))
}

pub fn import(flags: &Import, format: Format) -> anyhow::Result<()> {
    let mut seeds = SeededRng::new(getrandom::u64()?);
    let (mut imported, mut report) =
        (import::read(&flags.file, seeds.next_u32().into())?, Report::default());
    let damage = imported.damage.take_if(|_| flags.recover);
    report.warnings.extend(damage.map(|damage| damage.so("what comes before it is imported")));
    let game = SavedGame::new(GameId::random(&mut seeds), Origin::Imported, imported.whole()?);

    let mut autosave = Autosave::new(Home::locate()?, &mut report);
    let started = autosave.start(Wanted::New, game, Timestamp::now(), &mut report);
    flags::print(&report);
    autosave.finish()?;
    format.print(&Shown::new(started.game.game()))
}

pub fn export(flags: &Export, format: Format) -> anyhow::Result<()> {
    let (game, path) = (last_game()?, &flags.file);
    let bytes = GameFile::of(&game).to_bytes();
    if flags.force {
        disk::replace(path, &bytes)?;
    } else {
        ensure!(!path.exists(), Problem::new(path, "the file exists; use --force to overwrite it"));
        disk::create(path, &bytes)?;
    }
    format.print(&Shown::new(game.game()))
}
