//! Expectimax: the player takes the best move, and chance is averaged.

use std::hash::Hash;

use foldhash::HashMap;
use game2048_core::{FourChance, Kernel, Size, Tile};

/// Keeps the transposition table to about 100 MB at worst.
const MOST_REMEMBERED: usize = 1 << 19;

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// 1 values each move's result directly; each further step looks through a spawn and a move.
    Depth(u8),
}

/// Where a search stops.
#[derive(Clone, Copy)]
pub(crate) enum Limit<'a> {
    Depth(u8),
    /// It deepens until this says that time is up.
    Until(&'a dyn Fn() -> bool),
}

/// A depth that would take minutes for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the depth on {0} may be 1 to {most}: each step multiplies the work", most = deepest(*.0))]
pub struct TooDeep(Size);

/// Larger boards have more empty cells, so each step multiplies the work by more.
fn deepest(size: Size) -> u8 {
    match size.cell_count() {
        ..=16 => 6,
        17..=36 => 4,
        _ => 3,
    }
}

impl Budget {
    /// `depth`, or else one that takes under a millisecond a move.
    ///
    /// # Errors
    /// If `depth` is 0, or too deep for `size`.
    pub fn depth(size: Size, depth: Option<u8>) -> Result<Budget, TooDeep> {
        match depth {
            None => Ok(Budget::usual(size)),
            Some(depth) if (1..=deepest(size)).contains(&depth) => Ok(Budget::Depth(depth)),
            Some(_) => Err(TooDeep(size)),
        }
    }

    /// The default depth on `size`.
    pub fn usual(size: Size) -> Budget {
        Budget::Depth(if size.cell_count() <= 16 { 3 } else { 2 })
    }
}

/// A kind of board, and a guess at what one is worth.
pub(crate) trait Model {
    type Board: Copy + Eq + Hash;

    /// Each move's result and reward; `None` if it is blocked.
    fn moves(&self, kernel: Kernel, board: Self::Board) -> [Option<(Self::Board, f64)>; 4];

    /// A bit for each empty cell.
    fn empty_cells(&self, board: Self::Board) -> u64;

    /// `board` with `tile` on the cell that has `bit` in [`Model::empty_cells`].
    fn with_tile(&self, board: Self::Board, bit: u32, tile: Tile) -> Self::Board;

    /// The worth of a board just after a slide. A lost game is worth 0.
    fn value(&self, board: Self::Board) -> f64;
}

struct Search<'a, M: Model> {
    model: &'a M,
    kernel: Kernel,
    /// The probability that a new tile is a 4.
    four: f64,
    /// Boards after a slide, by the depth that they were searched to.
    remembered: HashMap<(M::Board, u8), f64>,
    is_time_up: Option<&'a dyn Fn() -> bool>,
}

/// The value of each of `board`'s moves.
pub(crate) fn values<M: Model>(
    model: &M,
    board: M::Board,
    size: Size,
    chance: FourChance,
    limit: Limit,
) -> [Option<f64>; 4] {
    let kernel = Kernel::best();
    let four = chance.probability();
    let mut search =
        Search { model, kernel, four, remembered: HashMap::default(), is_time_up: None };
    let depths = match limit {
        Limit::Depth(depth) => depth..=depth,
        Limit::Until(is_time_up) => {
            // Depth 1 looks at no spawn and so never asks: there is always an answer.
            search.is_time_up = Some(is_time_up);
            1..=deepest(size)
        }
    };
    let mut values = [None; 4];
    for depth in depths {
        let Some(deeper) = kernel.run(
            #[inline(always)]
            |_| search.moves(board, depth),
        ) else {
            break;
        };
        values = deeper;
    }
    values
}

impl<M: Model> Search<'_, M> {
    /// `None` if time ran out.
    #[inline(always)]
    fn moves(&mut self, board: M::Board, depth: u8) -> Option<[Option<f64>; 4]> {
        let mut values = [None; 4];
        for (value, slide) in values.iter_mut().zip(&self.model.moves(self.kernel, board)) {
            if let Some((after, reward)) = *slide {
                let rest = if depth <= 1 {
                    self.model.value(after)
                } else {
                    self.expected(after, depth - 1)?
                };
                *value = Some(reward + rest);
            }
        }
        Some(values)
    }

    /// The mean, over every spawn on `board`, of the best move then.
    fn expected(&mut self, board: M::Board, depth: u8) -> Option<f64> {
        if let Some(&value) = self.remembered.get(&(board, depth)) {
            return Some(value);
        }
        if self.is_time_up.is_some_and(|is_time_up| is_time_up()) {
            return None;
        }
        let mut cells = self.model.empty_cells(board);
        let count = f64::from(cells.count_ones());
        let mut sum = 0.0;
        // A recursive function cannot be inlined, so each level enables the instructions anew.
        self.kernel.run(
            #[inline(always)]
            |_| {
                while cells != 0 {
                    for (tile, share) in [(Tile::TWO, 1.0 - self.four), (Tile::FOUR, self.four)] {
                        if share > 0.0 {
                            let spawned = self.model.with_tile(board, cells.trailing_zeros(), tile);
                            let values = self.moves(spawned, depth)?;
                            let best = values
                                .iter()
                                .fold(0.0, |best, value| value.unwrap_or(0.0).max(best));
                            sum += share * best;
                        }
                    }
                    cells &= cells - 1;
                }
                Some(())
            },
        )?;
        if self.remembered.len() < MOST_REMEMBERED {
            self.remembered.insert((board, depth), sum / count);
        }
        Some(sum / count)
    }
}
