//! Expectimax: the player takes the best move, and chance is averaged.

use std::hash::Hash;

use foldhash::HashMap;
use game2048_core::{Direction, FourChance, Kernel, Tile};

/// The most entries in the transposition table, which keeps it to about 100 MB.
const MAX_TRANSPOSITIONS: usize = 1 << 19;

/// What the search needs to know: how to play on a kind of board, and how to value one.
pub(crate) trait Evaluator {
    type Board: Copy + Eq + Hash;

    /// Each move's afterstate and reward; `None` for a blocked move.
    fn moves(&self, kernel: Kernel, board: Self::Board) -> [Option<(Self::Board, f64)>; 4];

    /// A mask with one bit for each empty cell.
    fn empty_cells(&self, board: Self::Board) -> u64;

    /// Puts `tile` on the cell that has `bit` in the mask of [`Evaluator::empty_cells`].
    fn with_tile(&self, board: Self::Board, bit: u32, tile: Tile) -> Self::Board;

    /// The value of an afterstate. A lost game is worth 0.
    fn value(&self, board: Self::Board) -> f64;
}

struct Search<'a, E: Evaluator> {
    evaluator: &'a E,
    kernel: Kernel,
    /// The probability that a new tile is a 4.
    four_probability: f64,
    /// The transposition table: the value of each afterstate, by the depth that it was searched to.
    transpositions: HashMap<(E::Board, u8), f64>,
}

/// The value of each of `board`'s moves. Depth 1 values each result directly; each further step
/// looks through a spawn and a move.
pub(crate) fn values<E: Evaluator>(
    evaluator: &E,
    board: E::Board,
    chance: FourChance,
    depth: u8,
) -> [Option<f64>; 4] {
    let kernel = Kernel::best();
    let four_probability = chance.probability();
    let mut search =
        Search { evaluator, kernel, four_probability, transpositions: HashMap::default() };
    kernel.run(
        #[inline(always)]
        |_| search.moves(board, depth),
    )
}

/// The move with the highest of `values`, and the first of them in a tie; `None` if all are
/// blocked.
pub(crate) fn best(values: [Option<f64>; 4]) -> Option<Direction> {
    let best = legal(values).reduce(|best, other| if other.1 > best.1 { other } else { best });
    best.map(|(direction, _)| direction)
}

/// The moves that are not blocked, each with its value.
pub(crate) fn legal(values: [Option<f64>; 4]) -> impl Iterator<Item = (Direction, f64)> {
    let moves = Direction::ALL.into_iter().zip(values);
    moves.filter_map(|(direction, value)| Some((direction, value?)))
}

impl<E: Evaluator> Search<'_, E> {
    #[inline(always)]
    fn moves(&mut self, board: E::Board, depth: u8) -> [Option<f64>; 4] {
        let mut values = [None; 4];
        for (value, slide) in values.iter_mut().zip(&self.evaluator.moves(self.kernel, board)) {
            if let Some((after, reward)) = *slide {
                let rest = match depth {
                    ..=1 => self.evaluator.value(after),
                    _ => self.expected(after, depth - 1),
                };
                *value = Some(reward + rest);
            }
        }
        values
    }

    /// The value of the afterstate `board`: the mean, over every spawn, of the best move's value.
    fn expected(&mut self, board: E::Board, depth: u8) -> f64 {
        if let Some(&value) = self.transpositions.get(&(board, depth)) {
            return value;
        }
        let mut cells = self.evaluator.empty_cells(board);
        let count = f64::from(cells.count_ones());
        let mut sum = 0.0;
        // A recursive function cannot be inlined, so each level must enable the vector
        // instructions.
        self.kernel.run(
            #[inline(always)]
            |_| {
                while cells != 0 {
                    for (tile, share) in [
                        (Tile::TWO, 1.0 - self.four_probability),
                        (Tile::FOUR, self.four_probability),
                    ] {
                        if share > 0.0 {
                            let spawned =
                                self.evaluator.with_tile(board, cells.trailing_zeros(), tile);
                            let values = self.moves(spawned, depth);
                            let best = values
                                .iter()
                                .fold(0.0, |best, value| value.unwrap_or(0.0).max(best));
                            sum += share * best;
                        }
                    }
                    cells &= cells - 1;
                }
            },
        );
        if self.transpositions.len() < MAX_TRANSPOSITIONS {
            self.transpositions.insert((board, depth), sum / count);
        }
        sum / count
    }
}
