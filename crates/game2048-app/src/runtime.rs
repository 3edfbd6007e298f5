//! The app as its host sees it: input, time and replies go in; a scene and effects come out.
//!
//! [`App`] is the [`Model`] with a stack of screens over it. A key takes this way:
//!
//! 1. [`App::input`] queues it, and takes it at once unless a request is holding input.
//! 2. `input.rs` asks the screen on top which [`Command`] the key means.
//! 3. `commands.rs` gives that command to the screen, which calls operations on the model.
//! 4. `routing.rs` passes on what those operations have left behind: news to the screens and the notice,
//!    and answers to the screens that wait for them.
//! 5. The host takes the effects, and draws [`App::scene`].

mod commands;
mod handover;
mod input;
mod routing;
mod stack;
mod start;

pub use input::Input;
pub use start::{FirstGame, Start};

use std::{collections::VecDeque, mem, time::Duration};

use game2048_assets::say;
use game2048_core::{Game, Size};
use game2048_profile::{OpenGames, SavedGame, Timestamp};
use unicode_width::UnicodeWidthStr;

use crate::{
    CoachStatus, Effect, Reply, Theme, Wake,
    input::{click::Clicks, repeat::Repeat},
    model::Model,
    scene::{Body, PageId, Scene, animation},
    screens::{GameScreen, screen::Listener},
};
use stack::ScreenStack;

/// Everything that a frontend shows. Dropping it closes its games.
pub struct App {
    model: Model,
    stack: ScreenStack,
    /// The screens that wait for an answer, in the order that they asked.
    listeners: Vec<(PageId, Listener)>,
    notice: Option<Notice>,
    repeat: Repeat,
    clicks: Clicks,
    /// When a key last made a move.
    last_move_key: Option<Duration>,
    /// Input that came while an answer was awaited, and when it came.
    typed_ahead: VecDeque<(Input, Duration)>,
}

/// A message that does not block play.
struct Notice {
    text: String,
    until: Duration,
}

impl Notice {
    /// A notice that stays for as long as `text` takes to read.
    fn new(text: String, now: Duration) -> Notice {
        const TO_NOTICE: Duration = Duration::from_secs(2);
        const A_COLUMN: Duration = Duration::from_millis(60);
        Notice { until: now + TO_NOTICE + A_COLUMN * text.width() as u32, text }
    }
}

impl App {
    fn new(model: Model) -> App {
        App {
            stack: ScreenStack::new(GameScreen::new(&model)),
            model,
            listeners: Vec::new(),
            notice: None,
            repeat: Repeat::Off,
            clicks: Clicks::default(),
            last_move_key: None,
            typed_ahead: VecDeque::new(),
        }
    }

    /// The open games, with the one in play and the records.
    pub fn games(&self) -> &OpenGames {
        &self.model.games
    }

    /// The game in play, with its id and its standing.
    pub fn saved_game(&self) -> &SavedGame {
        self.model.saved_game()
    }

    pub fn game(&self) -> &Game {
        self.model.game()
    }

    pub fn theme(&self) -> &Theme {
        self.model.preferences.theme.as_ref().unwrap_or(&self.model.system_theme)
    }

    /// Whether input is kept for later, until the storage has answered or the coach has checked a move.
    pub fn holds_input(&self) -> bool {
        self.model.requests.holds_input()
    }

    /// How many times `Command::Back` has something to do. In order, it closes each screen over
    /// the game, stops autoplay or the placing of a tile, and leaves a game that a link opened.
    pub fn depth(&self) -> usize {
        self.stack.depth() + usize::from(self.can_leave_visit())
    }

    /// What to draw, as of the last input or tick.
    pub fn scene(&self) -> Scene {
        let (body, focus) = self.stack.body(&self.model);
        let mut key_help = self.stack.top().key_help(&self.model);
        if matches!(body, Body::Page(_)) && focus.is_none() {
            // On a page with nothing to select, only the reminder of how to go back is kept.
            key_help = Vec::from_iter(key_help.pop());
        }
        let notice = match (&self.notice, self.model.requests.coach_status) {
            (Some(notice), _) => Some(notice.text.clone()),
            (None, CoachStatus::Downloading(percent)) => {
                Some(say!("message-fetching-coach", percent = percent))
            }
            (None, _) => None,
        };
        let marks_focus = self.model.has_keyboard;
        Scene { body, focus, marks_focus, arrival: self.arrival(), notice, key_help }
    }

    /// How far the screen on top has come into view, from 0 to 1.
    fn arrival(&self) -> f32 {
        let speed = self.model.preferences.settings.animation;
        self.stack.opened_at.map_or(1.0, |time| animation::arrival(time, speed, self.model.now))
    }

    /// When to call [`tick`](App::tick) next.
    pub fn wake(&self) -> Wake {
        if self.arrival() < 1.0 {
            return Wake::NextFrame;
        }
        let notice = self.notice.as_ref().map(|notice| notice.until);
        self.stack.top().wake(&self.model).min(notice.into())
    }

    /// The effects asked for since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.model.effects)
    }

    /// Tells the app the system's `date` at `now` since the start, which keeps its clock right after
    /// the computer has slept. Call it before each input and tick.
    pub fn set_date(&mut self, date: Timestamp, now: Duration) {
        self.model.catch_up_with_date(date, now);
    }

    /// Acts on `input`, which came at `now` since the start. No animation delays it.
    pub fn input(&mut self, input: Input, now: Duration) {
        self.model.now = now;
        self.typed_ahead.push_back((input, now));
        while self.take_typed_ahead() {}
    }

    /// Acts on the oldest input that is waiting, and returns whether there was any that could be
    /// acted on. [`tick`](App::tick) acts on all of it.
    pub fn take_typed_ahead(&mut self) -> bool {
        if self.holds_input() {
            return false;
        }
        let Some((input, typed_at)) = self.typed_ahead.pop_front() else { return false };
        self.handle_input(input, typed_at);
        self.settle();
        true
    }

    /// Moves the clock on to `now` since the start. Call it after replies too.
    pub fn tick(&mut self, now: Duration) {
        self.model.now = now;
        self.notice.take_if(|notice| notice.until <= now);
        while self.take_typed_ahead() {}
        if self.holds_input() {
            return;
        }
        self.with_top(|screen, cx| screen.tick(cx));
        self.settle();
    }

    /// Takes the boards whose weights the host has kept from earlier visits. Returns the one that it
    /// should start the coach with, if it has not been asked for a coach yet.
    pub fn set_kept_weights(&mut self, sizes: Vec<Size>) -> Option<Size> {
        self.model.requests.set_kept_weights(sizes)
    }

    /// Takes in a reply from the host.
    pub fn reply(&mut self, reply: Reply) {
        let is_downloading = |status| matches!(status, CoachStatus::Downloading(_));
        let was_downloading = is_downloading(self.model.requests.coach_status);
        self.model.receive(reply);
        if is_downloading(self.model.requests.coach_status) && !was_downloading {
            // The download's progress shows in the notice's place.
            self.notice = None;
        }
        self.settle();
    }
}
