//! The app in a test's hands: keys and time in, scenes out.

use std::{ops::ControlFlow::Continue, time::Duration};

use game2048_ai::{Coach, needs_solution};
use game2048_app::{
    App, CoachReply, CoachTask, Command, Effect, Hint, Input, Key, Platform, Reply, ScreenName,
    Ticket,
    events::ReplayEvent,
    scene::{Body, Focus, GameView, Page, Part, Row, Sheet},
};
use game2048_core::{Board, Cell, Game, Rules, Tile};
use game2048_profile::{GameId, Origin, Report, SavedGame, StartWith, Statistics, Summary};

use crate::{LEAP_DAY, Memory, Program};

/// A program whose storage answers at once, and whose coach is the test.
pub struct Driver {
    pub program: Program,
    /// The program's files.
    pub memory: Memory,
    /// The time since the start.
    pub now: Duration,
}

/// The built-in coach. The copies on one thread share the search of a drill, which takes seconds.
pub fn coach() -> Coach {
    thread_local!(static COACH: Coach = Coach::new());
    COACH.with(Coach::clone)
}

/// The built-in coach's hint, as in a home that holds no solution.
pub fn hint(board: Board) -> Hint {
    Hint { advice: Coach::new().advise(board), can_be_solved: needs_solution(board.size()) }
}

/// The commands that play on from the position after `moves` moves, unless the game is over there.
pub fn retry(moves: usize) -> [Command; 4] {
    let replay = Command::Open(ScreenName::Replay);
    [replay, ReplayEvent::Seek(moves).into(), ReplayEvent::PlayOn.into(), Command::Back]
}

impl Driver {
    /// Starts in `memory`, where `game` is played unless another is resumed.
    pub fn start(memory: &Memory, wanted: StartWith, origin: Origin, game: Game) -> Driver {
        Driver::start_as(Platform::WINDOW, memory, wanted, origin, game)
    }

    /// Like [`start`](Driver::start), on any platform.
    pub fn start_as(
        platform: Platform,
        memory: &Memory,
        wanted: StartWith,
        origin: Origin,
        game: Game,
    ) -> Driver {
        let fresh = SavedGame::new(Driver::next_id(memory), origin, game);
        Driver::of(Program::start_as(platform, memory, wanted, fresh, LEAP_DAY), memory)
    }

    /// An id that tells this start in `memory` from the earlier ones.
    pub(crate) fn next_id(memory: &Memory) -> GameId {
        GameId(1 + memory.home().storage().names_in("home/games".as_ref()).len() as u64)
    }

    /// Drives a `program` that has been started in `memory`.
    pub fn of(program: Program, memory: &Memory) -> Driver {
        let mut driver = Driver { program, memory: memory.clone(), now: Duration::ZERO };
        driver.program.settle();
        driver
    }

    /// Starts in `memory`, where the classic game of seed 1 is played unless another is resumed.
    pub fn in_home(memory: &Memory, wanted: StartWith) -> Driver {
        Driver::start(memory, wanted, Origin::Dealt, Game::new(Rules::default(), 1))
    }

    /// Starts `game` in an empty home.
    pub fn with_game(game: Game) -> Driver {
        Driver::start(&Memory::default(), StartWith::New, Origin::Dealt, game)
    }

    /// Starts the classic game of seed 1 in an empty home.
    #[allow(clippy::new_without_default, reason = "it starts a program")]
    pub fn new() -> Driver {
        Driver::with_game(Game::new(Rules::default(), 1))
    }

    /// Starts from `board` in an empty home.
    pub fn with_board(board: &str, target: u64) -> Driver {
        let board: Board = board.parse().unwrap();
        let rules = Rules::new(board.size()).with_target(Tile::new(target).unwrap());
        Driver::with_game(Game::from_board(rules, board, 1).unwrap())
    }

    pub fn app(&self) -> &App {
        &self.program.app
    }

    /// Gives the app input, and lets the storage do its work.
    pub fn send(&mut self, input: Input) {
        self.program.app.input(input, self.now);
        self.program.settle();
    }

    /// Runs `command`, as a click would.
    pub fn run(&mut self, command: impl Into<Command>) {
        self.send(Input::Command(command.into()));
    }

    /// Plays on from the position after `moves` moves, as a player does from the replay.
    pub fn retry(&mut self, moves: usize) {
        for command in retry(moves) {
            self.run(command);
        }
    }

    /// Presses `key`, as in a terminal.
    pub fn key(&mut self, key: Key) {
        self.send(Input::Key(key.into()));
    }

    /// Presses one key after another, at one instant.
    pub fn keys(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.key(Key::Char(letter));
        }
    }

    /// Lets time pass, with a tick every 10 ms.
    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 10 {
            self.now += Duration::from_millis(10);
            self.program.app.tick(self.now);
        }
    }

    /// Holds `key` down in a window, while the system repeats it every 20 ms.
    pub fn hold(&mut self, key: Key, milliseconds: u64) {
        self.send(Input::KeyDown(key.into()));
        for _ in 0..milliseconds / 20 {
            self.wait(20);
            self.send(Input::KeyRepeat(key.into()));
        }
    }

    /// The number of moves in the game in play.
    pub fn moves(&self) -> usize {
        self.app().game().move_count()
    }

    /// The game on screen. Panics if a page is.
    pub fn view(&self) -> GameView {
        match self.app().scene().body {
            Body::Game(view) => *view,
            Body::Page(page) => panic!("the {} page is showing", page.title),
        }
    }

    /// The page on screen. Panics if a game is.
    pub fn page(&self) -> Page {
        match self.app().scene().body {
            Body::Page(page) => page,
            Body::Game(_) => panic!("no page is showing"),
        }
    }

    /// The first row of the page whose label starts with `label`.
    #[track_caller]
    pub fn row(&self, label: &str) -> Row {
        let place = self.place_of(label);
        match &self.page().parts[place.part] {
            Part::Group(group) => group.rows[place.item].clone(),
            Part::List(list) => list.row(place.item),
            _ => panic!("{label:?} is no row"),
        }
    }

    /// The focus on the first row or button whose label starts with `label`.
    #[track_caller]
    fn place_of(&self, label: &str) -> Focus {
        let body = self.app().scene().body;
        let parts = match &body {
            Body::Page(page) => page.parts.clone(),
            Body::Game(view) => vec![Part::Buttons(view.toolbar.clone())],
        };
        let found = parts.iter().enumerate().find_map(|(part, content)| {
            let item = match content {
                Part::Group(group) => {
                    group.rows.iter().position(|row| row.label.starts_with(label))
                }
                Part::List(list) => {
                    (0..list.length).find(|&index| list.row(index).label.starts_with(label))
                }
                Part::Buttons(all) => all.iter().position(|button| button.label.starts_with(label)),
                _ => None,
            };
            Some(Focus { part, item: item? })
        });
        found.unwrap_or_else(|| panic!("no {label:?} in {body:?}"))
    }

    /// Moves the focus to the row or button that starts with `label`, by keyboard.
    #[track_caller]
    pub fn select(&mut self, label: &str) {
        let wanted = Some(self.place_of(label));
        let start = self.app().scene().focus;
        while self.app().scene().focus != wanted {
            self.key(Key::Tab);
            assert_ne!(self.app().scene().focus, start, "Tab never reaches {label:?}");
        }
    }

    /// Presses Enter on each of the rows in turn.
    pub fn choose(&mut self, labels: &[impl ToString]) {
        for label in labels {
            self.select(&label.to_string());
            self.key(Key::Enter);
        }
    }

    /// The app's effects since the last call, but for the storage's tasks.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.program.collect_effects();
        std::mem::take(&mut self.program.effects)
    }

    /// What the coach was last told, since the last call: a task, or to stop.
    pub fn coach_request(&mut self) -> Option<(Ticket, Option<CoachTask>)> {
        self.take_effects().into_iter().rev().find_map(|effect| match effect {
            Effect::Coach(ticket, task) => Some((ticket, task)),
            _ => None,
        })
    }

    /// Answers for the coach.
    pub fn reply(&mut self, ticket: Ticket, reply: CoachReply) {
        self.program.app.reply(Reply::Coach(ticket, reply));
        self.program.settle();
    }

    /// Answers the coach's last task.
    pub fn coach(&mut self, reply: CoachReply) {
        let (ticket, _) = self.coach_request().unwrap();
        self.reply(ticket, reply);
    }

    /// Answers the coach's last task as the built-in coach does, in a home that holds no solution.
    pub fn think(&mut self) {
        assert!(self.think_if_asked(), "the coach has no task");
    }

    /// Answers the coach's tasks, one after another, until it is given no more.
    pub fn think_through(&mut self) {
        self.program.app.tick(self.now);
        while self.think_if_asked() {
            self.program.app.tick(self.now);
        }
    }

    fn think_if_asked(&mut self) -> bool {
        let Some((ticket, Some(task))) = self.coach_request() else { return false };
        let can_be_solved = needs_solution(task.rules().size());
        let mut reply = task.answer(&coach(), &|_| Continue(()), Duration::default).unwrap();
        if let CoachReply::Hint(hint) = &mut reply {
            hint.can_be_solved = can_be_solved;
        }
        self.reply(ticket, reply);
        true
    }

    /// The notice on screen, or an empty text.
    pub fn notice(&self) -> String {
        self.app().scene().notice.unwrap_or_default()
    }

    /// The games on disk, with the deleted ones.
    pub fn summaries(&self) -> Vec<Summary> {
        self.memory.home().summaries(&mut Report::default())
    }

    /// The records on disk, under the rules of the game in play.
    pub fn statistics(&self) -> Statistics {
        Statistics::of(&self.summaries(), self.app().game().rules())
    }

    /// Ends as the real programs do.
    pub fn quit(self) {
        self.program.quit().unwrap();
    }

    /// Quits, and gives the files for the next start.
    pub fn quit_to_home(self) -> Memory {
        self.program.quit().unwrap();
        self.memory
    }

    /// The sheet of a win or of the end, if one is open.
    pub fn outcome(&self) -> Option<Sheet> {
        self.view().sheet.filter(|_| self.view().is_asking)
    }

    /// The labels of the toolbar.
    pub fn buttons(&self) -> Vec<String> {
        self.view().toolbar.into_iter().map(|button| button.label).collect()
    }

    /// The text of the badge, or an empty text.
    pub fn badge(&self) -> String {
        self.view().badge.map(|badge| badge.pill.text).unwrap_or_default()
    }

    /// Every row of the page's list.
    pub fn listed(&self) -> Vec<Row> {
        let rows = |part: Part| match part {
            Part::List(list) => (0..list.length).map(|index| list.row(index)).collect(),
            _ => Vec::new(),
        };
        self.page().parts.into_iter().flat_map(rows).collect()
    }

    /// The figure in the panel with `label`.
    pub fn score(&self, label: &str) -> String {
        self.view().scores.into_iter().find(|score| score.label == label).unwrap().value
    }

    /// The board as drawn, which must be at rest.
    pub fn drawn_board(&self) -> Board {
        let view = self.view().board;
        view.tiles.iter().fold(Board::empty(view.size()), |board, tile| {
            let cell = Cell::new(tile.at[0] as usize, tile.at[1] as usize);
            assert_eq!(
                (tile.scale, tile.at.map(f32::fract), board.get(cell)),
                (1.0, [0.0; 2], None)
            );
            board.with(cell, Some(tile.tile))
        })
    }
}
