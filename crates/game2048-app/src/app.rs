//! The state machine.

mod dialog;
mod keys;
mod pages;
mod play;
mod table;

use std::time::{Duration, Instant};

use game2048_core::{Game, SeededRng};
use game2048_store::{Bests, Report, SavedGame, Started};

use crate::{
    Command, Effect, Input, Reply, Screen, Theme,
    scene::{Body, Scene},
    timeline::{Motion, Timeline},
};
use dialog::Outcome;
use keys::Held;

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
    theme: Theme,
    timeline: Timeline,
    outcome: Option<Outcome>,
    layers: Vec<Layer>,
    held: Option<Held>,
    notice: Option<(String, Instant)>,
    effects: Vec<Effect>,
}

impl App {
    /// An app showing the started game. Later games take their seeds from `seeds`.
    pub fn new(started: Started, seeds: SeededRng, now: Instant) -> App {
        let mut app = App {
            now,
            session: started.game,
            replaced: started.replaced,
            bests: started.state.bests,
            is_saving_broken: false,
            messages: Vec::new(),
            seeds,
            theme: Theme::default(),
            timeline: Timeline::default(),
            outcome: None,
            layers: Vec::new(),
            held: None,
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
        &self.theme
    }

    /// Acts on `input` at once; no animation delays it.
    pub fn input(&mut self, input: Input, now: Instant) {
        self.now = now;
        match input {
            Input::Key(stroke) => _ = self.press(stroke),
            Input::Hold(stroke) => self.hold(stroke),
            Input::Release => self.release(),
            Input::Command(command) => self.run(command),
        }
    }

    /// Moves the clock on.
    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        self.notice.take_if(|(_, until)| *until <= now);
        self.repeat_held_key();
    }

    /// Takes a worker's answer.
    pub fn reply(&mut self, reply: Reply) {
        match reply {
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
        match command {
            Command::Move(direction) => self.play(direction),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::NewGame => self.new_game(),
            Command::Continue => self.outcome = self.outcome.filter(|_| self.game().is_over()),
            Command::Open(screen) => self.open(screen),
            Command::Back => _ = self.layers.pop(),
            Command::Focus(row) => self.focus(row),
            Command::Scroll(rows) => self.scroll(rows),
            Command::Dismiss => self.notice = None,
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }

    /// Takes the notice, for a frontend that says it once instead of showing it.
    pub(crate) fn take_notice(&mut self) -> Option<String> {
        self.notice.take().map(|(text, _)| text)
    }

    fn animate(&mut self, motion: Motion) {
        self.timeline.start(motion, self.now);
    }

    /// Shows `text` for as long as it takes to read.
    fn notify(&mut self, text: impl Into<String>) {
        let text = text.into();
        let reading_time = Duration::from_millis(2000 + 60 * text.len() as u64);
        self.notice = Some((text, self.now + reading_time));
    }
}
