//! The app in a test's hands: keys and time in, scenes out.

use std::time::Duration;

use game2048_ai::{Coach, needs_solution};
use game2048_app::{
    App, CoachReply, CoachTask, Command, Effect, Frontend, Hint, Input, Key, Reply, Ticket,
    scene::{Body, Button, Focus, GameView, Page, Part, Row, Sheet},
};
use game2048_core::{Board, Cell, Game, Rules, Tile};
use game2048_profile::{GameId, Origin, Report, SavedGame, Statistics, Summary, Wanted};

use crate::{LEAP_DAY, Memory, Program};

/// A program whose storage answers at once, and whose coach is the test.
pub struct Driver {
    /// What is driven.
    pub program: Program,
    /// Its files.
    pub memory: Memory,
    /// The time since its start.
    pub now: Duration,
}

/// The built-in coach's, in a home that holds no solution.
pub fn hint(board: Board) -> Hint {
    Hint { advice: Coach::new().advise(board), can_be_solved: needs_solution(board.size()) }
}

impl Driver {
    /// Starts in `memory`, where `game` is played unless another is resumed.
    pub fn start(memory: &Memory, wanted: Wanted, origin: Origin, game: Game) -> Driver {
        Driver::start_as(Frontend::Window, memory, wanted, origin, game)
    }

    /// The same, for any frontend.
    pub fn start_as(
        frontend: Frontend,
        memory: &Memory,
        wanted: Wanted,
        origin: Origin,
        game: Game,
    ) -> Driver {
        // The files there tell this start from the earlier ones.
        let id = GameId(1 + memory.home().storage().names_in("home/games".as_ref()).len() as u64);
        let program =
            Program::start_as(frontend, memory, wanted, SavedGame::new(id, origin, game), LEAP_DAY);
        let mut driver = Driver { program, memory: memory.clone(), now: Duration::ZERO };
        driver.program.settle();
        driver
    }

    /// The same, with the classic game of seed 1.
    pub fn in_home(memory: &Memory, wanted: Wanted) -> Driver {
        Driver::start(memory, wanted, Origin::Dealt, Game::new(Rules::default(), 1))
    }

    /// Starts `game` in an empty home.
    pub fn with_game(game: Game) -> Driver {
        Driver::start(&Memory::default(), Wanted::New, Origin::Dealt, game)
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

    /// The app.
    pub fn app(&self) -> &App {
        &self.program.app
    }

    /// Gives it input, and lets the storage do its work.
    pub fn send(&mut self, input: Input) {
        self.program.app.input(input, self.now);
        self.program.settle();
    }

    /// As a click would.
    pub fn run(&mut self, command: Command) {
        self.send(Input::Command(command));
    }

    /// As a terminal would.
    pub fn key(&mut self, key: Key) {
        self.send(Input::Key(key.into()));
    }

    /// One after another, at one instant.
    pub fn keys(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.key(Key::Char(letter)));
    }

    /// Lets time pass, with a tick every 10 ms.
    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 10 {
            self.now += Duration::from_millis(10);
            self.program.app.tick(self.now);
        }
    }

    /// Those of the game in play.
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
            _ => panic!("{label:?} is no row"),
        }
    }

    /// That of the first row or button whose label starts with `label`.
    #[track_caller]
    fn place_of(&self, label: &str) -> Focus {
        let body = self.app().scene().body;
        let mut parts = body.focusable_parts().iter().enumerate();
        let found = parts.find_map(|(part, content)| {
            let item = match content {
                Part::Group(group) => {
                    group.rows.iter().position(|row| row.label.starts_with(label))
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

    /// Those since the last call, but for the storage's.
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

    /// Answers the coach's last task, a hint or a review, as the built-in coach does.
    pub fn think(&mut self) {
        let (ticket, task) = self.coach_request().unwrap();
        let reply = match task {
            Some(CoachTask::Hint(board, _)) => CoachReply::Hint(hint(board)),
            Some(CoachTask::Review(game)) => CoachReply::Review(Coach::new().review(&game)),
            other => panic!("the coach was told {other:?}"),
        };
        self.reply(ticket, reply);
    }

    /// Empty if there is none.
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

    /// The same, and gives its files for the next start.
    pub fn quit_to_home(self) -> Memory {
        self.program.quit().unwrap();
        self.memory
    }

    /// The sheet of a win or of the end, if one is open.
    pub fn outcome(&self) -> Option<Sheet> {
        self.view().sheet.filter(|_| self.view().toolbar.is_empty())
    }

    /// The labels of the toolbar, or of the sheet that has taken its place.
    pub fn buttons(&self) -> Vec<String> {
        let buttons: Vec<Button> = match self.outcome().and_then(|mut sheet| sheet.parts.pop()) {
            Some(Part::Buttons(buttons)) => buttons,
            _ => self.view().toolbar,
        };
        buttons.into_iter().map(|button| button.label).collect()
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
