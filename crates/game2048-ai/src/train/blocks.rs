//! Random 4×4 boards whose large tiles form a block, for training to start from.
//!
//! Left to itself, the network lays its large tiles in a snake, and never learns the formations
//! that experts use.

use game2048_core::{Board4x4, RandomSource, SeededRng};

use crate::network::Arena;

/// Orders in which experts fill a block, from the largest tile down. The cells are numbered in
/// reading order.
const ORDERS: [[usize; 8]; 5] = [
    [0, 4, 1, 5, 2, 6, 3, 7],
    [0, 4, 1, 5, 2, 6, 8, 9],
    [0, 1, 4, 5, 2, 6, 8, 9],
    [0, 1, 2, 4, 5, 6, 8, 9],
    [0, 1, 2, 6, 5, 4, 8, 9],
];
/// The exponents of the tiles that a block is made of: 128 to 16384.
const LARGE_TILES: [u8; 8] = [14, 13, 12, 11, 10, 9, 8, 7];
const MOST_LEFT_OUT: usize = 4;
const MOST_EMPTY_CELLS: usize = 4;

/// A block of four to eight different tiles. New tiles fill most of the other cells, so that the
/// first move need not break the block up.
pub(super) fn random_block(rng: &mut SeededRng) -> Board4x4 {
    let mut below = |limit: usize| rng.next_u32() as usize % limit;
    let mut tiles = LARGE_TILES.to_vec();
    for _ in 0..below(MOST_LEFT_OUT + 1) {
        tiles.remove(below(tiles.len()));
    }
    let mut cells = [0; 16];
    for (cell, exponent) in ORDERS[below(ORDERS.len())].into_iter().zip(tiles) {
        cells[cell] = exponent;
    }
    let empty_cells = below(MOST_EMPTY_CELLS + 1);
    let mut board = Board4x4::from_exponents(cells).expect("the exponents are those of tiles");
    while board.empty_count() > empty_cells {
        board = Arena::FourByFour.with_new_tile(board, rng);
    }
    board
}
