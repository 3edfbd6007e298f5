//! A new tile on a small board, without leaving the vector that it is in.
//!
//! Each move of a game waits for its new tile, so this code aims at the shortest chain of dependent
//! steps, not at the fewest steps.

use fearless_simd::{prelude::*, u8x16, u64x2};

use super::ops;
use crate::FourChance;

/// Adds the tile that [`Board::with_draw`](crate::Board::with_draw) would. `inside` is 1 in the
/// board's cells, and 0 in the others.
#[inline(always)]
pub(super) fn add<S: Simd>(
    cells: u8x16<S>,
    inside: u8x16<S>,
    draw: u32,
    chance: FourChance,
) -> u8x16<S> {
    // 1 in each empty cell, and 0 in the others.
    let empty = inside.saturating_sub(cells);

    // As in `split_draw`, the high half of the product picks the cell. The tile is a 4 if the low
    // half is under the threshold: that is, if subtracting it borrows from the high half.
    let halves = ops::sum_halves(empty);
    let product = ((halves + halves.reverse()) & 0xffff_ffff) * u64::from(draw);
    let index = high_half(product);
    let index_if_two = high_half(product - chance.threshold());

    // Number the empty cells from 0. The others get 255, which no index is.
    let mut counts = empty;
    counts += counts.shift_elements_right::<1>(0);
    counts += counts.shift_elements_right::<2>(0);
    counts += counts.shift_elements_right::<4>(0);
    let numbers = ((counts - 1) + counts.shift_elements_right::<8>(0)) | (empty - 1);

    // A mask is -1, so subtracting one makes a 2, and another makes that a 4.
    let is_chosen = numbers.simd_eq(index);
    let is_four = is_chosen & numbers.simd_ne(index_if_two);
    cells - is_chosen.to_vector().cast_unsigned() - is_four.to_vector().cast_unsigned()
}

/// Copies bits 32 to 39 of the first number into every byte.
#[inline(always)]
fn high_half<S: Simd>(numbers: u64x2<S>) -> u8x16<S> {
    numbers.to_bytes().swizzle_dyn_within_blocks([4; 16])
}
