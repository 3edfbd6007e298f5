use std::time::Duration;

use game2048_ai::{Advice, Scale};
use game2048_app::{
    App, CoachReply, CoachTask, Command, Effect, Hint, Input, Key, Reply, Ticket,
    scene::{Body, Dialog, GameView, Page, Row},
};
use game2048_core::{Board, Cell, Game, Rules, Tile};
use game2048_profile::{GameId, Origin, Report, SavedGame, Statistics, Summary, Wanted};
use game2048_testkit::{LEAP_DAY, Memory, Program};

pub const ADVICE: Advice =
    Advice { values: [None, Some(1500.0), Some(1200.0), Some(1490.0)], scale: Scale::Points };
pub const HINT: CoachReply = CoachReply::Hint(Hint { advice: ADVICE, can_be_solved: false });

/// A program whose storage answers at once, and whose coach is the test.
pub struct Driver {
    pub program: Program,
    pub memory: Memory,
    pub now: Duration,
}

impl Driver {
    /// Starts in `memory`, where `game` is played unless another is resumed.
    pub fn start(memory: &Memory, wanted: Wanted, origin: Origin, game: Game) -> Driver {
        // The files there tell this start from the earlier ones.
        let id = GameId(1 + memory.home().storage().names_in("home/games".as_ref()).len() as u64);
        let program =
            Program::start(&memory.home(), wanted, SavedGame::new(id, origin, game), LEAP_DAY);
        let mut driver = Driver { program, memory: memory.clone(), now: Duration::ZERO };
        driver.program.settle();
        driver
    }

    pub fn in_home(memory: &Memory, wanted: Wanted) -> Driver {
        Driver::start(memory, wanted, Origin::Dealt, Game::new(Rules::default(), 1))
    }

    pub fn with_game(game: Game) -> Driver {
        Driver::start(&Memory::default(), Wanted::New, Origin::Dealt, game)
    }

    pub fn new() -> Driver {
        Driver::with_game(Game::new(Rules::default(), 1))
    }

    pub fn with_board(board: &str, target: u64) -> Driver {
        let board: Board = board.parse().unwrap();
        let rules = Rules::new(board.size()).with_target(Tile::new(target).unwrap());
        Driver::with_game(Game::from_board(rules, board, 1).unwrap())
    }

    pub fn app(&self) -> &App {
        &self.program.app
    }

    pub fn send(&mut self, input: Input) {
        self.program.app.input(input, self.now);
        self.program.settle();
    }

    pub fn run(&mut self, command: Command) {
        self.send(Input::Command(command));
    }

    pub fn key(&mut self, key: Key) {
        self.send(Input::Key(key.into()));
    }

    pub fn keys(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.key(Key::Char(letter)));
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 10 {
            self.now += Duration::from_millis(10);
            self.program.app.tick(self.now);
        }
    }

    pub fn moves(&self) -> usize {
        self.app().game().move_count()
    }

    pub fn view(&self) -> GameView {
        match self.app().scene().body {
            Body::Game(view) => *view,
            Body::Page(page) => panic!("the {} page is showing", page.title),
        }
    }

    pub fn page(&self) -> Page {
        match self.app().scene().body {
            Body::Page(page) => page,
            Body::Game(_) => panic!("no page is showing"),
        }
    }

    /// Moves the focus to the row that starts with `label`, by keyboard.
    pub fn select(&mut self, label: &str) {
        let row = self.page().rows.iter().position(|row| match row {
            Row::Item { label: text, .. } | Row::Game { title: text, .. } => {
                text.starts_with(label)
            }
            Row::Choice { label: text, .. } => text.starts_with(label),
            _ => false,
        });
        self.key(Key::Home);
        for _ in 0..self.page().rows.len() {
            if Some(self.page().focus) == row {
                return;
            }
            self.key(Key::Tab);
        }
        panic!("no row {label:?} in {:?}", self.page());
    }

    /// Presses Enter on each of the rows in turn.
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.select(label);
            self.key(Key::Enter);
        }
    }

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

    pub fn reply(&mut self, ticket: Ticket, reply: CoachReply) {
        self.program.app.reply(Reply::Coach(ticket, reply));
        self.program.settle();
    }

    /// Answers the coach's last task.
    pub fn coach(&mut self, reply: CoachReply) {
        let (ticket, _) = self.coach_request().unwrap();
        self.reply(ticket, reply);
    }

    pub fn notice(&self) -> String {
        self.app().scene().notice.unwrap_or_default()
    }

    /// The games on disk, with the deleted ones.
    pub fn summaries(&self) -> Vec<Summary> {
        self.memory.home().summaries(&mut Report::default())
    }

    /// The records on disk, under the rules of the game in play.
    pub fn statistics(&self) -> Statistics {
        Statistics::by_rules(&self.summaries())
            .remove(&self.app().game().rules())
            .unwrap_or_default()
    }

    pub fn quit(self) {
        self.program.quit().unwrap();
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.view().dialog
    }

    pub fn buttons(&self) -> Vec<&'static str> {
        self.dialog().unwrap().buttons.iter().map(|button| button.label).collect()
    }

    pub fn panel(&self, label: &str) -> String {
        self.view().panels.into_iter().find(|panel| panel.label == label).unwrap().value
    }

    /// The board as drawn, which must be at rest.
    pub fn drawn_board(&self) -> Board {
        let view = self.view().board;
        view.tiles.iter().fold(Board::empty(view.size), |board, tile| {
            let cell = Cell::new(tile.at[0] as usize, tile.at[1] as usize);
            assert_eq!(
                (tile.scale, tile.at.map(f32::fract), board.get(cell)),
                (1.0, [0.0; 2], None)
            );
            board.with(cell, Some(tile.tile))
        })
    }
}
