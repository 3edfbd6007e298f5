//! Opening saved games: at the start, from the list, and the day's own.

use game2048_core::{Rules, SeededRng};

use super::Saver;
use crate::{
    Cause, Challenge, Consequence, Daily, GameId, Origin, Problem, Report, SavedGame, Standing,
    Summary, Timestamp,
    games::counting::Event,
    saving::{
        open_game::OpenGame,
        open_games::{OpenGames, Opened, leads_back},
        writer::Writer,
    },
};

/// Which game the player wants at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The one last played.
    Last,
    /// The last unfinished one with these rules.
    Unfinished(Rules),
    /// A new one.
    New,
}

/// What choosing the daily game gives.
pub enum DailyTry {
    /// The day's first try, new or resumed.
    First(Opened),
    /// That is over or deleted, so each further try is a game with a known seed.
    Again(Daily),
}

impl Saver {
    /// Opens the `wanted` game, or else `fresh`. Later games take their seeds from `random`.
    pub fn start(
        &mut self,
        wanted: Wanted,
        fresh: SavedGame,
        random: SeededRng,
        now: Timestamp,
        report: &mut Report,
    ) -> OpenGames {
        self.receive(now);
        let (last, is_taken) = self.open_last(wanted, report);
        let previous = self.state.previous.filter(|&id| {
            last.as_ref().is_some_and(|last| last.id() != id && leads_back(last, id))
        });
        let previous = previous.and_then(|id| self.claim(id, None, report).ok());
        let mut bests = self.state.bests.clone();
        for left in self.open_abandoned(report) {
            bests.include(left.game().rules(), left.tally());
        }

        let is_suitable = last.as_ref().is_some_and(|last| match wanted {
            Wanted::Last => !is_a_missed_daily(last, now),
            Wanted::Unfinished(rules) => last.game().rules() == rules && !last.game().is_over(),
            Wanted::New => false,
        });
        let saved = match wanted {
            Wanted::Unfinished(rules) if !is_suitable => self.open_unfinished(rules, report),
            _ => None,
        };
        // The games start as they were left, and then switch as they would for the player.
        let (first, next) = match (last, saved) {
            (Some(last), _) if is_suitable => (last, None),
            (Some(last), Some(saved)) => (last, Some(saved)),
            (Some(last), None) => (last, Some(Opened::Claimed(self.outbox.begin(fresh)))),
            (None, Some(Opened::Claimed(saved))) => (saved, None),
            (None, _) => (self.outbox.begin(fresh), None),
        };
        let next = next.unwrap_or(Opened::Here(first.id()));
        let mut games = OpenGames::new(first, previous, bests, random, self.outbox.clone());
        if wanted == Wanted::Last && is_taken {
            // Nobody asked for this game, so it must be played before it becomes the last one.
            self.on_screen = Some(games.on_screen());
        } else {
            games.resume(next);
        }
        games
    }

    /// The last game, and whether it is missing because another program has it.
    fn open_last(&mut self, wanted: Wanted, report: &mut Report) -> (Option<OpenGame>, bool) {
        if let Some(id) = self.own_last.filter(|&id| Some(id) != self.state.last) {
            match self.claim(id, None, report) {
                Ok(own) => return (Some(own), false),
                Err(problem) => warn_of_damage(problem, report),
            }
        }
        let Some(id) = self.state.last else { return (None, false) };
        let problem = match self.claim(id, None, report) {
            Ok(last) => return (Some(last), false),
            Err(problem) => problem,
        };
        let is_taken = is_open_elsewhere(&problem);
        if is_taken && wanted == Wanted::Last {
            let problem = Problem::in_file(&self.home.game_file(id), problem.cause().clone());
            report.warnings.push(problem.so(Consequence::NewGameIsDealt));
        } else {
            warn_of_damage(problem, report);
        }
        (None, is_taken)
    }

    /// The games that a crash left open. Closing them again puts their last moves in the records.
    fn open_abandoned(&mut self, report: &mut Report) -> Vec<OpenGame> {
        let mut ids = self.home.claimed_ids();
        ids.retain(|&id| self.writers.iter().all(|writer| writer.id() != id));
        let claim = |id| self.claim(id, None, report).ok();
        ids.into_iter().filter_map(claim).collect()
    }

    fn open_unfinished(&mut self, rules: Rules, report: &mut Report) -> Option<Opened> {
        let mut games = self.summaries(report);
        games.retain(|game| game.rules == rules && !game.is_deleted && !game.is_over());
        // The player has left the coach's copy for some other game, or it would be the last one.
        games.retain(|game| game.copy_of.is_none());
        let open = |game: &Summary| {
            self.open(game.id, report).map_err(|problem| warn_of_damage(problem, report)).ok()
        };
        games.iter().find_map(open)
    }

    /// Claims a saved game, to resume it.
    ///
    /// # Errors
    /// If another program has it, or nothing of it can be read.
    pub fn open(&mut self, id: GameId, report: &mut Report) -> Result<Opened, Problem> {
        self.open_or_begin(id, None, report)
    }

    /// Finds the try at the daily game of `now` that the player is due.
    ///
    /// # Errors
    /// If another program has the first try, or nothing of it can be read.
    pub fn daily(&mut self, now: Timestamp, report: &mut Report) -> Result<DailyTry, Problem> {
        self.receive(now);
        let daily = Daily::on(now);
        let id = daily.first_try();
        // A first try that was dropped with no move is not among the saved games either.
        let was_deleted = |game: &Summary| game.is_deleted && game.tally.moves > 0;
        let is_done = |game: &Summary| game.id == id && (was_deleted(game) || game.is_over());
        if self.summaries(report).iter().any(is_done) {
            return Ok(DailyTry::Again(daily));
        }
        let new = SavedGame::new(id, Origin::Daily, daily.game());
        self.open_or_begin(id, Some(new), report).map(DailyTry::First)
    }

    /// Begins the first try at the daily game of `now`, as a challenge to `rival`. `None` if that
    /// is some other game, or there has been a first try.
    pub fn daily_against(
        &mut self,
        rival: &SavedGame,
        now: Timestamp,
        report: &mut Report,
    ) -> Option<Opened> {
        let daily = Daily::on(now);
        let id = daily.first_try();
        let is_begun = |saver: &mut Saver| {
            let is_played = |game: &Summary| game.id == id && game.tally.moves > 0;
            saver.summaries(&mut Report::default()).iter().any(is_played)
                || saver.writers.iter().any(|writer| writer.id() == id)
                || saver.home.storage().has(&saver.home.game_file(id))
        };
        if !daily.deals(rival.game()) || is_begun(self) {
            return None;
        }
        let mut new = SavedGame::new(id, Origin::Daily, daily.game());
        new.identity.rival = Some(Challenge::to(rival));
        self.open_or_begin(id, Some(new), report).ok()
    }

    fn open_or_begin(
        &mut self,
        id: GameId,
        new: Option<SavedGame>,
        report: &mut Report,
    ) -> Result<Opened, Problem> {
        self.receive(self.now);
        if self.writers.iter().any(|writer| writer.id() == id && !writer.is_closed) {
            return Ok(Opened::Here(id));
        }
        let mut game = self.claim(id, new, report)?;
        if game.standing() == Standing::Unassisted && self.has_seen_tiles_of(&game) {
            game.edit(|game| game.note(Event::Helped));
        }
        Ok(Opened::Claimed(game))
    }

    /// Makes the handle of a game that has none. If it has no file either, it starts as `new`.
    fn claim(
        &mut self,
        id: GameId,
        new: Option<SavedGame>,
        report: &mut Report,
    ) -> Result<OpenGame, Problem> {
        // One that was closed a moment ago, or on a failing disk, is newer here than in its file.
        if let Some(writer) = self.writers.iter_mut().find(|writer| writer.id() == id) {
            let game = writer.file.game()?;
            writer.is_closed = false;
            return Ok(self.outbox.handle(writer.slot, game));
        }
        let slot = self.outbox.new_slot();
        let new = new.map(|mut new| {
            new.progress.time = self.stamp(slot);
            new
        });
        let (writer, game) = Writer::load(&self.home, slot, id, new, report)?;
        self.writers.push(writer);
        Ok(self.outbox.handle(slot, game))
    }

    /// Whether `game` is a daily one whose tiles have shown in another game.
    fn has_seen_tiles_of(&mut self, game: &SavedGame) -> bool {
        let seed = game.game().seed().filter(|_| game.origin() == Origin::Daily);
        let Some(daily) = seed.and_then(Daily::with_seed) else { return false };
        let mut others = self.summaries(&mut Report::default());
        // The coach's copy of this very game, or a line undone in it, leaves it as it was.
        let is_own_copy = |other: &Summary| !game.is_untouched() && other.origin == Origin::Branch;
        // An import shows no new tile unless it has come further, as the game's own code has not.
        let moves = game.game().move_count() as u64;
        let is_behind = |other: &Summary| other.origin == Origin::Imported && other.moves <= moves;
        // Its own line tells of a hint that it had before it was dropped with no move.
        others.retain(|other| match other.id == game.id() {
            true => other.reveals_a_daily(),
            false => !is_own_copy(other) && !is_behind(other),
        });
        others.iter_mut().any(|other| {
            if other.origin != Origin::Dealt {
                self.home.complete(other, &mut Report::default());
            }
            other.daily == Some(daily)
        })
    }
}

/// Whether a first try had no move on its own day, so that it must not count for that day now.
fn is_a_missed_daily(game: &SavedGame, now: Timestamp) -> bool {
    game.origin() == Origin::Daily && game.is_untouched() && game.daily() < Some(Daily::on(now))
}

fn is_open_elsewhere(problem: &Problem) -> bool {
    matches!(problem.cause(), Cause::OpenIn(_) | Cause::OpenElsewhere | Cause::OpenInATab)
}

/// A game that is gone or in use is passed over in silence.
fn warn_of_damage(problem: Problem, report: &mut Report) {
    if !is_open_elsewhere(&problem) && *problem.cause() != Cause::GameIsGone {
        report.warnings.push(problem);
    }
}
