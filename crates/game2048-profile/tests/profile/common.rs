//! What the tests of imports share.

use std::path::Path;

use game2048_core::{Board, Direction, Game, Rules, Size, Tile};
use game2048_profile::import;
use proptest::{prelude::*, test_runner::RngSeed};

/// The whole game in a file named `file`, or the message that refuses it.
pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Game, String> {
    import::parse(Path::new("file"), bytes.as_ref(), 1)
        .map_err(game2048_profile::Problem::from)
        .and_then(import::Imported::whole)
        .map_err(|problem| problem.to_string())
}

/// The last board, the score and the number of moves.
pub fn outcome(game: &Game) -> (String, u64, usize) {
    (game.board().to_string(), game.score(), game.move_count())
}

/// Reads a file that another project made. Such files may not be copied into this repository, so
/// they are looked for in the folder that `GAME2048_SAMPLES` names.
pub fn sample(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("GAME2048_SAMPLES").expect("GAME2048_SAMPLES is not set");
    let path = Path::new(&folder).join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn sizes() -> impl Strategy<Value = Size> {
    (2..=8usize, 2..=8usize).prop_map(|(columns, rows)| Size::new(columns, rows).unwrap())
}

pub fn square_sizes() -> impl Strategy<Value = Size> {
    (2..=8usize).prop_map(|side| Size::new(side, side).unwrap())
}

/// From one tile to a full board, of small tiles or of any.
pub fn boards_of(size: Size) -> impl Strategy<Value = Board> {
    let cells = prop::collection::vec((0..10u8, 0..52u8), size.cell_count());
    let largest = prop::sample::select(vec![3, 13, 52]);
    (0..10u8, largest, cells)
        .prop_map(move |(gaps, largest, cells)| {
            size.cells().zip(cells).fold(Board::empty(size), |board, (cell, (roll, step))| {
                board.with(cell, Tile::from_exponent(1 + step % largest).filter(|_| roll >= gaps))
            })
        })
        .prop_filter("a game needs a tile", |board| board.largest_tile().is_some())
}

pub fn directions(most: usize) -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..most)
}

pub fn played(mut game: Game, moves: Vec<Direction>) -> Game {
    moves.into_iter().for_each(|direction| _ = game.play(direction));
    game
}

pub fn games(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = Game> {
    (sizes, any::<u64>(), directions(120))
        .prop_map(|(size, seed, moves)| played(Game::new(Rules::new(size), seed), moves))
}
