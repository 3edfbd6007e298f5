//! Operations on games that come from elsewhere: by a link, a paste or a file.

use std::collections::HashSet;

use game2048_assets::{message, say};
use game2048_core::Game;
use game2048_profile::{GameId, Opened, Origin, import::SeedCheck};

use super::{GameChange, Model, News, requests::Pending};
use crate::{
    ImportSource,
    storage::{
        Query, StorageContext,
        import::{self, NotOpened},
    },
    words::{self, Games, Grouped, Moves, Points},
};

/// The seed for a visited game that comes with none. With a random one, each look at the game
/// would save another copy.
const SEED_OF_VISITS: u64 = 2048;
/// Each file is compared with all saved games, so more than this many at once would take too long.
const MOST_FILES: usize = 200;
/// A notice has room to say of this many files why they were not opened.
const MOST_FAILURES_TOLD: usize = 2;

/// A game that has been read, but is not saved yet.
#[derive(Clone)]
pub struct Arrival {
    pub game: Game,
    pub check: SeedCheck,
}

/// What has come of opening some games at once.
#[derive(Default)]
struct Visits {
    /// The first game, which is to be shown. The others are only saved.
    first: Option<(Opened, SeedCheck)>,
    /// The player's own score, if the first game is a try at today's daily game.
    own_daily_score: Option<u64>,
    opened: HashSet<GameId>,
    /// The games that were held back, since they would give away today's daily tiles.
    spoilers: Vec<Arrival>,
    failures: Vec<NotOpened>,
}

impl Visits {
    fn open(&mut self, Arrival { game, check }: Arrival, storage: &mut StorageContext) {
        if self.first.is_none() {
            self.own_daily_score = storage.saver.own_daily_score(&game, storage.now);
        }
        match storage.saver.visit(game, storage.report) {
            Ok(opened) => {
                self.opened.insert(opened.id());
                self.first.get_or_insert((opened, check));
            }
            Err(error) => self.failures.push(error.into()),
        }
    }
}

impl Model {
    /// Saves the games at `sources`, each only once, and shows the first. The player's own stays
    /// the last game until they move in that one.
    pub fn visit(&mut self, sources: Vec<ImportSource>) {
        let name = say!("name-pasted-text");
        let query = Query::new(move |storage| {
            let sources = import::one_by_one(&sources, storage.saver.home());
            if sources.len() > MOST_FILES {
                return Err(message!("cause-too-many-files", most = MOST_FILES).into());
            }
            let mut visits = Visits::default();
            for source in sources.iter() {
                match import::read(source, &name, SEED_OF_VISITS, storage.saver.home()) {
                    Ok((game, check)) if storage.saver.would_spoil_daily(&game, storage.now) => {
                        visits.spoilers.push(Arrival { game, check });
                    }
                    Ok((game, check)) => visits.open(Arrival { game, check }, storage),
                    Err(failure) => visits.failures.push(failure),
                }
            }
            Ok(visits)
        });
        self.ask(query, Model::show_visits);
    }

    /// Like [`visit`](Model::visit), for games that the player wants to see whatever they give away.
    pub fn visit_anyway(&mut self, arrivals: Vec<Arrival>) {
        let query = Query::new(move |storage| {
            let mut visits = Visits::default();
            for arrival in &arrivals {
                visits.open(arrival.clone(), storage);
            }
            Ok(visits)
        });
        self.ask(query, Model::show_visits);
    }

    fn show_visits(&mut self, visits: Visits) {
        let Visits { first, own_daily_score, opened, spoilers, failures } = visits;
        if let Some((game, check)) = first {
            self.remember_own_game();
            self.games.visit(game);
            self.report_arrival(check, false);
            if let Some(own) =
                own_daily_score.filter(|_| self.saved_game().origin() == Origin::Imported)
            {
                let theirs = Points(self.game().score());
                self.notify(say!("message-daily-compared", own = Points(own), theirs = theirs));
            }
        }
        if !spoilers.is_empty() {
            self.news.push_back(News::Spoilers(spoilers));
        }
        if opened.len() > 1 {
            self.notify(say!("message-opened-several", games = Games(opened.len() as u64)));
        }
        for failure in failures.iter().take(MOST_FAILURES_TOLD) {
            match failure {
                NotOpened::Problem(problem) if !opened.is_empty() => self.notify_of(problem),
                _ => self.tell_not_opened(failure),
            }
        }
        if let untold @ 1.. = failures.len().saturating_sub(MOST_FAILURES_TOLD) {
            self.notify(say!("message-more-not-opened", count = Grouped(untold as u64)));
        }
    }

    /// Puts a copy of a game from elsewhere in play. The result says whether there was such a game.
    pub fn import(&mut self, source: ImportSource) -> Pending<bool> {
        let name = say!("name-pasted-text");
        let seed = self.games.random_seed();
        let query =
            Query::new(move |storage| Ok(import::read(&source, &name, seed, storage.saver.home())));
        self.ask(query, |model, result| {
            let result = result.map_err(|failure| model.tell_not_opened(&failure));
            let Ok((game, check)) = result else { return false };
            let was_playing = model.remember_own_game();
            model.games.import(game);
            model.report_arrival(check, was_playing);
            true
        })
    }

    fn tell_not_opened(&mut self, failure: &NotOpened) {
        self.notify(match failure {
            NotOpened::Problem(problem) => say!("message-not-opened", problem = problem),
            NotOpened::NoGameInText if self.platform.has_files => {
                say!("message-not-opened", problem = message!("cause-no-game-in-text"))
            }
            NotOpened::NoGameInText => say!("message-no-game-in-paste"),
        });
    }

    /// Notes the game to come back to, and returns whether the player is in the middle of their own.
    fn remember_own_game(&mut self) -> bool {
        if self.saved_game().origin() == Origin::Imported {
            return false;
        }
        let is_playing = self.game().move_count() > 0 && !self.game().is_over();
        self.before_import = is_playing.then_some(self.saved_game().id());
        is_playing
    }

    fn report_arrival(&mut self, check: SeedCheck, names_way_back: bool) {
        self.report_change(GameChange::Switched);
        self.announce_opened(&check);
        self.report_change(GameChange::Opened(check));
        if self.saved_game().origin() != Origin::Imported {
            self.notify(say!("message-is-own-game"));
        } else if self.game().move_count() > 0
            && self.today.deals(self.game())
            && !self.games.is_visiting()
        {
            // A visit has asked first, but an import does as it is told.
            self.notify(say!("message-has-todays-tiles"));
        } else if names_way_back {
            self.notify(say!("message-own-game-is-saved", key = "back"));
        }
    }

    /// Whether the game in play is only a board, with no moves or points to tell of.
    pub fn is_bare_position(&self) -> bool {
        self.game().move_count() == 0 && self.game().score() == 0
    }

    /// Announces the game in play as one that has just been opened.
    pub fn announce_opened(&mut self, check: &SeedCheck) {
        if self.is_bare_position() {
            return self.announce(say!("message-opened-position"));
        }
        let points = Points(self.game().score());
        let moves = Moves(self.game().move_count() as u64);
        let verdict = words::sharing::verdict(check);
        self.announce(say!("message-opened", points = points, moves = moves, verdict = verdict));
    }
}
