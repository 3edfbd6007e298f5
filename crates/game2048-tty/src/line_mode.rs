//! The line mode: one command a line, answered in sentences.

mod coaching;
mod games;
mod request;
mod sentences;

use std::{
    fmt::Display,
    io::{self, Write},
};

use game2048_app::{
    Announcement, Command, Input, ScreenName,
    words::{Percent, spoken},
};
use game2048_assets::say;
use game2048_core::{Board, Direction, Game};
use game2048_host::{
    Session,
    signals::{self, Signal},
};
use game2048_profile::{NewTiles, Printable};

use crate::events::{Event, Events};
use request::Request;

/// A solve's progress is said at each multiple of this, in percent.
const PROGRESS_STEP: u32 = 10;

struct Conversation<'a> {
    session: &'a mut Session,
    events: &'a Events,
    /// The offer to solve the board is made once.
    has_offered_solve: bool,
    /// The progress last said, while a solve runs.
    solving: Option<Percent>,
    aside: Option<Aside>,
    /// The last line, if its code was cut short: the next may hold the rest.
    unfinished_code: Option<String>,
    /// Whether the last command was `quit`.
    has_asked_to_quit: bool,
}

/// A question that awaits its answer. Meanwhile, its board is the one that is read out.
#[derive(Clone, Copy)]
enum Aside {
    /// Which move is best here?
    Puzzle(Board),
    /// Where did the new tile come, after this move of a followed game?
    Slid(Direction),
}

pub fn play(session: &mut Session, events: &Events) -> io::Result<()> {
    let ask_for_line = events.read_lines();
    let mut conversation = Conversation {
        session,
        events,
        has_offered_solve: false,
        solving: None,
        aside: None,
        unfinished_code: None,
        has_asked_to_quit: false,
    };
    say(sentences::greeting(conversation.game().rules()))?;
    conversation.describe_game()?;
    conversation.listen()?;
    let _ = ask_for_line.send(());
    while !conversation.session.has_quit() {
        match events.next(None) {
            Some(Event::Line(line)) => {
                conversation.answer(&line)?;
                if !conversation.session.has_quit() {
                    let _ = ask_for_line.send(());
                }
            }
            Some(Event::Wake) => _ = conversation.listen()?,
            Some(Event::Signal(Signal::Suspend)) => signals::suspend(),
            Some(Event::Signal(Signal::Interrupt | Signal::Quit)) | None => break,
            Some(Event::Terminal(_) | Event::Signal(Signal::Resume | Signal::Resize)) => {}
        }
    }
    Ok(())
}

fn say(words: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{words}")
}

impl Conversation<'_> {
    fn game(&self) -> &Game {
        self.session.app().game()
    }

    /// The board that the player is asked about.
    fn board(&self) -> Board {
        match self.aside {
            Some(Aside::Puzzle(board)) => board,
            Some(Aside::Slid(direction)) => self.game().board().slide(direction).board,
            None => self.game().board(),
        }
    }

    fn answer(&mut self, line: &str) -> io::Result<()> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let unfinished_code = self.unfinished_code.take();
        let Some(request) = Request::parse(line) else {
            return match unfinished_code {
                Some(start) => self.open(&format!("{start} {line}")),
                None => say(say!("line-unknown", line = Printable::excerpt(line))),
            };
        };
        self.has_asked_to_quit &= request == Request::Quit;
        match (self.aside, request) {
            (None, _) => self.carry_out(request),
            (Some(_), _) if request.only_reads() => self.carry_out(request),
            (Some(Aside::Puzzle(board)), Request::Move(direction)) => {
                match board.legal_moves().contains(direction) {
                    true => self.answer_puzzle(direction),
                    false => say(say!("message-nothing-moves", direction = direction)),
                }
            }
            (Some(Aside::Puzzle(_)), Request::Skip) => self.skip_puzzle(),
            (Some(Aside::Puzzle(_)), Request::Back) => {
                self.aside = None;
                self.stop_practising()
            }
            (Some(Aside::Puzzle(_)), _) => say(say!("line-how-to-answer")),
            (Some(Aside::Slid(direction)), Request::Place(Some(spawn))) => {
                self.place(direction, spawn)
            }
            (Some(Aside::Slid(direction)), Request::Undo) => {
                self.aside = None;
                say(spoken::undid(direction, self.game().score()))
            }
            (Some(Aside::Slid(direction)), _) => {
                say(say!("line-awaits-tile", direction = direction))
            }
        }
    }

    fn carry_out(&mut self, request: Request) -> io::Result<()> {
        let board = self.board();
        let size = board.size();
        let played = self.game().move_count();
        let is_followed = self.session.app().saved_game().new_tiles() == NewTiles::Placed;
        match request {
            Request::Nothing => Ok(()),
            Request::Move(direction) if !board.legal_moves().contains(direction) => {
                say(say!("message-nothing-moves", direction = direction))?;
                self.say_if_over()
            }
            Request::Move(direction) if is_followed => self.await_tile(direction),
            Request::Move(direction) => self.advance(Command::Move(direction)),
            Request::Undo => self.undo(),
            Request::Redo if self.game().undone_count() == 0 => say(say!("line-nothing-to-redo")),
            Request::Redo => self.advance(Command::Redo),
            Request::New => {
                self.run(Command::NewGame)?;
                say(spoken::board(self.game().board()))
            }
            Request::Daily => self.switch(Command::Daily),
            Request::EarlierDaily(Some(days_ago)) => self.earlier_daily(days_ago),
            Request::EarlierDaily(None) => say(say!("line-name-a-day")),
            Request::Calendar => self.visit(ScreenName::Daily).map(drop),
            Request::Compare => self.run(Command::Compare).map(drop),
            Request::Share => self.run(Command::Open(ScreenName::Share)).map(drop),
            Request::Open("") => say(say!("line-name-what-to-open")),
            Request::Open(text) => self.open(text),
            Request::BackUp("") | Request::Restore("") => say(say!("line-name-a-backup")),
            Request::BackUp(path) => self.send(Input::BackUpTo(path.into())).map(drop),
            Request::Restore(path) => self.switch_by(Input::RestoreFrom(path.into())),
            Request::Beat => self.beat(),
            Request::Games => self.list_games(),
            Request::Resume(number) => self.resume(number),
            Request::Retry(Some(moves)) if moves <= played => self.switch(Command::Retry(moves)),
            Request::Retry(_) => {
                say(say!("line-name-a-move", count = played, example = played / 2))
            }
            Request::Hint => self.hint(),
            Request::Solve => self.solve(),
            Request::Autoplay(Some(count @ 1..)) => self.autoplay(count),
            Request::Autoplay(_) => say(say!("line-name-a-move-count")),
            Request::Back => self.switch(Command::OwnGame),
            Request::Review => self.review(),
            Request::Practise => self.practise(),
            Request::Skip => say(say!("line-nothing-to-skip")),
            Request::SetUp(_, "") => say(say!("line-name-a-board")),
            Request::SetUp(new_tiles, board) => self.set_up(board, new_tiles),
            Request::Place(_) => say(say!("line-nothing-to-place")),
            Request::Board => say(spoken::board(board)),
            Request::Row(Some(row @ 1..)) if row <= size.rows() => say(spoken::row(board, row)),
            Request::Row(_) => say(say!("line-name-a-row", count = size.rows())),
            Request::Column(Some(column @ 1..)) if column <= size.columns() => {
                say(spoken::column(board, column))
            }
            Request::Column(_) => say(say!("line-name-a-column", count = size.columns())),
            Request::Score => {
                // Another program may have set a best score meanwhile.
                self.send(Input::Returned)?;
                self.say_figures()
            }
            Request::Help => say(say!("line-help")),
            Request::Quit if self.has_asked_to_quit => {
                self.session.quit();
                Ok(())
            }
            // If moves would be lost, the app says so and stays.
            Request::Quit => self.run(Command::Quit).map(|_| self.has_asked_to_quit = true),
        }
    }

    /// Says the app's notices and progress, and returns its other announcements.
    fn listen(&mut self) -> io::Result<Vec<Announcement>> {
        self.session.tick();
        let mut others = Vec::new();
        for announcement in self.session.take_announcements() {
            match announcement {
                Announcement::Notice(message) => say(message)?,
                Announcement::Said(words) => say(words)?,
                Announcement::Progress(Percent(percent)) => {
                    let step = Percent(percent - percent % PROGRESS_STEP);
                    if self.solving.replace(step) < Some(step) {
                        say(say!("line-solving", percent = step))?;
                    }
                }
                other => others.push(other),
            }
        }
        Ok(others)
    }

    /// Runs `command`, waits for all that it needs, and returns what the app announced.
    fn run(&mut self, command: Command) -> io::Result<Vec<Announcement>> {
        self.send(Input::Command(command))
    }

    /// The same, for any input.
    fn send(&mut self, input: Input) -> io::Result<Vec<Announcement>> {
        self.session.input(input);
        let mut heard = self.listen()?;
        let is_busy =
            |session: &Session| session.app().holds_input() || session.app().awaits_coach();
        while is_busy(self.session) && !self.session.has_quit() {
            match self.events.next(None) {
                Some(Event::Signal(Signal::Interrupt)) if self.solving.is_some() => {
                    self.session.input(Input::Command(Command::Back));
                    say(say!("line-solve-is-cancelled"))?;
                }
                Some(Event::Signal(Signal::Interrupt | Signal::Quit)) | None => self.session.quit(),
                Some(Event::Signal(Signal::Suspend)) => signals::suspend(),
                Some(_) => {}
            }
            heard.extend(self.listen()?);
        }
        Ok(heard)
    }

    /// Opens a page for what it announces, and closes it again.
    fn visit(&mut self, page: ScreenName) -> io::Result<Option<Announcement>> {
        let mut heard = self.run(Command::Open(page))?;
        self.session.input(Input::Command(Command::Back));
        Ok(heard.pop())
    }

    fn say_figures(&self) -> io::Result<()> {
        say(sentences::figures(self.session.app()))
    }

    fn say_if_over(&self) -> io::Result<()> {
        if !self.game().is_over() {
            return Ok(());
        }
        say(say!("line-over", score = self.game().score()))?;
        self.say_against_rival()?;
        self.session.app().saved_game().daily().map_or(Ok(()), |_| say(say!("line-how-to-compare")))
    }

    /// The board, and what the player must know about this game.
    fn describe_position(&self) -> io::Result<()> {
        say(spoken::board(self.game().board()))?;
        self.say_if_over()?;
        self.session.app().note_on_daily().map_or(Ok(()), say)?;
        self.session.app().saved_game().copy_of().map_or(Ok(()), |_| say(say!("line-in-a-copy")))
    }

    fn describe_game(&self) -> io::Result<()> {
        self.say_figures()?;
        self.describe_position()
    }

    /// Runs a command that puts another game in play. If it cannot, a notice says why.
    fn switch(&mut self, command: Command) -> io::Result<()> {
        self.switch_by(Input::Command(command))
    }

    /// Sends an input that may put another game in play, and describes that game if it does.
    fn switch_by(&mut self, input: Input) -> io::Result<()> {
        let heard = self.send(input)?;
        let has_switched = heard.iter().any(|heard| matches!(heard, Announcement::Switched));
        if has_switched { self.describe_game() } else { Ok(()) }
    }

    /// Runs a command that plays one move. There is no win screen to answer: play just goes on.
    fn advance(&mut self, command: Command) -> io::Result<()> {
        let Some(Announcement::Moved(moved)) = self.run(command)?.pop() else { return Ok(()) };
        self.session.input(Input::Command(Command::Continue));
        let game = self.game();
        say(spoken::moved(&moved.turn, game.score()))?;
        self.say_rivals_score()?;
        if moved.is_first_win {
            let won = if game.is_over() {
                |tile| say!("line-won-and-over", tile = tile)
            } else {
                |tile| say!("line-won", tile = tile)
            };
            say(won(game.rules().target()))?;
        }
        self.say_if_over()
    }

    fn undo(&mut self) -> io::Result<()> {
        if !self.session.app().has_anything_to_undo() {
            return say(say!("line-nothing-to-undo"));
        }
        match self.run(Command::Undo)?.pop() {
            Some(Announcement::Undone(turn)) => {
                say(spoken::undid(turn.direction, self.game().score()))
            }
            Some(Announcement::Switched) => self.say_figures(),
            // The settings forbid it, and a notice has said so.
            _ => Ok(()),
        }
    }
}
