//! Summaries of the whole board, which tell the network what no six cells can.
//!
//! How safe a board is depends much on how many different tiles it must hold before its next large
//! merge. That shows in the sum of the tiles and in which values are present, wherever they lie.

use game2048_core::Board4x4;

const TABLE_SIZE: u32 = 1 << 16;
pub(super) const WEIGHT_COUNT: u32 = 8 * TABLE_SIZE;

/// The index of each summary's weight, in tables that start at `first`. Tiles count as large from
/// the exponent `wall`, which is at most 9.
#[inline(always)]
pub(super) fn indices(board: Board4x4, wall: u8, first: u32) -> [u32; 8] {
    // A 2 is the lowest bit of `sum` and of `present`.
    let mut sum = 0;
    let mut present = 0;
    let mut tiles = 0;
    let mut large_tiles = 0;
    for exponent in board.exponents() {
        let bit = (1u32 << exponent.min(15)) >> 1;
        sum += bit;
        present |= bit;
        tiles += u32::from(exponent > 0);
        large_tiles += u32::from(exponent >= wall);
    }
    let sum = sum.min((1 << 15) - 1);
    // Each count has four bits. An afterstate has an empty cell, so no count is lost.
    let tiles = tiles.min(15);
    let large_tiles = large_tiles.min(15);
    let duplicates = tiles.saturating_sub(present.count_ones());

    let small_bits = wall - 1;
    let small_sum = sum % (1 << small_bits);
    let small_present = present % (1 << small_bits);
    let large_present = present >> small_bits;
    // The large tiles that would be left if every possible merge were made.
    let fewest_large = (sum >> small_bits).count_ones();

    let mut summaries = [
        sum >> 1,
        present,
        (sum >> 5) << 4 | tiles,
        large_present << 4 | tiles,
        fewest_large << 12 | small_sum << 4 | tiles,
        fewest_large << 12 | small_present << 4 | (sum % 16),
        large_tiles << 12 | small_present << 4 | tiles,
        large_tiles << 12 | small_sum << 4 | duplicates,
    ];
    for (table, index) in (0..).zip(&mut summaries) {
        *index += first + table * TABLE_SIZE;
    }
    summaries
}
