//! The games that the gallery shows.

use std::time::Duration;

use game2048_app::{Command, Input, Key, Platform, ScreenName};
use game2048_core::{Board, Cell, Direction, Game, Rules, Size, Tile};
use game2048_profile::{Origin, SavedGame, StartWith, Timestamp};

use crate::{A_DAY, Driver, LEAP_DAY, Memory, Program};

/// The seed that [`won_moves`] are for.
pub const WON_SEED: u64 = 3;
const A_MOVE: Duration = Duration::from_millis(700);
/// The day after the [`history`].
pub const TODAY: Timestamp = Timestamp(LEAP_DAY.0 + 14 * A_DAY);

/// The moves of a game whose last one makes 2048.
pub fn won_moves() -> Vec<Direction> {
    let keys = include_str!("won-game.txt").chars();
    keys.filter_map(|key| Some(Direction::ALL["wsad".find(key)?])).collect()
}

/// Plays `moves` at a steady pace.
pub fn play(driver: &mut Driver, moves: impl IntoIterator<Item = Direction>) {
    for direction in moves {
        driver.now += A_MOVE;
        driver.program.app.input(Input::Key(Key::Arrow(direction).into()), driver.now);
    }
    driver.program.settle();
}

/// Plays carelessly until no move is left.
pub fn play_to_the_end(driver: &mut Driver) {
    let mut game = driver.app().game().without_past();
    let carelessly = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let next = || carelessly.into_iter().find(|&direction| game.play(direction).is_some());
    play(driver, std::iter::from_fn(next));
}

/// Starts `game` as a new one. The gallery's games share one seed, so the start's survey is dropped:
/// it would find that each has given the next one's tiles away.
pub fn start(platform: Platform, memory: &Memory, game: Game) -> Driver {
    let fresh = SavedGame::new(Driver::next_id(memory), Origin::Dealt, game);
    let mut program = Program::start_as(platform, memory, StartWith::New, fresh, LEAP_DAY);
    program.collect_effects();
    program.tasks.clear();
    Driver::of(program, memory)
}

/// The home of a player who has improved over two weeks.
pub fn history(platform: Platform) -> Memory {
    const PERCENTS: [usize; 14] = [8, 17, 11, 25, 14, 34, 43, 28, 56, 45, 68, 52, 90, 76];
    let memory = Memory::default();
    let finish = |game: Game, opening: &[Direction], day: usize| {
        let mut driver = start(platform, &memory, game);
        driver.program.date = Timestamp(LEAP_DAY.0 + day as u64 * A_DAY);
        play(&mut driver, opening.iter().copied());
        play_to_the_end(&mut driver);
        if day % 3 == 1 {
            driver.run(Command::Open(ScreenName::Review));
            driver.think();
        }
        // The next game has the same seed, and would count as assisted if it followed this one.
        driver.run(Command::NewGame);
        driver.quit();
    };
    for size in ["3", "5"] {
        finish(Game::new(Rules::new(size.parse().unwrap()), 1), &[], 0);
    }
    let moves = won_moves();
    for (day, percent) in PERCENTS.into_iter().enumerate() {
        let opening = &moves[..moves.len() * percent / 100];
        finish(Game::new(Rules::default(), WON_SEED), opening, day);
    }
    memory
}

/// A game in which Left makes the tile with exponent `goal` at the top left.
/// One cell is empty, and nothing else merges.
fn staged(size: &str, goal: u8, exponent_at: impl Fn(Cell) -> u8) -> Game {
    let size: Size = size.parse().unwrap();
    let last = Cell::new(size.columns() - 1, size.rows() - 1);
    let tile = |cell: Cell| match cell {
        Cell { row: 0, column: 0 | 1 } => Tile::from_exponent(goal - 1),
        _ => Tile::from_exponent(exponent_at(cell)).filter(|_| cell != last),
    };
    let board = size.cells().fold(Board::empty(size), |board, cell| board.with(cell, tile(cell)));
    let rules = Rules::new(size).with_target(Tile::from_exponent(goal).unwrap());
    Game::from_board(rules, board, 1).unwrap()
}

pub fn nearly_won(size: &str, goal: u8) -> Game {
    staged(size, goal, |cell| 1 + (cell.column + 4 * cell.row) as u8 % (goal - 2))
}

/// A game that Left wins, with tiles of every size up to the largest that there is.
pub fn crowded(size: &str, goal: u8) -> Game {
    let largest = Tile::MAX.exponent();
    staged(size, goal, |cell| 1 + (cell.column + 7 * cell.row) as u8 % largest)
}
