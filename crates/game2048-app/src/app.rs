//! The app as its host sees it: input, time and replies in; a scene and effects out.

mod backing_up;
mod dispatch;
mod fetching;
mod handover;
mod output;
mod play;
mod sharing;
mod speech;
mod stack;
mod stopwatch;

use std::{collections::VecDeque, time::Duration};

use game2048_assets::say;
use game2048_core::{Game, Tile};
use game2048_profile::{
    Best, Daily, GameId, OpenGames, Report, SavedGame, Severity, settings::Switch,
};

use crate::{
    Appearance, CoachStatus, Command, Effect, Frontend, GameAction, Given, Input, Key, Keystroke,
    Platform, Preferences, Question, Reply, StorageTask, Theme, Wake,
    context::Context,
    input::{click::Clicks, repeat::Repeat},
    scene::{Body, Scene, animation},
    screens::{Event, GameScreen, Next, Problems},
    words,
};
use output::Output;
use stack::Stack;
use stopwatch::Stopwatch;

/// A notice has room for this many problems.
const MOST_PROBLEMS_IN_A_NOTICE: usize = 3;

/// Everything that a frontend shows. Dropping it closes its games.
pub struct App {
    context: Context,
    stack: Stack,
    output: Output,
    repeat: Repeat,
    clicks: Clicks,
    stopwatch: Stopwatch,
    /// The saved game whose review was last opened, for a [handover](App::handover).
    last_reviewed: Option<GameId>,
    /// The game that the player left for an opened one, so that one key still brings it back.
    before_import: Option<GameId>,
    /// Input that came while an answer was awaited, and when. It is acted on afterwards, so that
    /// what a key does never depends on how fast the disk or the coach is.
    typed_ahead: VecDeque<(Input, Duration)>,
}

impl App {
    /// An app showing the current one of `games`, at time zero. This thread takes its language.
    pub fn new(
        games: OpenGames,
        preferences: Preferences,
        platform: Platform,
        today: Daily,
    ) -> App {
        preferences.language().adopt();
        let is_fetched = platform.frontend == Frontend::Browser;
        let context = Context {
            now: Duration::ZERO,
            games,
            rival: None,
            preferences,
            platform,
            system_theme: Appearance::default().theme(),
            full_screen: Switch::Off,
            keyboard: Switch::On,
            coach: if is_fetched { CoachStatus::Absent } else { CoachStatus::Ready },
            is_saving_broken: false,
            today,
            transfer: None,
            draft: None,
        };
        let mut app = App {
            stack: Stack::new(GameScreen::new(&context)),
            context,
            output: Output::default(),
            repeat: Repeat::Up,
            clicks: Clicks::default(),
            stopwatch: Stopwatch::default(),
            last_reviewed: None,
            before_import: None,
            typed_ahead: VecDeque::new(),
        };
        app.find_rival();
        app
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        self.context.game()
    }

    /// The same, with its name and standing.
    pub fn saved_game(&self) -> &SavedGame {
        self.context.games.current()
    }

    /// Whether there is a move, or a new game, to take back, even if the settings forbid it.
    pub fn has_anything_to_undo(&self) -> bool {
        self.context.games.can_undo()
    }

    /// The records under this game's rules.
    pub fn best(&self) -> Best {
        self.context.games.best()
    }

    /// The largest tile of those records, or of this game even if it sets none.
    pub fn best_tile(&self) -> Tile {
        self.game().largest_tile().max(self.best().tile.unwrap_or(Tile::TWO))
    }

    /// The score that the game to beat had after as many moves as this one has.
    pub fn rivals_score(&self) -> Option<u64> {
        self.context.rivals_score()
    }

    /// How this game's score compares with the last of the game to beat.
    pub fn against_rival(&self) -> Option<String> {
        self.context.against_rival()
    }

    /// The player's own game. That is the one in play, unless one from elsewhere is being looked at.
    pub fn own_game(&self) -> GameId {
        self.context.games.own_game_behind_visit().unwrap_or(self.saved_game().id())
    }

    /// Whether the player has yet to make a move that counts, in any game.
    pub fn is_new_player(&self) -> bool {
        self.context.games.has_no_records()
    }

    /// Which day's game this is, if it is a daily one of another day than today.
    pub fn note_on_daily(&self) -> Option<String> {
        let date =
            words::games::date(self.context.earlier_daily()?.date(), self.context.today.date());
        Some(say!("message-is-daily-of", date = date))
    }

    /// The colours.
    pub fn theme(&self) -> &Theme {
        self.context.preferences.theme.as_ref().unwrap_or(&self.context.system_theme)
    }

    /// Whether input is kept for later, until the storage has answered or the coach has checked a move.
    pub fn holds_input(&self) -> bool {
        self.output.holds_input()
    }

    /// Whether the coach is still to answer.
    pub fn awaits_coach(&self) -> bool {
        self.output.awaits_coach()
    }

    /// How many times [`Command::Back`] has something to do. In order, it closes each screen over
    /// the game, stops autoplay or the placing of a tile, and leaves a game that a link opened.
    pub fn depth(&self) -> usize {
        self.stack.depth() + usize::from(self.can_go_back_to_own_game())
    }

    /// What to draw, as of the last input or tick.
    pub fn scene(&self) -> Scene {
        let (body, focus) = self.stack.body(&self.context);
        let mut key_help = self.stack.top().key_help(&self.context);
        if matches!(body, Body::Page(_)) && focus.is_none() {
            // With nothing to select, only the way back is worth a word.
            key_help = Vec::from_iter(key_help.pop());
        }
        let notice = self.output.notice.as_ref().map(|notice| notice.text());
        Scene {
            body,
            focus,
            arrival: self.arrival(),
            notice: notice.or_else(|| self.progress_of_fetch()),
            key_help,
        }
    }

    fn arrival(&self) -> f32 {
        let speed = self.context.preferences.settings.animation;
        self.stack.opened_at.map_or(1.0, |time| animation::arrival(time, speed, self.context.now))
    }

    /// When to call [`tick`](App::tick) next.
    pub fn wake(&self) -> Wake {
        if self.arrival() < 1.0 {
            return Wake::NextFrame;
        }
        let notice = self.output.notice.as_ref().map(|notice| notice.until);
        let repeat = self.repeat.due_at().filter(|_| !self.holds_input());
        self.stack.top().wake(&self.context).min(notice.into()).min(repeat.into())
    }

    /// The effects asked for since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.output.take_effects()
    }

    /// Tells the player what was wrong with the files. Only a short warning lets play begin at once.
    pub fn show_report(&mut self, report: Report) {
        if report.errors.is_empty() && report.warnings.len() <= MOST_PROBLEMS_IN_A_NOTICE {
            self.output.notify(found(&report).collect(), &self.context);
        } else {
            self.carry_out(vec![Next::push(Problems(report))]);
        }
    }

    /// Acts on `input`, which came at `now` since the start. No animation delays it.
    pub fn input(&mut self, input: Input, now: Duration) {
        self.context.now = now;
        self.typed_ahead.push_back((input, now));
        while self.take_typed_ahead() {}
    }

    /// Acts on the oldest input that is waiting, if it can be; [`tick`](App::tick) does so on all.
    pub fn take_typed_ahead(&mut self) -> bool {
        if self.holds_input() {
            return false;
        }
        let Some((input, typed_at)) = self.typed_ahead.pop_front() else { return false };
        match input {
            Input::Key(stroke) => {
                if self.repeat.tap(stroke, typed_at) {
                    self.press(stroke);
                }
            }
            Input::Hold(stroke) => {
                self.repeat.hold(stroke, self.context.now);
                self.press(stroke);
            }
            Input::Release => self.repeat = Repeat::Up,
            Input::Away => {
                self.repeat = Repeat::Up;
                self.stopwatch.stop();
            }
            // The line mode says the best score next, so it waits for the answer.
            Input::Returned if self.context.platform.frontend == Frontend::Lines => {
                self.output.ask_aside(Question::Games);
            }
            Input::Returned => self.survey(),
            Input::Leaving => self.leave(),
            Input::Click(click) => {
                if self.clicks.admit(click, typed_at) {
                    self.obey(click.command);
                }
            }
            Input::Command(command) => self.obey(command),
            Input::Paste(text) => {
                let next = self.stack.top_mut().paste(&text);
                self.carry_out(next);
            }
            Input::Drop(path) => self.import(Given::File(path)),
            Input::File(name, bytes) => self.import(Given::Contents(name, bytes)),
            Input::Link(text) => self.import(Given::Link(text)),
            Input::BackUpTo(path) => self.output.ask(Question::BackUp(Some(path))),
            Input::RestoreFrom(text) => self.output.ask(Question::Restore(Given::pasted(text))),
            Input::Typed(field) => {
                field.edits().into_iter().for_each(|edit| self.obey(Command::Edit(edit)));
            }
            Input::Picked(dialog, path) => self.take_picked(dialog, path),
            Input::NotCopied => self.tell_top(Event::NotCopied),
            Input::NotPasted => self.notify(say!("message-not-pasted")),
            Input::Problem(problem) => {
                self.notify(say!("message-found", severity = Severity::Warning, problem = problem))
            }
            Input::Appearance(appearance) => self.context.system_theme = appearance.theme(),
            Input::Motion(motion) => self.context.preferences.follow_systems_motion(motion),
            Input::Keyboard(keyboard) => self.context.keyboard = keyboard,
            Input::FullScreen(state) => self.context.full_screen = state,
            Input::WindowSize(size) => {
                self.output.push(Effect::Storage(StorageTask::RememberWindowSize(size)));
            }
        }
        true
    }

    /// Moves the clock on to `now` since the start. Call it after replies too.
    pub fn tick(&mut self, now: Duration) {
        self.context.now = now;
        self.output.notice.take_if(|notice| notice.until <= now);
        while self.take_typed_ahead() {}
        if self.holds_input() {
            return;
        }
        if let Some(stroke) = self.repeat.take_due(now) {
            self.press(stroke);
        }
        self.tell_top(Event::Tick);
    }

    /// Takes a reply from the host.
    pub fn reply(&mut self, reply: Reply) {
        match reply {
            Reply::Answer(answer, report) => {
                self.output.note_answer();
                self.context.transfer = None;
                let mut messages = Vec::from_iter(self.take_answer(answer));
                messages.extend(found(&report));
                self.output.notify(messages, &self.context);
            }
            Reply::Survey(list) => {
                self.context.games.learn_from(&list.games);
                self.stack.share_survey(&list, &self.context);
            }
            Reply::Recovered(id) => self.output.ask(Question::Game(id, GameAction::Resume)),
            Reply::OthersHavePlayed => self.survey(),
            Reply::Today(today) => self.context.today = today,
            Reply::Progress(percent) => self.show_progress(percent),
            Reply::CoachStatus(state) => self.follow_coach(state),
            Reply::Coach(ticket, reply) => self.hear_coach(ticket, reply),
            Reply::Saving(result) => {
                self.context.is_saving_broken = result.is_err();
                self.notify(result.map_or_else(
                    |problem| say!("message-cannot-save", problem = problem),
                    |()| say!("message-saving-works-again"),
                ));
            }
            Reply::Amended(amendment) => self.amend(&amendment),
            Reply::Problem(problem) => {
                self.notify(say!("message-found", severity = Severity::Warning, problem = problem))
            }
        }
    }

    fn obey(&mut self, command: Command) {
        self.repeat = Repeat::Up;
        self.carry_out(vec![Next::FocusOn(command), Next::Run(command)]);
    }

    fn press(&mut self, stroke: Keystroke) {
        // A terminal pastes by itself, and a binding of the player's own comes first.
        let is_paste = stroke.key.folded() == Key::Ctrl('v') && self.context.has_window();
        let command = self.stack.key_command(stroke, &self.context);
        let command = command.or(is_paste.then_some(Command::Paste));
        if self.repeat.due_at().is_some() && !command.is_some_and(|command| command.repeats()) {
            self.repeat = Repeat::Up;
        }
        self.carry_out(Vec::from_iter(command.map(Next::Run)));
    }

    /// Has the games listed, while play goes on.
    fn survey(&mut self) {
        self.output.push(Effect::Storage(StorageTask::Survey));
    }

    fn notify(&mut self, message: String) {
        self.output.notify(vec![message], &self.context);
    }
}

/// The first few problems of `report`.
fn found(report: &Report) -> impl Iterator<Item = String> {
    let first = report.shown().take(MOST_PROBLEMS_IN_A_NOTICE);
    first.map(|(severity, problem)| {
        say!("message-found", severity = severity, problem = problem.clone())
    })
}
