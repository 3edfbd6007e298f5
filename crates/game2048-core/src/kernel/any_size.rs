//! The slide routine for every size and direction.
//!
//! A vector holds the same cell of up to eight lines, so that all lines slide at once. The board is
//! turned so that tiles slide towards vector 0, and turned back afterwards.

use fearless_simd::{mask8x16, prelude::*, u8x16, u16x8, u32x4, u64x2};

use crate::{
    Direction, Slide, Tile,
    board::{LargeBoard, Words},
};

/// Slides lines of `N` cells, which are rows if `ACROSS`, and otherwise columns.
#[inline(always)]
pub(super) fn slide<S: Simd, const N: usize, const ACROSS: bool>(
    simd: S,
    board: &LargeBoard,
    direction: Direction,
) -> Slide {
    // `place` is `index` for up and left, and `N - 1 - index` for down and right. It is arithmetic
    // because a branch would be mispredicted, and `% 8` spares a bounds check.
    let backwards = 0usize.wrapping_sub(direction as usize & 1);
    let place = |index: usize| (index ^ backwards).wrapping_add(N & backwards) % 8;

    // A word is a row, which is the same cell of every column. To slide rows, transpose first.
    let turned = if ACROSS { &transposed(simd, &board.words) } else { &board.words };
    let mut before = [u8x16::splat(simd, 0); N];
    for (index, cell) in before.iter_mut().enumerate() {
        *cell = vector(simd, turned[place(index)]);
    }
    let (after, mut merged) = slide_lines(before);
    let mut words = [0; 8];
    let mut changes = u8x16::splat(simd, 0);
    for index in 0..N {
        words[place(index)] = word(after[index]);
        changes |= before[index] ^ after[index];
    }

    // Merges are counted a few at a time, so that the loop nearly always runs once.
    let mut points = 0;
    loop {
        for _ in 0..3 {
            let bit = merged.trailing_zeros() as usize % 64;
            // 2 to the exponent of the tile that this bit marks, or 0 once the bits have run out.
            points += u64::from(merged != 0) << (words[place(bit / 8)] >> (bit % 8 * 8) & 63);
            merged &= merged.wrapping_sub(1);
        }
        if merged == 0 {
            let board = LargeBoard {
                words: if ACROSS { transposed(simd, &words) } else { words },
                size: board.size,
            };
            return Slide { board: board.into(), points, moved: word(changes) != 0 };
        }
    }
}

/// Loads eight cells into the low lanes. The high lanes are empty lines, in which nothing happens.
#[inline(always)]
fn vector<S: Simd>(simd: S, word: u64) -> u8x16<S> {
    u64x2::load_array(simd, [word, 0]).bitcast()
}

#[inline(always)]
fn word<S: Simd>(vector: u8x16<S>) -> u64 {
    vector.bitcast::<u64x2<S>>()[0]
}

/// Slides all lines. Returns their cells, and a bit at `8 * index + line` for each tile that a
/// merge made.
#[inline(always)]
fn slide_lines<S: Simd, const N: usize>(mut cells: [u8x16<S>; N]) -> ([u8x16<S>; N], u64) {
    // Close the gaps from the far end, so that the tiles beyond each gap are packed already.
    for index in (0..N - 1).rev() {
        let gaps = cells[index].simd_eq(0);
        close_up(&mut cells, index, gaps);
    }
    // Merge from the wall. Closing up at once removes the spent tile, so none merges twice.
    let mut merged = 0;
    for index in 0..N - 1 {
        let cell = cells[index];
        let merging = cell.simd_eq(cells[index + 1])
            & !(cell.simd_eq(0) | cell.simd_eq(Tile::MAX.exponent()));
        // A mask is -1, so subtracting it raises the exponent.
        cells[index] -= merging.to_vector().cast_unsigned();
        close_up(&mut cells, index + 1, merging);
        merged |= merging.to_bitmask() << (8 * index);
    }
    (cells, merged)
}

/// In the marked `lines`, removes the cell at `from` and moves the later ones up.
#[inline(always)]
fn close_up<S: Simd, const N: usize>(cells: &mut [u8x16<S>; N], from: usize, lines: mask8x16<S>) {
    for index in from..N - 1 {
        cells[index] = lines.select(cells[index + 1], cells[index]);
    }
    cells[N - 1] &= !lines.to_vector().cast_unsigned();
}

/// Swaps rows and columns, by interleaving bytes, then pairs, then fours.
#[inline(always)]
pub(super) fn transposed<S: Simd>(simd: S, words: &Words) -> Words {
    let mut pairs = [u16x8::splat(simd, 0); 4];
    for (pair, rows) in pairs.iter_mut().zip(words.as_chunks::<2>().0) {
        *pair = vector(simd, rows[0]).zip_low(vector(simd, rows[1])).bitcast();
    }
    let top = pairs[0].interleave(pairs[1]);
    let bottom = pairs[2].interleave(pairs[3]);
    let left = top.0.bitcast::<u32x4<S>>().interleave(bottom.0.bitcast::<u32x4<S>>());
    let right = top.1.bitcast::<u32x4<S>>().interleave(bottom.1.bitcast::<u32x4<S>>());
    let mut result = [0; 8];
    for (words, columns) in
        result.as_chunks_mut::<2>().0.iter_mut().zip(&[left.0, left.1, right.0, right.1])
    {
        *words = columns.bitcast::<u64x2<S>>().to_array();
    }
    result
}
