use std::time::{Duration, Instant};

use game2048_app::{
    App, DiskRequest, Effect, Input, Key, Medium, Preferences,
    scene::{Body, Dialog, Page, Row, Table},
};
use game2048_core::{Board, Cell, Game, Rules, SeededRng, Tile};
use game2048_store::{GameId, Origin, SavedGame, Started, State};

pub struct Driver {
    pub app: App,
    pub now: Instant,
}

impl Driver {
    pub fn with_game(game: Game) -> Driver {
        let now = Instant::now();
        let game = SavedGame::new(GameId(1), Origin::Dealt, game);
        let started = Started { game, replaced: None, state: State::default() };
        Driver {
            app: App::new(started, Preferences::default(), Medium::Window, SeededRng::new(0), now),
            now,
        }
    }

    pub fn new() -> Driver {
        Driver::with_game(Game::new(Rules::default(), 1))
    }

    pub fn with_board(board: &str, target: u64) -> Driver {
        let board: Board = board.parse().unwrap();
        let rules = Rules::new(board.size()).with_target(Tile::new(target).unwrap());
        Driver::with_game(Game::from_board(rules, board, 1).unwrap())
    }

    pub fn send(&mut self, input: Input) {
        self.app.input(input, self.now);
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
            self.app.tick(self.now);
        }
    }

    pub fn moves(&self) -> usize {
        self.app.game().move_count()
    }

    pub fn table(&self) -> Table {
        match self.app.scene().body {
            Body::Table(table) => *table,
            Body::Page(page) => panic!("the {} page is showing", page.title),
        }
    }

    pub fn page(&self) -> Page {
        match self.app.scene().body {
            Body::Page(page) => page,
            Body::Table(_) => panic!("no page is showing"),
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

    pub fn disk_requests(&mut self) -> Vec<DiskRequest> {
        let request =
            |effect| if let Effect::Disk(request) = effect { Some(request) } else { None };
        self.app.take_effects().into_iter().filter_map(request).collect()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.table().dialog
    }

    pub fn buttons(&self) -> Vec<&'static str> {
        self.dialog().unwrap().buttons.iter().map(|button| button.label).collect()
    }

    pub fn panel(&self, label: &str) -> String {
        self.table().panels.into_iter().find(|panel| panel.label == label).unwrap().value
    }

    /// The board as drawn, which must be at rest.
    pub fn drawn_board(&self) -> Board {
        let view = self.table().board;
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
