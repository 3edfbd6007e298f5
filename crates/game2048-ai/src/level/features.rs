//! Which weights of a level's small networks a board selects.
//!
//! Like the large network, these read tuples of cells in all eight symmetries. The tuples of four
//! cells tell every tile apart, and see the local tactics. Those of six cells see only how each
//! tile ranks against the largest, so they learn the board's layout at all stages at once. A last
//! group of weights is selected by facts about the whole board, such as how far the game has come.

use game2048_core::{Board4x4, Symmetry};

use crate::network::tile_sum;

/// The weights that a board selects: for each tuple, its index under each symmetry.
pub(crate) type Indices = [[u32; 8]; 8];

/// The exponent of the largest tile that is told apart, 8192. Any larger one is read as this.
pub(crate) const LARGEST: u8 = 13;
const TILES: u32 = LARGEST as u32 + 1;
/// A cell's rank is 4 for the largest tile, 3 for half of it, and so on down to 0 for the rest.
const RANKS: u32 = 5;
/// The way from one big tile to the next is cut into this many steps.
const STEPS: u32 = 32;

/// The rows and the squares. The weights files depend on these cells and their order.
const FOURS: [[usize; 4]; 5] =
    [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6], [5, 6, 9, 10]];
const SIXES: [[usize; 6]; 2] = [[0, 1, 2, 3, 4, 5], [0, 1, 2, 4, 5, 6]];

/// The tables lie end to end, and each has room for the largest kind.
const TABLE_SIZE: u32 = TILES.pow(4);
pub(crate) const WEIGHT_COUNT: usize = 8 * TABLE_SIZE as usize;
/// The number of values that [`stage_of`] has.
pub(crate) const STAGES: usize = (TILES * (STEPS + 1)) as usize;

/// How far a game has come: its largest tile, and the sum of the others as a share of that.
pub(crate) fn stage_of(board: Board4x4) -> usize {
    let largest = board.exponents().into_iter().fold(1, u8::max);
    let others = tile_sum(board).saturating_sub(1 << largest);
    let step = (others.saturating_mul(STEPS.into()) >> largest).min(STEPS.into());
    usize::from(largest.min(LARGEST)) * (STEPS as usize + 1) + step as usize
}

/// The indices of the weights that the afterstate `board` selects.
pub(crate) fn features(board: Board4x4) -> Indices {
    let largest = board.exponents().into_iter().fold(0, u8::max);
    let mut indices = Indices::default();
    for (number, symmetry) in Symmetry::ALL.into_iter().enumerate() {
        let image = board.transformed(symmetry).exponents();
        let tiles = image.map(|exponent| exponent.min(LARGEST));
        let ranks =
            image.map(|exponent| (exponent + RANKS as u8 - 1).saturating_sub(largest.max(5)));
        for (table, tuple) in FOURS.iter().enumerate() {
            indices[table][number] = index_of(tuple.map(|cell| tiles[cell]), TILES);
        }
        for (table, tuple) in SIXES.iter().enumerate() {
            indices[FOURS.len() + table][number] = index_of(tuple.map(|cell| ranks[cell]), RANKS);
        }
    }
    indices[7] = whole_board(board, largest);
    for (table, group) in (0..).zip(&mut indices) {
        *group = group.map(|index| table * TABLE_SIZE + index);
    }
    indices
}

fn index_of<const N: usize>(digits: [u8; N], base: u32) -> u32 {
    digits.into_iter().fold(0, |index, digit| base * index + u32::from(digit))
}

/// Eight facts about the whole board, each as an index into its own eighth of one table.
fn whole_board(board: Board4x4, largest: u8) -> [u32; 8] {
    let cells = board.exponents();
    let stage = stage_of(board) as u32;
    let coarse_stage = stage / 4;
    let size = u32::from(largest.min(LARGEST));
    let empty = board.empty_count() as u32;
    let mut walls = 0;
    let mut kinds = 0u64;
    for (exponent, cell_walls) in cells.into_iter().zip(WALLS) {
        kinds |= 1 << exponent;
        if exponent == largest {
            walls = walls.max(cell_walls);
        }
    }
    let kind_count = (kinds >> 1).count_ones();
    // Large tiles that have a twin could have been merged, and take up room until they are.
    let large_count = cells.iter().filter(|&&exponent| exponent >= 5).count() as u32;
    let twins = large_count - (kinds >> 5).count_ones();
    let facts = [
        stage,
        coarse_stage,
        3 * stage + walls,
        3 * size + walls,
        17 * coarse_stage + empty,
        17 * coarse_stage + kind_count,
        17 * coarse_stage + twins,
        17 * large_count + empty,
    ];
    std::array::from_fn(|fact| fact as u32 * (TABLE_SIZE / 8) + facts[fact])
}

/// How many walls each cell touches.
const WALLS: [u32; 16] = [2, 1, 1, 2, 1, 0, 0, 1, 1, 0, 0, 1, 2, 1, 1, 2];
