//! Starting the app. Every frontend, and every test, starts this way.
//!
//! [`Start::new`] reads the settings and the state, and [`Start::choose_game`] applies what the flags
//! or the page's address ask for. Neither writes anything, so a host can still refuse to go on.
//! [`Start::run`] then opens the games.

use std::path::{Path, PathBuf};

use game2048_assets::say;
use game2048_core::{Board, Game, RandomSource, Rules, SeededRng};
use game2048_profile::{
    Daily, FIRST_LEVEL, GameId, Home, Origin, Problem, Report, SavedGame, Saver, StartWith,
    Timestamp, Zone,
    import::{self, SeedCheck},
    settings::{RuleChoice, SettingsFiles},
};

use super::App;
use crate::{
    Conversation, Platform, Preferences, StorageWorker,
    model::{Arrival, Model, News},
    screens::{MoveKeys, ProblemsPage},
};

/// A start that has read the player's files, but has written nothing yet.
pub struct Start {
    pub preferences: Preferences,
    /// What has been found wrong so far. The player is shown it when the app starts.
    pub report: Report,
    pub time_zone: Zone,
    /// The web page's own address.
    pub address: Option<String>,
    /// Which game to show. With `None`, that is the last one, unless the settings' rules have changed.
    pub wanted: Option<StartWith>,
    /// The game to start if none is resumed.
    pub fresh: SavedGame,
    /// The source of later games' seeds and ids.
    pub random: SeededRng,
    pub saver: Saver,
    platform: Platform,
    settings_files: SettingsFiles,
    /// The verdict on the seed of a game from a file.
    check: Option<SeedCheck>,
}

/// The game that the player has asked to start with.
pub enum FirstGame {
    /// The last game, or the last unfinished one if there are rules to choose by.
    Resumed,
    New,
    Board(Board),
    /// The game in a file with this name and these contents.
    File(PathBuf, Vec<u8>),
}

impl Start {
    /// Reads the settings, from `config` too if that is given. The saver calls `wake` whenever a
    /// game has changed.
    pub fn new(
        home: Home,
        config: Option<&Path>,
        platform: Platform,
        mut random: SeededRng,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Start {
        let mut report = Report::default();
        let (preferences, settings_files) = Preferences::load(&home, config, &mut report);
        let rules = preferences.settings.rule_choice(&settings_files).rules();
        let game = Game::new(rules, random.next_u32().into());
        Start {
            preferences,
            time_zone: Zone::UTC,
            address: None,
            wanted: None,
            fresh: SavedGame::new(GameId::random(&mut random), Origin::Dealt, game),
            random,
            saver: Saver::new(home, wake, &mut report),
            report,
            platform,
            settings_files,
            check: None,
        }
    }

    /// The settings file that changes are written to, if there is one.
    pub fn settings_file(&self) -> Option<&Path> {
        self.settings_files.top_file()
    }

    /// Chooses the first game. `chosen_rules` go over the settings', and a chosen seed means a new game.
    pub fn choose_game(
        &mut self,
        first: FirstGame,
        chosen_rules: RuleChoice,
        chosen_seed: Option<u64>,
    ) -> Result<(), Problem> {
        let rules = self.rules(&first, chosen_rules);
        let seed = chosen_seed.unwrap_or_else(|| self.random.next_u32().into());
        self.wanted = match first {
            FirstGame::Resumed if chosen_seed.is_none() => {
                (chosen_rules != RuleChoice::default()).then_some(StartWith::Unfinished(rules))
            }
            _ => Some(StartWith::New),
        };
        let (origin, game) = match first {
            FirstGame::File(name, bytes) => {
                let imported = import::parse(&name, &bytes, seed)?;
                self.check = Some(imported.verify());
                (Origin::Imported, imported.whole()?)
            }
            FirstGame::Board(board) => {
                let game = Game::from_board(rules, board, seed);
                (Origin::SetUp, game.map_err(|error| Problem::from(error).about("--board"))?)
            }
            _ if chosen_seed.is_some() => (Origin::ChosenSeed, Game::new(rules, seed)),
            _ => (Origin::Dealt, Game::new(rules, seed)),
        };
        self.fresh = SavedGame::new(self.fresh.id(), origin, game);
        Ok(())
    }

    fn settings_rules(&self) -> RuleChoice {
        self.preferences.settings.rule_choice(&self.settings_files)
    }

    fn rules(&mut self, first: &FirstGame, chosen: RuleChoice) -> Rules {
        let settings = self.settings_rules();
        if let FirstGame::Board(board) = first {
            // A set-up board may hold any tile, so no target is out of its reach.
            let of_board = RuleChoice { size: Some(board.size()), ..RuleChoice::default() };
            return chosen.over(of_board).over(settings).rules();
        }
        let choice = chosen.over(settings);
        // The settings have warned of their own target.
        if choice.unreachable_target() != settings.unreachable_target() {
            self.report.warnings.extend(choice.unreachable_target().map(Problem::from));
        }
        choice.rules()
    }

    /// Opens the games, and returns the app with the worker that saves for it. `now` is the date at
    /// which the host's clock began. `log` is given what opening the games finds wrong. This thread
    /// takes the player's language.
    pub fn run(mut self, now: Timestamp, log: impl FnOnce(&Report)) -> (App, StorageWorker) {
        let spoiler = self.hold_back_spoiler(now);
        let check = self.check.clone();
        let (model, worker, report) = self.open(now, log);
        let mut app = App::new(model);
        if let Some(check) = check {
            app.stack.game.offer(check, MoveKeys::Play);
        }
        app.model.news.extend(spoiler.map(|arrival| News::Spoilers(vec![arrival])));
        if Model::fits_in_a_notice(&report) {
            app.model.notify_of_report(&report);
        } else {
            app.push(Box::new(ProblemsPage { report }));
        }
        if app.model.platform.has_files {
            // A synced folder may have brought games since the last run.
            app.model.survey();
        }
        app.settle();
        (app, worker)
    }

    /// Whether the first game comes from a file, and is only to be looked at. A window that is
    /// started with a file has mostly been started by a double click on it.
    fn is_visit(&self) -> bool {
        self.platform.has_window && self.check.is_some()
    }

    /// A game to start in place of a visited one, if the player has none of their own.
    fn own_game(&mut self) -> SavedGame {
        let dealt = Game::new(self.settings_rules().rules(), self.random.next_u32().into());
        SavedGame::new(self.fresh.id(), Origin::Dealt, dealt)
    }

    /// Takes out a visited game that would give away today's daily tiles, to ask about it first.
    fn hold_back_spoiler(&mut self, now: Timestamp) -> Option<Arrival> {
        if !self.is_visit() || !self.saver.would_spoil_daily(self.fresh.game(), now) {
            return None;
        }
        let arrival = Arrival { game: self.fresh.game().clone(), check: self.check.take()? };
        self.fresh = self.own_game();
        self.wanted = None;
        Some(arrival)
    }

    /// Like [`run`](Start::run), for the line mode, whose problems only `log` shows.
    pub fn run_conversation(
        self,
        now: Timestamp,
        log: impl FnOnce(&Report),
    ) -> (Conversation, StorageWorker) {
        let check = self.check.clone();
        let knows_level = self.saver.level().is_some();
        let (model, worker, _) = self.open(now, log);
        (Conversation { model, check, knows_level }, worker)
    }

    fn open(mut self, now: Timestamp, log: impl FnOnce(&Report)) -> (Model, StorageWorker, Report) {
        self.preferences.language().adopt();
        let rules = self.settings_rules().rules();
        // Only a player with files can edit the settings' rules, and a mistake there is no change.
        let can_have_changed = self.platform.has_files && self.report.errors.is_empty();
        let have_changed = can_have_changed && self.saver.remember_settings_rules(rules);
        let by_settings = if have_changed { StartWith::Unfinished(rules) } else { StartWith::Last };

        let mut found = Report::default();
        let games = if self.is_visit() {
            let own = self.own_game();
            self.saver.expect_visit();
            let mut games = self.saver.start(by_settings, own, self.random, now, &mut found);
            match self.saver.visit(self.fresh.game().clone(), &mut found) {
                Ok(opened) => games.visit(opened),
                Err(_) => games.import(self.fresh.game().clone()),
            }
            games
        } else {
            let wanted = self.wanted.unwrap_or(by_settings);
            self.saver.start(wanted, self.fresh, self.random, now, &mut found)
        };
        log(&found);
        let mut report = self.report;
        report.warnings.extend(found.warnings);
        if !self.platform.has_files {
            report.warnings = report.warnings.into_iter().map(Problem::unplaced).collect();
        }

        let today = Daily::on(now);
        let level = self.saver.level().unwrap_or(FIRST_LEVEL);
        let mut model =
            Model::new(games, self.preferences, self.platform, self.time_zone, now, level);
        model.address = self.address;
        (model, StorageWorker::new(self.saver, self.settings_files, today), report)
    }
}

impl App {
    /// Tells a player with no games here how to bring theirs. An iPhone gives an installed page a
    /// storage of its own, so that page starts empty.
    pub fn offer_to_restore(&mut self) {
        if self.games().has_no_records() {
            self.model.notify(say!("message-installed-app-is-empty"));
            self.settle();
        }
    }
}
