//! The line mode: one command a line, answered in sentences.
//!
//! A [`Conversation`] is the [`Model`]'s second user, beside the screens. It calls the same
//! operations, and opens no screen. Where a screen would name a method to be called with an answer,
//! the conversation waits for it, so each command is written from top to bottom. Its host does the
//! waiting, the printing and the effects, behind [`Console`].

mod coaching;
mod drills;
mod games;
mod learning;
mod playing;
mod request;
pub(crate) mod speech;

use std::{mem, task::Poll, time::Duration};

use game2048_assets::{say, sentences};
use game2048_core::Direction;
use game2048_profile::{GameCode, Printable, Timestamp, import::SeedCheck};

use crate::{
    Effect, Reply,
    drills::DrillStart,
    model::{DrillRun, GameChange, LessonRun, Model, News, Pending, PuzzleRound},
    words::{Percent, spoken},
};
use request::Request;

/// What the line mode needs of its host.
pub trait Console {
    /// Prints one or more lines.
    fn say(&mut self, words: &str);
    fn perform(&mut self, effect: Effect);
    /// Blocks until something happens. A typed line comes only if `wants_line`.
    fn wait(&mut self, wants_line: bool) -> ConsoleEvent;
}

pub enum ConsoleEvent {
    /// A typed line, the time since the start, and the date.
    Line(String, Duration, Timestamp),
    Reply(Reply),
    /// Ctrl-C, which cancels a solve, and otherwise quits.
    Interrupt,
    /// The input has ended, or the program is told to end.
    Quit,
}

/// A line mode that has not begun yet.
pub struct Conversation {
    pub(crate) model: Model,
    /// The verdict on the seed of the file that the program was started with, if any.
    pub(crate) check: Option<SeedCheck>,
    /// Whether the player's level was stored. If not, it takes a list of their games.
    pub(crate) knows_level: bool,
}

impl Conversation {
    /// Answers the player's lines until they quit. The games are closed when this returns.
    pub fn hold(self, console: &mut dyn Console) {
        let mut dialogue = Dialogue {
            model: self.model,
            console,
            prompt: Prompt::Command,
            advice: AdviceGiven::None,
            has_offered_solve: false,
            awaits_second_quit: false,
            has_quit: false,
        };
        dialogue.greet();
        if let Some(check) = &self.check {
            dialogue.model.announce_opened(check);
        }
        if !self.knows_level {
            dialogue.wait(Model::list_games);
        }
        dialogue.answer_lines();
    }
}

/// A conversation under way.
struct Dialogue<'a> {
    model: Model,
    console: &'a mut dyn Console,
    prompt: Prompt,
    advice: AdviceGiven,
    /// The offer to solve the board is made only once.
    has_offered_solve: bool,
    /// Whether the last line was `quit`, and the player was told which moves would be lost.
    awaits_second_quit: bool,
    has_quit: bool,
}

/// What the next line is expected to be.
enum Prompt {
    Command,
    /// The rest of this game code, which was cut short.
    RestOfCode(String),
    /// The player's move in a puzzle.
    Puzzle(PuzzleRound),
    /// The player's move in a lesson.
    Lesson(LessonRun),
    /// The player's move in a drill.
    Drill(Box<DrillRun>),
    /// The new tile that came after this move of a followed game.
    NewTile(Direction),
}

/// What the coach has said of the current position. The player is not warned of what they know.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AdviceGiven {
    None,
    Warning(Direction),
    Hint,
}

impl Dialogue<'_> {
    fn greet(&mut self) {
        let rules = self.model.game().rules();
        let (columns, rows) = (rules.size().columns(), rules.size().rows());
        self.say(say!("line-greeting", columns = columns, rows = rows, tile = rules.target()));
        self.describe_game();
    }

    fn answer_lines(&mut self) {
        self.flush();
        while !self.has_quit {
            // As on a screen, input waits while the storage is being asked something.
            match self.console.wait(!self.model.requests.holds_input()) {
                ConsoleEvent::Line(line, now, date) => {
                    self.model.catch_up_with_date(date, now);
                    self.model.now = now;
                    self.answer(line.trim_start_matches('\u{feff}').trim_start());
                }
                ConsoleEvent::Reply(reply) => self.model.receive(reply),
                ConsoleEvent::Interrupt | ConsoleEvent::Quit => self.has_quit = true,
            }
            self.flush();
        }
    }

    fn answer(&mut self, line: &str) {
        let prompt = mem::replace(&mut self.prompt, Prompt::Command);
        let awaits_second_quit = mem::take(&mut self.awaits_second_quit);
        match (prompt, Request::parse(line)) {
            (Prompt::RestOfCode(start), None) => self.open(&format!("{start} {line}")),
            (prompt, None) => {
                self.prompt = prompt;
                self.say(say!("line-unknown", line = Printable::excerpt(line.trim_end())));
            }
            (_, Some(Request::Quit)) if awaits_second_quit => self.has_quit = true,
            // A command that only reads leaves a question open.
            (
                prompt @ (Prompt::Puzzle(_)
                | Prompt::Lesson(_)
                | Prompt::Drill(_)
                | Prompt::NewTile(_)),
                Some(request),
            ) if request.only_reads() => {
                self.prompt = prompt;
                self.carry_out(request);
            }
            (Prompt::Puzzle(round), Some(request)) => self.answer_puzzle(round, request),
            (Prompt::Lesson(run), Some(request)) => self.answer_lesson(run, request),
            (Prompt::Drill(run), Some(request)) => self.answer_drill(run, request),
            (Prompt::NewTile(direction), Some(request)) => self.place_tile(direction, request),
            (_, Some(request)) => self.carry_out(request),
        }
    }

    fn carry_out(&mut self, request: Request) {
        if request.leaves_the_board() {
            self.model.pause_play_time();
        }
        match request {
            Request::Nothing => {}
            Request::Move(direction) => self.slide(direction),
            Request::Undo => self.undo(),
            Request::Redo => self.redo(),
            Request::Board => self.say(spoken::board(self.board())),
            Request::Row(number) => self.read_row(number),
            Request::Column(number) => self.read_column(number),
            Request::Score => self.read_score(),
            Request::Place(_) => self.say(say!("line-nothing-to-place")),

            Request::New => self.new_game(),
            Request::Daily => self.switch(Model::play_daily),
            Request::EarlierDaily(days_ago) => self.earlier_daily(days_ago),
            Request::Calendar => self.read_calendar(),
            Request::Games => self.list_games(),
            Request::Resume(number) => self.resume(number),
            Request::Retry(moves) => self.retry(moves),
            Request::Back => self.switch(Model::return_to_own_game),
            Request::Share => self.share(),
            Request::Open("") => self.say(say!("line-name-what-to-open")),
            Request::Open(text) => self.open(text),
            Request::Beat => self.beat(),
            Request::BackUp("") | Request::Restore("") => self.say(say!("line-name-a-backup")),
            Request::BackUp(path) => _ = self.wait(|model| model.back_up(Some(path.into()))),
            Request::Restore(path) => self.restore(path),
            Request::SetUp(_, "") => self.say(say!("line-name-a-board")),
            Request::SetUp(new_tiles, board) => self.set_up(board, new_tiles),

            Request::Hint => self.hint(),
            Request::HintAt(number) => self.analyse_move(number),
            Request::Solve => self.solve(),
            Request::Autoplay(Some(count @ 1..)) => self.autoplay(count),
            Request::Autoplay(_) => self.say(say!("line-name-a-move-count")),
            Request::Compare => self.compare(),
            Request::Review => self.read_review(),

            Request::Lessons => self.list_lessons(),
            Request::Lesson(number) => self.start_lesson(number),
            Request::Puzzles => self.start_puzzles(),
            Request::Drills => self.list_drills(),
            Request::Drill(number) => self.start_formation(number),
            Request::DrillHere => self.start_drill(DrillStart::OwnGame),
            Request::Coach(choice) => self.set_warnings(choice),
            Request::Level(choice) => self.set_level(choice),
            Request::Progress => self.read_progress(),
            Request::Skip => self.say(say!("line-nothing-to-skip")),

            Request::Help => self.say(say!("line-help")),
            Request::Quit => self.quit(),
        }
    }

    /// Quits, unless moves would be lost. Then the player is given the games' codes, and asked.
    fn quit(&mut self) {
        let unsaved = self.wait(Model::unsaved_games).unwrap_or_default();
        if unsaved.is_empty() {
            self.has_quit = true;
            return;
        }
        self.say(sentences([say!("label-moves-are-not-saved"), say!("label-type-quit-again")]));
        for code in unsaved.iter().filter_map(|saved| GameCode::of(saved.game()).ok()) {
            self.say(code.to_string());
        }
        self.awaits_second_quit = true;
    }

    /// Says `words`, after any notices that the operations before them have given.
    fn say(&mut self, words: String) {
        self.model.announce(words);
    }

    /// Says the model's news, and has the host carry out its effects.
    fn flush(&mut self) {
        while let Some(news) = self.model.news.pop_front() {
            match news {
                News::Notice(words) | News::Announcement(words) => self.console.say(&words),
                News::Game(GameChange::Blocked(_)) | News::Surveyed(_) | News::Spoilers(_) => {}
                News::Game(_) => self.advice = AdviceGiven::None,
            }
        }
        for effect in self.model.effects.drain(..) {
            self.console.perform(effect);
        }
    }

    /// Runs an operation, and waits for its result. Gives `None` if it fails or the player quits.
    fn wait<T: 'static>(&mut self, operation: impl FnOnce(&mut Model) -> Pending<T>) -> Option<T> {
        const SAID_EVERY: u32 = 25;
        let pending = operation(&mut self.model);
        let mut said = Percent(0);
        // An answer may lead to a further question, such as how a resumed game's rival did.
        while pending.is_awaited() || self.model.requests.holds_input() {
            if let Some(percent) = self.model.requests.storage_progress
                && percent.0 / SAID_EVERY > said.0 / SAID_EVERY
            {
                said = percent;
                self.say(say!("message-part-done", percent = percent));
            }
            self.flush();
            match self.console.wait(false) {
                ConsoleEvent::Reply(reply) => self.model.receive(reply),
                // The storage may finish what it has begun, unless a second signal comes.
                _ if self.model.requests.holds_input() && !self.has_quit => self.has_quit = true,
                _ => {
                    self.has_quit = true;
                    return None;
                }
            }
        }
        match pending.poll() {
            Poll::Ready(result) => result,
            Poll::Pending => None,
        }
    }
}
