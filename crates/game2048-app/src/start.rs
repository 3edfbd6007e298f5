//! Starting and running the app, for a host with no flags and no threads.

use std::time::Duration;

use game2048_core::{Game, RandomSource, Rules, SeededRng};
use game2048_language::Tag;
use game2048_profile::{
    Cause, GameId, Home, Origin, Printable, Problem, Report, SavedGame, Saver, Timestamp, Wanted,
};

use crate::{App, Effect, Frontend, Preferences, StorageWorker, Surroundings};

/// All that a start needs.
pub struct Start {
    /// The files.
    pub home: Home,
    /// Where it runs.
    pub surroundings: Surroundings,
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
    pub fn new(
        home: Home,
        surroundings: Surroundings,
        mut random: SeededRng,
        seed: Option<&str>,
    ) -> Start {
        let mut report = Report::default();
        let chosen = seed.and_then(|text| {
            let complain =
                |_| report.warnings.push(Cause::NotASeed(Printable::excerpt(text)).into());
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
            surroundings,
            languages: Vec::new(),
            wanted,
            own_last: None,
            fresh,
            random,
            report,
        }
    }

    /// The app, and the worker to [settle](App::settle) it with.
    pub fn run(self, now: Timestamp) -> (App, StorageWorker) {
        let mut report = self.report;
        let (mut preferences, files) = Preferences::load(&self.home, None, &mut report);
        preferences.languages.follow_system(self.languages);
        let mut saver = Saver::new(self.home, || (), &mut report);
        self.own_last.into_iter().for_each(|id| saver.prefer(id));
        let games = saver.start(self.wanted, self.fresh, self.random, now, &mut report);
        if self.surroundings.frontend == Frontend::Browser {
            // Its player has no folder to look in.
            report.warnings = report.warnings.into_iter().map(Problem::unplaced).collect();
        }
        let mut app = App::new(games, preferences, self.surroundings);
        app.show_report(report);
        (app, StorageWorker::new(saver, files))
    }
}

impl App {
    /// Ticks, has `worker` answer and save until neither has more to do, and returns the effects
    /// that are not the storage's.
    pub fn settle(
        &mut self,
        worker: &mut StorageWorker,
        now: Duration,
        date: Timestamp,
    ) -> Vec<Effect> {
        let mut others = Vec::new();
        loop {
            self.tick(now);
            let mut replies = Vec::new();
            for effect in self.take_effects() {
                match effect {
                    Effect::Storage(task) => replies.extend(worker.run(task, date)),
                    other => others.push(other),
                }
            }
            replies.extend(worker.save(date));
            if replies.is_empty() {
                return others;
            }
            replies.into_iter().for_each(|reply| self.reply(reply));
        }
    }
}
