//! Strategies shared by the property tests.
#![allow(dead_code, reason = "each test file uses a part")]

use game2048_core::{Board, Direction, FourChance, Game, Rules, Size, Tile};
use proptest::{prelude::*, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn sizes() -> impl Strategy<Value = Size> {
    (2..=8usize, 2..=8usize).prop_map(|(columns, rows)| Size::new(columns, rows).unwrap())
}

pub fn directions() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

/// Sparse to full boards, with tiles from a narrow band so that merges are common.
pub fn boards_of(size: Size) -> impl Strategy<Value = Board> {
    let lowest = prop_oneof![Just(1u8), Just(24u8), Just(50u8), 1..=50u8];
    let cells = prop::collection::vec((0..4u8, 0..12u8), size.cell_count());
    (lowest, 1..12u8, 0..4u8, cells).prop_map(move |(lowest, band, gaps, cells)| {
        size.cells().zip(cells).fold(Board::empty(size), |board, (cell, (roll, step))| {
            let tile = Tile::from_exponent((lowest + step % band).min(52));
            board.with(cell, tile.filter(|_| roll >= gaps))
        })
    })
}

pub fn boards() -> impl Strategy<Value = Board> {
    sizes().prop_flat_map(boards_of)
}

pub fn games() -> impl Strategy<Value = Game> {
    let moves = prop::collection::vec(directions(), 0..900);
    (sizes(), 0..=100u8, any::<u64>(), moves).prop_map(|(size, percent, seed, moves)| {
        let rules = Rules::new(size).with_four_chance(FourChance::from_percent(percent).unwrap());
        let mut game = Game::new(rules, seed);
        for direction in moves {
            game.play(direction);
        }
        game
    })
}
