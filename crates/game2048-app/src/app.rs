//! The state machine.

mod coaching;
mod dialog;
mod keys;
mod library;
mod pages;
mod play;
mod replay;
mod review;
mod setup;
mod table;
mod tuning;

use std::time::{Duration, Instant};

use game2048_core::{Game, SeededRng};
use game2048_store::{Bests, Change, Report, SavedGame, Started};

use crate::{
    Answer, Command, Cue, DiskRequest, Effect, Input, Preferences, Question, Reply, Screen, Theme,
    scene::{Body, Scene},
    timeline::{Motion, Timeline},
};
use coaching::Coaching;
use dialog::Outcome;
use keys::Held;
use library::Library;
use replay::Replay;
use review::Reviewing;
use setup::Setup;

/// When the app next needs a [`tick`](App::tick) and a redraw, if no input comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// Nothing is happening.
    Never,
    /// At this time.
    At(Instant),
    /// Something is moving.
    NextFrame,
}

/// The kind of frontend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// `game2048-gui`.
    Window,
    /// `game2048-tty`.
    Terminal,
    /// `game2048-tty --plain`.
    Lines,
}

/// A screen on the stack, and its focused row.
#[derive(Clone, Copy, Debug)]
struct Layer {
    screen: Screen,
    focus: usize,
}

/// Everything that a frontend shows. It has no clock, thread or file.
#[derive(Debug)]
pub struct App {
    now: Instant,
    session: SavedGame,
    /// The game that undo brings back, until the new one's first move.
    replaced: Option<SavedGame>,
    bests: Bests,
    is_saving_broken: bool,
    /// What the messages page shows.
    messages: Vec<String>,
    seeds: SeededRng,
    medium: Medium,
    preferences: Preferences,
    is_full_screen: bool,
    library: Library,
    setup: Setup,
    replay: Option<Replay>,
    reviewing: Option<Reviewing>,
    coaching: Coaching,
    /// Questions that the disk has yet to answer.
    unanswered: usize,
    timeline: Timeline,
    outcome: Option<Outcome>,
    layers: Vec<Layer>,
    held: Option<Held>,
    /// When the key that took a new game back was last seen, while it may still be down.
    taking_back: Option<Instant>,
    notice: Option<(String, Instant)>,
    effects: Vec<Effect>,
}

impl App {
    /// An app showing the started game. Later games take their seeds from `seeds`.
    pub fn new(
        started: Started,
        preferences: Preferences,
        medium: Medium,
        seeds: SeededRng,
        now: Instant,
    ) -> App {
        let mut app = App {
            now,
            session: started.game,
            replaced: started.replaced,
            bests: started.state.bests,
            is_saving_broken: false,
            messages: Vec::new(),
            seeds,
            medium,
            preferences,
            is_full_screen: false,
            library: Library::default(),
            setup: Setup::default(),
            replay: None,
            reviewing: None,
            coaching: Coaching::default(),
            unanswered: 0,
            timeline: Timeline::default(),
            outcome: None,
            layers: Vec::new(),
            held: None,
            taking_back: None,
            notice: None,
            effects: Vec::new(),
        };
        app.game_changed();
        app
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The colours.
    pub fn theme(&self) -> &Theme {
        &self.preferences.theme
    }

    /// Whether the window should fill the screen.
    pub fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    /// Whether an answer is still to come.
    pub fn is_waiting(&self) -> bool {
        self.unanswered > 0 || self.coaching.is_thinking
    }

    /// Acts on `input` at once; no animation delays it.
    pub fn input(&mut self, input: Input, now: Instant) {
        self.now = now;
        match input {
            Input::Key(stroke) => self.tap(stroke),
            Input::Hold(stroke) => self.hold(stroke),
            Input::Release => self.release(),
            Input::Command(command) => self.click(command),
            Input::Notice(text) => self.notify(text),
            Input::WindowSize(size) => self.save(Change::WindowSize(size)),
        }
    }

    /// Moves the clock on.
    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        self.notice.take_if(|(_, until)| *until <= now);
        self.repeat_held_key();
        self.advance_replay();
        self.continue_autoplay();
    }

    /// Takes a worker's answer.
    pub fn reply(&mut self, reply: Reply) {
        match reply {
            Reply::Notice(text) => self.notify(text),
            Reply::Thought(ticket, thought) => self.take_thought(ticket, thought),
            Reply::Answer(answer) => {
                self.unanswered = self.unanswered.saturating_sub(1);
                match answer {
                    Answer::Games(games) => self.library.fill(games),
                    Answer::Daily(daily, first_try) => self.play_daily(daily, first_try.as_deref()),
                    Answer::Resume(game) => self.resume_opened(*game),
                    Answer::Replay(game) => self.start_replay(*game),
                    Answer::Review(game) => self.start_review(*game),
                    Answer::Theme(name, theme) if name == self.preferences.theme_name => {
                        self.preferences.theme = *theme
                    }
                    Answer::Theme(..) => {}
                    Answer::Message(text) => self.notify(text),
                }
            }
            Reply::Saving(result) => {
                self.is_saving_broken = result.is_err();
                self.notify(match result {
                    Ok(()) => "Saving works again, and nothing was lost.".into(),
                    Err(problem) => {
                        format!("Cannot save: {problem}. Play on; saving resumes when it can.")
                    }
                });
            }
        }
    }

    /// Tells the player what was wrong with the files. Only a short warning lets play begin at once.
    pub fn show_report(&mut self, report: &Report) {
        self.messages = report.lines();
        if !report.errors.is_empty() || self.messages.len() > 3 {
            self.open(Screen::Messages);
        } else if !self.messages.is_empty() {
            self.notify(self.messages.join("\n"));
        }
    }

    /// When to call [`tick`](App::tick) next.
    pub fn wake(&self) -> Wake {
        if self.timeline.is_playing(self.now) || self.dialog_is_fading_in() {
            return Wake::NextFrame;
        }
        let timers = [
            self.shown_replay().and_then(Replay::next_step),
            self.coaching.autoplay.and_then(|autoplay| autoplay.due),
            self.held.map(|held| held.repeats_at),
            self.outcome.map(|outcome| outcome.opens_at).filter(|&at| at > self.now),
            self.notice.as_ref().map(|&(_, until)| until),
        ];
        timers.into_iter().flatten().min().map_or(Wake::Never, Wake::At)
    }

    /// What to draw, as of the last input or tick.
    pub fn scene(&self) -> Scene {
        let body = match self.page() {
            Some(page) => Body::Page(page),
            None => Body::Table(Box::new(self.table())),
        };
        let notice = self.notice.as_ref().map(|(text, _)| text.clone());
        Scene { body, notice, key_help: self.key_help() }
    }

    /// The effects asked for since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn run(&mut self, command: Command) {
        if self.coaching.autoplay.is_some() {
            match command {
                Command::AutoplaySpeed(_) | Command::Dismiss | Command::Scroll(_) => {}
                // The board may have changed since the player looked, so this only takes over.
                Command::Move(_) | Command::Autoplay => return self.stop_autoplay(),
                _ => self.stop_autoplay(),
            }
        }
        match command {
            Command::Hint => self.ask_for_hint(),
            Command::Autoplay => self.start_autoplay(None),
            Command::AutoplayMoves(count) => self.start_autoplay(Some(count)),
            Command::AutoplaySpeed(step) => self.step_autoplay_speed(step),
            Command::Review => self.review_shown_game(),
            Command::ShowMistake(index) => self.show_mistake(index),
            Command::Move(direction) => self.play(direction),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::NewGame => self.new_game(),
            Command::Continue => self.dismiss_win(),
            Command::Open(screen) => self.open(screen),
            Command::Back => self.back(),
            Command::Adjust(field, step) => self.adjust(field, step),
            Command::SeedDigit(digit) => self.setup.type_seed(digit),
            Command::StartChosenGame => self.start_chosen_game(),
            Command::Daily => self.ask(Question::Daily),
            Command::Saved(id, action) => self.act_on_game(id, action),
            Command::Replay(control) => self.control_replay(control),
            Command::Unbind(key) => self.unbind(key),
            Command::ResetKeys(action) => self.reset_keys(action),
            Command::ToggleMute => self.toggle_mute(),
            Command::ToggleFullScreen => self.is_full_screen ^= true,
            Command::Focus(row) => self.focus(row),
            Command::Scroll(rows) => self.scroll(rows),
            Command::Dismiss => self.notice = None,
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }

    /// Takes the notice, for a frontend that says it once instead of showing it.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take().map(|(text, _)| text)
    }

    fn animate(&mut self, motion: Motion) {
        self.timeline.start(motion, self.preferences.speed, self.now);
    }

    fn ask(&mut self, question: Question) {
        self.unanswered += 1;
        self.effects.push(Effect::Disk(DiskRequest::Ask(question)));
    }

    fn sound(&mut self, cue: Cue) {
        let Preferences { volume, mute, .. } = self.preferences;
        if self.medium == Medium::Window && !mute.0 && volume.gain() > 0.0 {
            self.effects.push(Effect::Sound(cue, volume));
        }
    }

    /// Shows `text` for as long as it takes to read.
    fn notify(&mut self, text: impl Into<String>) {
        let text = text.into();
        let reading_time = Duration::from_millis(2000 + 60 * text.len() as u64);
        self.notice = Some((text, self.now + reading_time));
    }
}
