//! Starting the app, for a host with no flags and no threads.

use game2048_assets::{Tag, message};
use game2048_core::{Game, RandomSource, Rules, SeededRng};
use game2048_profile::{
    Daily, GameId, Home, Origin, Printable, Problem, Report, SavedGame, Saver, Timestamp, Wanted,
};

use crate::{App, Frontend, Platform, Preferences, StorageWorker};

/// All that a start needs.
pub struct Start {
    /// The files.
    pub home: Home,
    /// Where it runs.
    pub platform: Platform,
    /// The system's, from the best liked.
    pub languages: Vec<Tag>,
    /// Which game to show.
    pub wanted: Wanted,
    /// The one that this tab had before a reload. It stands for the last game.
    pub own_last: Option<GameId>,
    /// The one to show if none is resumed.
    pub fresh: SavedGame,
    /// For the seeds and ids of later games.
    pub random: SeededRng,
    /// What the host has found wrong.
    pub report: Report,
}

impl Start {
    /// With the last game, or a new classic one from `seed`, which is as a player typed it.
    pub fn new(home: Home, platform: Platform, mut random: SeededRng, seed: Option<&str>) -> Start {
        let mut report = Report::default();
        let chosen = seed.and_then(|text| {
            let complain = |_| {
                report
                    .warnings
                    .push(message!("cause-not-a-seed", text = Printable::excerpt(text)).into())
            };
            text.trim().parse().map_err(complain).ok()
        });
        let (wanted, origin, seed) = match chosen {
            Some(seed) => (Wanted::New, Origin::ChosenSeed, seed),
            None => (Wanted::Last, Origin::Dealt, random.next_u32().into()),
        };
        let game = Game::new(Rules::default(), seed);
        let fresh = SavedGame::new(GameId::random(&mut random), origin, game);
        Start {
            home,
            platform,
            languages: Vec::new(),
            wanted,
            own_last: None,
            fresh,
            random,
            report,
        }
    }

    /// The app, and the worker that saves for it.
    pub fn run(self, now: Timestamp) -> (App, StorageWorker) {
        let mut report = self.report;
        let (mut preferences, files) = Preferences::load(&self.home, None, &mut report);
        preferences.languages.follow_system(self.languages);
        let mut saver = Saver::new(self.home, || (), &mut report);
        self.own_last.into_iter().for_each(|id| saver.prefer(id));
        let games = saver.start(self.wanted, self.fresh, self.random, now, &mut report);
        if self.platform.frontend == Frontend::Browser {
            // Its player has no folder to look in.
            report.warnings = report.warnings.into_iter().map(Problem::unplaced).collect();
        }
        let today = Daily::on(now);
        let worker = StorageWorker::new(saver, files, self.platform.time_zone, today);
        let mut app = App::new(games, preferences, self.platform, today);
        app.show_report(report);
        (app, worker)
    }
}
