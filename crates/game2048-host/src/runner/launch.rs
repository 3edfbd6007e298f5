//! From flags and files to a running app.

use std::{path::Path, sync::Arc, time::Instant};

use game2048_core::{Game, GameError, RandomSource, SeededRng};
use game2048_store::{
    Autosave, Change, GameId, Home, Origin, Problem, Report, RuleChoice, SavedGame, Settings,
    Timestamp, Wanted, import,
};

use super::Runner;
use crate::{Coaches, flags::GameFlags};
use game2048_app::{App, Medium, Preferences};

/// Why a game could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// `--board` does not fit the rules.
    #[error("--board: {0}")]
    Board(#[from] GameError),
    /// `--theme` names none.
    #[error("--theme: {0}")]
    Theme(String),
    /// A file cannot be used.
    #[error(transparent)]
    File(#[from] Problem),
    /// The system gave no randomness for a seed.
    #[error("no random seed is available: {0}")]
    Entropy(#[from] getrandom::Error),
}

/// A start that has been checked, but has written nothing yet.
pub struct Launch {
    medium: Medium,
    autosave: Autosave,
    settings: Settings,
    preferences: Preferences,
    report: Report,
    seeds: SeededRng,
    /// `None` if the flags leave it to the settings.
    wanted: Option<Wanted>,
    fresh: SavedGame,
}

impl Launch {
    /// Reads the settings and any game file. Bad settings stop a terminal, and are shown in a window.
    ///
    /// # Errors
    /// If the flags ask for an impossible game, or a file is bad.
    pub fn prepare(flags: &GameFlags, medium: Medium) -> Result<Launch, StartError> {
        let (home, mut report) = (Home::locate()?, Report::default());
        let (settings, mut preferences) =
            Preferences::load(&home, flags.config.as_deref(), &mut report);
        if let Some(name) = flags.theme.clone() {
            preferences
                .choose_theme(name, Path::new("."), &home, &mut report)
                .map_err(StartError::Theme)?;
        }
        if let Some(path) = &flags.weights {
            path.metadata().map_err(Problem::io(path))?;
            preferences.weights = Some(path.clone());
        }
        let chosen = RuleChoice::from(flags.rules);
        let board_size =
            RuleChoice { size: flags.board.map(|board| board.size()), ..RuleChoice::default() };
        let choice = chosen.over(board_size).over(settings.rules);
        if flags.board.is_none()
            && choice.unreachable_target() != settings.rules.unreachable_target()
        {
            let warning = choice
                .unreachable_target()
                .map(|cause| Problem::new(Path::new("the flags"), cause));
            report.warnings.extend(warning);
        }
        let autosave = Autosave::new(home, &mut report);
        if medium == Medium::Window {
            crate::flags::print(&report);
        } else {
            crate::flags::require_no_errors(&mut report)?;
        }

        let mut seeds = SeededRng::new(getrandom::u64()?);
        let (rules, seed) = (choice.rules(), flags.seed.unwrap_or_else(|| seeds.next_u32().into()));
        let (origin, game) = match (&flags.file, flags.board, flags.seed) {
            (Some(file), ..) => (Origin::Imported, import::read(file, seed)?.whole()?),
            (None, Some(board), _) => (Origin::SetUp, Game::from_board(rules, board, seed)?),
            (None, None, Some(_)) => (Origin::ChosenSeed, Game::new(rules, seed)),
            (None, None, None) => (Origin::Dealt, Game::new(rules, seed)),
        };
        let wanted = match flags.new || origin != Origin::Dealt {
            true => Some(Wanted::New),
            false => (chosen != RuleChoice::default()).then_some(Wanted::Unfinished(rules)),
        };
        let fresh = SavedGame::new(GameId::random(&mut seeds), origin, game);
        Ok(Launch { medium, autosave, settings, preferences, report, seeds, wanted, fresh })
    }

    /// The window's size when it was last closed, in logical pixels.
    pub fn window_size(&self) -> Option<[u16; 2]> {
        self.autosave.state().window_size
    }

    /// Opens the game. A worker calls `wake` when the frontend should [`tick`](Runner::tick).
    pub fn start(self, wake: impl Fn() + Send + Sync + 'static) -> Runner {
        let Launch {
            medium,
            mut autosave,
            settings,
            preferences,
            mut report,
            seeds,
            wanted,
            fresh,
        } = self;
        let (mut found, now) = (Report::default(), Timestamp::now());
        // A mistake in the settings is no change of rules.
        let rules = Some(settings.rules.rules()).filter(|_| report.errors.is_empty());
        let changed = rules
            .filter(|&rules| autosave.state().settings_rules.is_some_and(|last| last != rules));
        let wanted = wanted.or(changed.map(Wanted::Unfinished)).unwrap_or(Wanted::Last);
        let started = autosave.start(wanted, fresh, now, &mut found);
        if let Some(rules) = rules {
            autosave.apply(Change::SettingsRules(rules), now);
        }
        crate::flags::print(&found);
        report.warnings.extend(found.warnings);

        let coaches = Coaches::new(autosave.home().clone(), preferences.weights.clone());
        let mut app = App::new(started, preferences, medium, seeds, Instant::now());
        if medium != Medium::Lines {
            app.show_report(&report);
        }
        Runner::new(app, autosave, settings, coaches, Arc::new(wake))
    }
}
