//! Takes the open games' changes, and gets them to the storage.

mod backup;
mod opening;
mod restore;
mod saved_games;
mod settling;
mod visiting;

use std::{
    cmp::Reverse,
    mem,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
};

use game2048_core::Rules;

use super::{
    open_game::{Amendment, Change, OnScreen, Outbox, Slot},
    writer::Writer,
};
use crate::{
    GameId, Home, Problem, Report, SavedGame, Timestamp, WindowSize, games::saved_game::Update,
    home::state::State,
};
pub use backup::Packing;
pub use opening::{DailyTry, Wanted};
pub use restore::{Restored, Restoring};

/// How many games a backup or a restore takes on between two reports of its progress.
const GAMES_A_STEP: usize = 500;

/// One program's hold on the saved games. It may run on another thread than the games.
pub struct Saver {
    home: Home,
    /// The state as read at the start, with this program's changes to it.
    state: State,
    /// The game that this program had before it was started again.
    own_last: Option<GameId>,
    /// Whether the player has started the program to look at a game from elsewhere.
    expects_visit: bool,
    changes: Receiver<Change>,
    outbox: Outbox,
    /// One for each handle, and for each closed game that is not settled yet.
    writers: Vec<Writer>,
    on_screen: Option<OnScreen>,
    due: Due,
    /// The state file as it was when it last named the games on screen.
    state_as_written: Option<Vec<u8>>,
    amendments: Vec<Amendment>,
    /// Whether the state has shown that another program has played.
    has_news: bool,
    now: Timestamp,
    /// The game changed last, and the time that it was given.
    latest: Option<(Slot, Timestamp)>,
}

/// The parts of the state file that this program has yet to write.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Due {
    last_game: bool,
    settings_rules: bool,
    window_size: bool,
    bests: bool,
}

impl Saver {
    /// Reads the state; writes nothing. `wake` is called whenever there is something to
    /// [`flush`](Saver::flush).
    pub fn new(home: Home, wake: impl Fn() + Send + Sync + 'static, report: &mut Report) -> Saver {
        let (sender, changes) = mpsc::channel();
        Saver {
            state: home.state(report),
            own_last: None,
            expects_visit: false,
            home,
            changes,
            outbox: Outbox::new(sender, Arc::new(wake)),
            writers: Vec::new(),
            on_screen: None,
            due: Due::default(),
            state_as_written: None,
            amendments: Vec::new(),
            has_news: false,
            now: Timestamp::default(),
            latest: None,
        }
    }

    /// The folders.
    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The window's size when it was last closed.
    pub fn window_size(&self) -> Option<WindowSize> {
        self.state.window_size
    }

    /// Has [`start`](Saver::start) take `id` for the last game if it can be had, whatever other
    /// programs have played since.
    pub fn prefer(&mut self, id: GameId) {
        self.own_last = Some(id);
    }

    /// Tells [`start`](Saver::start) that a [`visit`](Saver::visit) will follow. The player has not
    /// asked for their own game then, so they get no warning if another program has that open.
    pub fn expect_visit(&mut self) {
        self.expects_visit = true;
    }

    /// Keeps the window's size for the next start.
    pub fn remember_window_size(&mut self, size: WindowSize) {
        self.state.window_size = Some(size);
        self.due.window_size = true;
    }

    /// Keeps the rules that the settings give, and says whether the last start had others.
    pub fn remember_settings_rules(&mut self, rules: Rules) -> bool {
        self.due.settings_rules = true;
        self.state.settings_rules.replace(rules).is_some_and(|last| last != rules)
    }

    /// Takes in the changes posted so far, and gives them the date `now`. It touches no file.
    pub fn receive(&mut self, now: Timestamp) {
        self.now = now;
        while let Ok(change) = self.changes.try_recv() {
            match change {
                Change::Begin(mut writer) => {
                    writer.file.progress.time = self.stamp(writer.slot);
                    self.writers.push(*writer);
                }
                Change::Update(slot, update) => self.apply(slot, *update),
                Change::Close(slot) => {
                    let index = self.index_of(slot);
                    self.writers[index].is_closed = true;
                }
                Change::Switch(games) => {
                    let index = self.index_of(games.current);
                    self.writers[index].has_been_last = true;
                    self.on_screen = Some(games);
                    self.state_as_written = None;
                    self.due.last_game = true;
                }
            }
        }
        // With no claim and nothing to write, a closed game could only go out of date here.
        self.writers.retain(|writer| {
            let has_work = !writer.is_written() && !is_disposable(writer, self.on_screen);
            !writer.is_closed || writer.has_had_claim() || has_work
        });
    }

    fn apply(&mut self, slot: Slot, update: Update) {
        let index = self.index_of(slot);
        let writer = &self.writers[index];
        let is_played = writer.is_played_by(&update);
        let time = if is_played { self.stamp(slot) } else { writer.file.progress.time };
        let writer = &mut self.writers[index];
        writer.apply(update, time, &mut self.amendments);
        let is_current = self.on_screen.is_some_and(|games| games.current == slot);
        self.due.last_game |= is_current && is_played && !writer.file.is_untouched();
    }

    fn is_open(&self, id: GameId) -> bool {
        self.writers.iter().any(|writer| writer.id() == id)
    }

    fn index_of(&self, slot: Slot) -> usize {
        let index = self.writers.iter().position(|writer| writer.slot == slot);
        index.expect("a writer lasts until its handle has closed it")
    }

    /// The time for a change. Games keep their order even if they change in one millisecond, but
    /// a clock that has been set back is believed.
    fn stamp(&mut self, slot: Slot) -> Timestamp {
        const MOST_MILLISECONDS_AHEAD: u64 = 1000;
        let mut time = self.now;
        if let Some((latest_slot, latest)) = self.latest
            && latest.0 < self.now.0 + MOST_MILLISECONDS_AHEAD
        {
            time = time.max(Timestamp(latest.0 + u64::from(latest_slot != slot)));
        }
        self.latest = Some((slot, time));
        time
    }

    /// Writes and syncs all that has changed.
    ///
    /// # Errors
    /// With the first failure. Nothing is lost: call it again.
    pub fn flush(&mut self, now: Timestamp) -> Result<(), Problem> {
        self.receive(now);
        let mut result = Ok(());
        for writer in &mut self.writers {
            if !is_disposable(writer, self.on_screen) {
                result = result.and(writer.write(&self.home, &mut self.amendments));
            }
        }
        if !self.amendments.is_empty() {
            // A fork has another id.
            self.state_as_written = None;
        }
        // Each move makes ours the last game again, but mostly no other program has come between.
        let is_named = |bytes: &Vec<u8>| self.home.state_is(bytes);
        if self.due.last_game
            && result.is_ok()
            && self.state_as_written.as_ref().is_some_and(is_named)
        {
            self.due.last_game = false;
        }
        if self.due == Due::default() && !self.writers.iter().any(|writer| writer.is_closed) {
            return Ok(result?);
        }
        let settled = self.settle();
        result?;
        settled
    }

    /// The games whose files lack some of their moves, the latest first.
    pub fn unsaved_games(&self) -> Vec<SavedGame> {
        let is_behind = |writer: &&Writer| !writer.is_written() && !writer.file.is_untouched();
        let behind = self.writers.iter().filter(is_behind);
        let mut games = Vec::from_iter(behind.filter_map(|writer| writer.file.game().ok()));
        games.sort_by_key(|game| Reverse(game.progress.time));
        games
    }

    /// What the saver has changed about open games since the last call.
    pub fn take_amendments(&mut self) -> Vec<Amendment> {
        mem::take(&mut self.amendments)
    }

    /// Whether another program is known to have played since the last call.
    pub fn take_news(&mut self) -> bool {
        mem::take(&mut self.has_news)
    }
}

/// Whether a game is closed, is not to be resumed and leaves no trace, so that it needs no file.
fn is_disposable(writer: &Writer, on_screen: Option<OnScreen>) -> bool {
    let is_shown =
        |games: OnScreen| games.current == writer.slot || games.previous == Some(writer.slot);
    writer.is_closed
        && !writer.is_worth_recording()
        && !writer.has_damage_to_keep
        && !on_screen.is_some_and(is_shown)
}
