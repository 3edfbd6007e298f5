//! Any weights or solution file is refused, or can be used. Header checksums are off here.
#![no_main]

use std::{io::Cursor, sync::Arc};

use game2048_ai::{Coach, Solution, Weights};
use game2048_core::{Board, Cell, FourChance, Tile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let advise = |coach: Coach, board: Board| {
        assert!(coach.with_depth(1).advise(board).best().is_some());
    };
    if let Ok(weights) = Weights::from_bytes(bytes) {
        let board = Board::empty(weights.size())
            .with(Cell::new(0, 0), Tile::from_exponent(16))
            .with(Cell::new(1, 0), Some(Tile::TWO));
        advise(Coach::from_weights(weights), board);
    }
    let board: Board = "2 2 0 0/0 0 0 0".parse().unwrap();
    let file = Cursor::new(bytes.to_vec());
    if let Ok(solution) = Solution::open(file, board.size(), FourChance::default()) {
        advise(Coach::new().with_solution(Arc::new(solution)), board);
    }
});
