//! Any weights or solution file is refused, or can be used. Header checksums are off here.
#![no_main]

use std::{io::Cursor, sync::Arc};

use game2048_ai::{Budget, Coach, Knowledge, Network, Solution};
use game2048_core::{Board, FourChance};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let chance = FourChance::default();
    let advise = |knowledge, board: Board| {
        assert!(Coach::new(chance, knowledge).advise(board, Budget::Depth(1)).best().is_some());
    };
    if let Ok(network) = Network::from_bytes(bytes) {
        advise(Knowledge::Network(Arc::new(network)), "g110000000000000".parse().unwrap());
    }
    let board: Board = "2 2 0 0/0 0 0 0".parse().unwrap();
    if let Ok(solution) = Solution::open(Cursor::new(bytes.to_vec()), board.size(), chance) {
        advise(Knowledge::Solution(Arc::new(solution)), board);
    }
});
