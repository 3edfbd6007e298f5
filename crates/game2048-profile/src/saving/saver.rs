//! The saver takes the open games' changes from their channel, and gets them into the storage.
//!
//! [`Saver::flush`] does that in three steps:
//!
//! 1. [`receive`](Saver::receive) empties the channel. It dates each change, and applies it to that
//!    game's `GameWriter`, in memory.
//! 2. Each writer brings its own game's file up to date. After a plain move, nothing else is
//!    written.
//! 3. If a game has closed, or the state has changed, `shared_files` writes the two files that all
//!    programs share. `records` has a summary of every game, and `state` names the game to resume.
//!    They come last, so that they never speak of moves that are not on disk.
//!
//! A writer is kept until its closed game is in its file and in the records. So a failed write
//! loses nothing, and no change can arrive for a game that the saver has forgotten.
//!
//! The saver also opens, lists, deletes, backs up and restores games, in the child modules, because
//! only it knows of the moves that are not on disk yet.

mod backup;
mod opening;
mod restore;
mod saved_games;
mod shared_files;
mod visiting;

use std::{
    cmp::Reverse,
    mem,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
};

use game2048_ai::Level;
use game2048_core::Rules;

use super::{
    amendment::{Amendment, HandleId},
    open_game::{Change, ChangeSender, OnScreen},
    writer::GameWriter,
};
use crate::{
    GameId, Home, Problem, Report, SavedGame, Timestamp, WindowSize, games::saved_game::Update,
    home::state::State,
};
pub use backup::BackupJob;
pub use opening::{DailyTry, StartWith};
pub use restore::{RestoreJob, Restored};

/// How many games a backup or a restore takes on between two reports of its progress.
const GAMES_A_STEP: usize = 500;

/// Saves one program's games. It may run on another thread than the games do.
pub struct Saver {
    home: Home,
    /// The state as read at the start, with this program's changes to it.
    state: State,
    /// The game to resume in place of the state's last one. See [`prefer`](Saver::prefer).
    preferred: Option<GameId>,
    /// Whether the player has started the program to look at a game from elsewhere.
    expects_visit: bool,
    changes: Receiver<Change>,
    /// The other end of `changes`, for the handles of the games that the saver opens.
    sender: ChangeSender,
    /// One writer for each open game, and for each closed game that is not fully saved yet.
    writers: Vec<GameWriter>,
    on_screen: Option<OnScreen>,
    dirty: Dirty,
    /// The bytes of the state file, from when this program last named its games there.
    state_as_written: Option<Vec<u8>>,
    amendments: Vec<Amendment>,
    /// Whether the state file has shown that another program has played.
    others_have_played: bool,
    now: Timestamp,
    /// The game that was changed last, and the date that the change was given.
    latest: Option<(HandleId, Timestamp)>,
}

/// The parts of the state file that this program has yet to write.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Dirty {
    last_game: bool,
    settings_rules: bool,
    window_size: bool,
    bests: bool,
    level: bool,
}

impl Saver {
    /// Reads the state; writes nothing. `wake` is called whenever there is something to
    /// [`flush`](Saver::flush).
    pub fn new(home: Home, wake: impl Fn() + Send + Sync + 'static, report: &mut Report) -> Saver {
        let (channel, changes) = mpsc::channel();
        Saver {
            state: home.state(report),
            preferred: None,
            expects_visit: false,
            home,
            changes,
            sender: ChangeSender { channel, wake: Arc::new(wake) },
            writers: Vec::new(),
            on_screen: None,
            dirty: Dirty::default(),
            state_as_written: None,
            amendments: Vec::new(),
            others_have_played: false,
            now: Timestamp::default(),
            latest: None,
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The window's size when it was last closed.
    pub fn window_size(&self) -> Option<WindowSize> {
        self.state.window_size
    }

    /// The player's level, as of the last list of their games; `None` until they are listed.
    pub fn level(&self) -> Option<Level> {
        self.state.level.as_ref()?.parse().ok()
    }

    /// Has [`start`](Saver::start) resume the game `id` if it can, whatever other programs have
    /// played since. A browser's tab thus keeps its game through a reload.
    pub fn prefer(&mut self, id: GameId) {
        self.preferred = Some(id);
    }

    /// Tells [`start`](Saver::start) that a [`visit`](Saver::visit) will follow. The player has not
    /// asked for their own game then, so they get no warning if another program has that open.
    pub fn expect_visit(&mut self) {
        self.expects_visit = true;
    }

    /// Keeps the window's size for the next start.
    pub fn remember_window_size(&mut self, size: WindowSize) {
        self.state.window_size = Some(size);
        self.dirty.window_size = true;
    }

    /// Keeps the rules that the settings give. Returns whether the last start had other rules.
    pub fn remember_settings_rules(&mut self, rules: Rules) -> bool {
        self.dirty.settings_rules = true;
        self.state.settings_rules.replace(rules).is_some_and(|last| last != rules)
    }

    /// Applies the changes that have been sent so far, and dates them `now`. No file is touched.
    pub fn receive(&mut self, now: Timestamp) {
        self.now = now;
        while let Ok(change) = self.changes.try_recv() {
            match change {
                Change::Begin(mut writer) => {
                    writer.file.progress.time = self.date_for(writer.handle);
                    self.writers.push(*writer);
                }
                Change::Update(handle, update) => self.apply(handle, *update),
                Change::Close(handle) => {
                    let index = self.index_of(handle);
                    self.writers[index].is_closed = true;
                }
                Change::Switch(games) => {
                    let index = self.index_of(games.current);
                    self.writers[index].has_been_last = true;
                    self.on_screen = Some(games);
                    self.state_as_written = None;
                    self.dirty.last_game = true;
                }
            }
        }
        // The writer of a closed game is of no more use if it has no lock and nothing to write.
        self.writers.retain(|writer| {
            let has_work = !writer.is_written() && !is_disposable(writer, self.on_screen);
            !writer.is_closed || writer.has_had_lock() || has_work
        });
    }

    fn apply(&mut self, handle: HandleId, update: Update) {
        let index = self.index_of(handle);
        let writer = &self.writers[index];
        let is_played = writer.is_played_by(&update);
        let time = if is_played { self.date_for(handle) } else { writer.file.progress.time };
        let writer = &mut self.writers[index];
        writer.apply(update, time, &mut self.amendments);
        let is_current = self.on_screen.is_some_and(|games| games.current == handle);
        self.dirty.last_game |= is_current && is_played && !writer.file.is_untouched();
    }

    fn is_open(&self, id: GameId) -> bool {
        self.writers.iter().any(|writer| writer.id() == id)
    }

    /// The writer of the game `id`, if that is a better source for the game than its file.
    fn trusted_writer(&self, id: GameId) -> Option<&GameWriter> {
        let writer = self.writers.iter().find(|writer| writer.id() == id);
        writer.filter(|writer| !writer.is_stale(&self.home))
    }

    fn index_of(&self, handle: HandleId) -> usize {
        let index = self.writers.iter().position(|writer| writer.handle == handle);
        index.expect("a writer lasts until its handle has closed it")
    }

    /// The date for a change to the game of `handle`. Games keep their order even if they change
    /// within one millisecond, but a clock that has been set back is believed.
    fn date_for(&mut self, handle: HandleId) -> Timestamp {
        const MOST_MILLISECONDS_AHEAD: u64 = 1000;
        let mut time = self.now;
        if let Some((latest_handle, latest)) = self.latest
            && latest.0 < self.now.0 + MOST_MILLISECONDS_AHEAD
        {
            time = time.max(Timestamp(latest.0 + u64::from(latest_handle != handle)));
        }
        self.latest = Some((handle, time));
        time
    }

    /// Writes and syncs all that has changed. After an error nothing is lost: call it again.
    pub fn flush(&mut self, now: Timestamp) -> Result<(), Problem> {
        self.receive(now);
        let mut result = Ok(());
        for writer in &mut self.writers {
            if !is_disposable(writer, self.on_screen) {
                result = result.and(writer.write(&self.home, &mut self.amendments));
            }
        }
        if !self.amendments.is_empty() {
            // A game may have forked, and then the state file names it by its old id.
            self.state_as_written = None;
        }
        // Each move makes our game the last one again. Mostly the state file says so already.
        let is_named = |bytes: &Vec<u8>| self.home.state_is(bytes);
        if self.dirty.last_game
            && result.is_ok()
            && self.state_as_written.as_ref().is_some_and(is_named)
        {
            self.dirty.last_game = false;
        }
        if self.dirty == Dirty::default() && !self.writers.iter().any(|writer| writer.is_closed) {
            return Ok(result?);
        }
        let shared = self.write_shared_files();
        result?;
        shared
    }

    /// The games whose files lack some of their moves, the latest first.
    pub fn unsaved_games(&self) -> Vec<SavedGame> {
        let is_behind = |writer: &&GameWriter| !writer.is_written() && !writer.file.is_untouched();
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
    pub fn take_others_have_played(&mut self) -> bool {
        mem::take(&mut self.others_have_played)
    }
}

/// Whether a game needs no file: it is closed, had no move or hint, and will not be resumed.
fn is_disposable(writer: &GameWriter, on_screen: Option<OnScreen>) -> bool {
    let is_shown =
        |games: OnScreen| games.current == writer.handle || games.previous == Some(writer.handle);
    writer.is_closed
        && !writer.is_worth_recording()
        && !writer.has_damage_to_keep
        && !on_screen.is_some_and(is_shown)
}
