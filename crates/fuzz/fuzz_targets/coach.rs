//! Any weights or solution file is refused, or can be used. Header checksums are off here.
#![no_main]

use std::{io::Cursor, sync::Arc};

use game2048_ai::{Coach, Solution, Weights};
use game2048_core::{Board, FourChance};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let advise = |coach: Coach, board: Board| {
        assert!(coach.with_depth(1).advise(board).best().is_some());
    };
    if let Ok(weights) = Weights::from_bytes(bytes) {
        advise(Coach::new().with_weights(weights), "g110000000000000".parse().unwrap());
    }
    let board: Board = "2 2 0 0/0 0 0 0".parse().unwrap();
    let file = Cursor::new(bytes.to_vec());
    if let Ok(solution) = Solution::open(file, board.size(), FourChance::default()) {
        advise(Coach::new().with_solution(Arc::new(solution)), board);
    }
});
