//! Strategies shared by the property tests.

use game2048_core::{Board, Board4x4, Direction, FourChance, Game, Rules, Size, Tile};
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

pub fn boards_4x4() -> impl Strategy<Value = Board4x4> {
    boards_of(Size::CLASSIC).prop_map(|board| board.try_into().unwrap())
}

/// The sizes that fit in 4×4.
pub fn small_sizes() -> impl Strategy<Value = Size> {
    (2..=4usize, 2..=4usize).prop_map(|(columns, rows)| Size::new(columns, rows).unwrap())
}

/// Some boards that all have the same small size.
pub fn small_boards(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Board>> {
    small_sizes().prop_flat_map(move |size| prop::collection::vec(boards_of(size), count.clone()))
}

/// 4×4 and the smaller boards have routines of their own, so each gets a third of the cases.
pub fn sizes_mostly_small() -> impl Strategy<Value = Size> {
    prop_oneof![Just(Size::CLASSIC), small_sizes(), sizes()]
}

pub fn boards_mostly_small() -> impl Strategy<Value = Board> {
    sizes_mostly_small().prop_flat_map(boards_of)
}

pub fn chances() -> impl Strategy<Value = FourChance> {
    prop_oneof![Just(0), Just(1000), Just(10_000), 0..=10_000u16]
        .prop_map(|hundredths| FourChance::from_hundredths(hundredths).unwrap())
}

pub fn draws() -> impl Strategy<Value = u32> {
    prop_oneof![1 => Just(0), 1 => Just(u32::MAX), 8 => any::<u32>()]
}

pub fn games() -> impl Strategy<Value = Game> {
    let moves = prop::collection::vec(directions(), 0..900);
    (sizes_mostly_small(), chances(), any::<u64>(), moves).prop_map(
        |(size, chance, seed, moves)| {
            let rules = Rules::new(size).with_four_chance(chance);
            let mut game = Game::new(rules, seed);
            for direction in moves {
                game.play(direction);
            }
            game
        },
    )
}
