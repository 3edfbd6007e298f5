//! From flags and files to a running app.

use std::{
    path::Path,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use game2048_app::{App, Frontend, Input, Platform, Preferences, StorageWorker};
use game2048_assets::message;
use game2048_core::{Game, RandomSource, Rules, SeededRng};
use game2048_profile::{
    Daily, GameId, Home, Origin, PastedBoard, Problem, Report, SavedGame, Saver, Wanted,
    WindowSize,
    import::{self, SeedCheck},
    reported,
    settings::{RuleChoice, SettingsFiles},
};

use crate::{
    CoachFiles, Disk, Session, clock,
    coach_thread::CoachThread,
    flags::{self, GameFlags},
    folders, given_file,
    replies::Replies,
    storage_thread::{Job, StorageThread},
};

/// A generator that the system has seeded, for new games' seeds and ids.
///
/// # Errors
/// If the system has no randomness to give.
pub fn random_source() -> Result<SeededRng, Problem> {
    Ok(SeededRng::new(getrandom::u64().map_err(reported)?))
}

/// A start that has been checked, but has written nothing yet.
pub struct Launch {
    frontend: Frontend,
    saver: Saver,
    jobs: (Sender<Job>, Receiver<Job>),
    settings_files: SettingsFiles,
    preferences: Preferences,
    report: Report,
    random: SeededRng,
    /// `None` if the flags leave it to the settings.
    wanted: Option<Wanted>,
    fresh: Fresh,
}

/// The game to start if none is resumed.
struct Fresh {
    game: SavedGame,
    /// For one from a file.
    check: Option<SeedCheck>,
}

impl Launch {
    /// Reads the settings and any game file. Bad settings stop a terminal, and are shown in a window.
    ///
    /// # Errors
    /// If the flags ask for an impossible game, or a file is bad.
    pub fn prepare(flags: &GameFlags, frontend: Frontend) -> Result<Launch, Problem> {
        let home = folders::locate()?;
        let mut report = Report::default();
        let (mut preferences, settings_files) =
            Preferences::load(&home, flags.config.as_deref(), &mut report);
        flags.language.apply(&mut preferences, frontend)?;
        override_preferences(&mut preferences, flags, &home, &mut report)?;
        let rules = rules(flags, preferences.settings.rule_choice(&settings_files), &mut report);

        let jobs = mpsc::channel();
        let sender = jobs.0.clone();
        let saver = Saver::new(home.clone(), move || _ = sender.send(Job::Save), &mut report);
        if frontend == Frontend::Window {
            flags::print(&report);
        } else {
            flags::require_no_errors(&mut report)?;
        }

        let mut random = random_source()?;
        let fresh = fresh_game(flags, rules, &mut random)?;
        let has_rule_flags = RuleChoice::from(flags.rules) != RuleChoice::default();
        let wanted = match flags.new || fresh.game.origin() != Origin::Dealt {
            true => Some(Wanted::New),
            false => has_rule_flags.then_some(Wanted::Unfinished(rules)),
        };
        Ok(Launch {
            frontend,
            saver,
            jobs,
            settings_files,
            preferences,
            report,
            random,
            wanted,
            fresh,
        })
    }

    /// The same start, which first shows the player `error`.
    #[must_use]
    pub fn showing(mut self, error: Problem) -> Launch {
        self.report.errors.push(error);
        self
    }

    /// The window's size when it was last closed.
    pub fn window_size(&self) -> Option<WindowSize> {
        self.saver.window_size()
    }

    /// Opens the game. A thread calls `wake` when the frontend should [`tick`](Session::tick).
    pub fn start(mut self, wake: impl Fn() + Send + Sync + 'static) -> Session {
        let rules = self.preferences.settings.rule_choice(&self.settings_files).rules();
        // A mistake in the settings is no change of rules.
        let have_changed =
            self.report.errors.is_empty() && self.saver.remember_settings_rules(rules);
        let by_settings = if have_changed { Wanted::Unfinished(rules) } else { Wanted::Last };
        let mut wanted = self.wanted.unwrap_or(by_settings);
        let mut fresh = self.fresh.game;
        // A window that is started with a file has mostly been started by a double click on it.
        let is_visit = self.frontend == Frontend::Window && self.fresh.check.is_some();
        let visited = is_visit.then(|| fresh.game().clone());
        if is_visit {
            self.saver.expect_visit();
            wanted = by_settings;
            let dealt = Game::new(rules, self.random.next_u32().into());
            fresh = SavedGame::new(fresh.id(), Origin::Dealt, dealt);
        }
        let now = clock::now();
        let mut found = Report::default();
        let mut games = self.saver.start(wanted, fresh, self.random, now, &mut found);
        if let Some(game) = visited {
            match self.saver.visit(game.clone(), &mut found) {
                Ok(opened) => games.visit(opened),
                Err(_) => games.import(game),
            }
        }
        flags::print(&found);
        self.report.warnings.extend(found.warnings);

        let home = self.saver.home().clone();
        let weights = self.preferences.settings.weights.path().map(Path::to_owned);
        let platform = Platform::new(self.frontend, clock::TIME_ZONE);
        let mut app = App::new(games, self.preferences, platform, Daily::on(now));
        self.fresh.check.into_iter().for_each(|check| app.offer_imported(check));
        // The line mode has had them on standard error.
        if self.frontend != Frontend::Lines {
            app.show_report(self.report);
            // A synced folder may have brought games since the last run.
            app.input(Input::Returned, Duration::ZERO);
        }

        let (sender, receiver) = mpsc::channel();
        let replies = Replies { sender, wake: Arc::new(wake) };
        let coach = CoachThread::new(CoachFiles::new(home.clone(), weights), replies.clone());
        let settings_file = self.settings_files.top_file().map(Path::to_owned);
        let clear_leftovers = move || {
            folders::clear_leftovers(&home);
            settings_file.inspect(|file| Disk.clear_leftovers_of(file));
        };
        let worker =
            StorageWorker::new(self.saver, self.settings_files, clock::TIME_ZONE, Daily::on(now));
        Session::new(
            app,
            receiver,
            StorageThread::spawn(worker, clear_leftovers, self.jobs, replies),
            coach,
        )
    }
}

fn override_preferences(
    preferences: &mut Preferences,
    flags: &GameFlags,
    home: &Home,
    report: &mut Report,
) -> Result<(), Problem> {
    if let Some(name) = flags.theme.clone() {
        let chosen = preferences.choose_theme(name, Path::new("."), home, report);
        chosen.map_err(|cause| Problem::from(cause).about("--theme"))?;
    }
    if let Some(path) = &flags.weights {
        CoachFiles::check_weights(path)?;
        preferences.settings.weights = path.clone().into();
    }
    Ok(())
}

/// The rules that the flags give over the settings.
fn rules(flags: &GameFlags, settings: RuleChoice, report: &mut Report) -> Rules {
    let size = flags.board.as_ref().map(|pasted| pasted.board.size());
    let of_board = RuleChoice { size, ..RuleChoice::default() };
    let choice = RuleChoice::from(flags.rules).over(of_board).over(settings);
    // The settings have warned of their own target, and a set-up board may hold any tile.
    if flags.board.is_none() && choice.unreachable_target() != settings.unreachable_target() {
        report.warnings.extend(choice.unreachable_target().map(Problem::from));
    }
    choice.rules()
}

fn fresh_game(flags: &GameFlags, rules: Rules, random: &mut SeededRng) -> Result<Fresh, Problem> {
    let seed = flags.seed.unwrap_or_else(|| random.next_u32().into());
    let mut check = None;
    let (origin, game) = match (&flags.file, &flags.board, flags.seed) {
        (Some(file), ..) => {
            let is_board = || file.to_string_lossy().parse::<PastedBoard>().is_ok();
            let (name, bytes) = given_file::read(file).map_err(|problem| match is_board() {
                true => problem.so(message!("consequence-may-be-a-board")),
                false => problem,
            })?;
            let imported = import::parse(&name, &bytes, seed)?;
            check = Some(imported.verify());
            (Origin::Imported, imported.whole()?)
        }
        (None, Some(pasted), _) => {
            let game = Game::from_board(rules, pasted.board, seed);
            (Origin::SetUp, game.map_err(|error| Problem::from(error).about("--board"))?)
        }
        (None, None, Some(_)) => (Origin::ChosenSeed, Game::new(rules, seed)),
        (None, None, None) => (Origin::Dealt, Game::new(rules, seed)),
    };
    let game = SavedGame::new(GameId::random(random), origin, game);
    Ok(Fresh { game, check })
}
