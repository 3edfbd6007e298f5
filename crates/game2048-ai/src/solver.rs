//! Computes the exact value of every position that play can reach on a small board.
//!
//! A slide keeps the sum of the tiles and a spawn raises it, so positions fall into layers by
//! their sum. They are found from the first layer up, and valued from the last layer down.
//!
//! Valuing a layer needs only the two above it, which a new 2 and a new 4 lead to:
//! - An afterstate is worth the mean of the positions that its spawns give.
//! - A position is worth its best slide's points and afterstate, or 0 if it has no move.

use foldhash::HashMap;
use game2048_core::{Board, FourChance, Kernel, Size};

use crate::{
    ProgressFn,
    exhaustive::is_tiny,
    geometry::{Geometry, MAX_CELLS, key_of, layer_of},
    parallel,
    solution::SolutionWriter,
};

/// How many keys one thread takes at a time.
const CHUNK: usize = 1024;

/// Why a board could not be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board has more than nine cells.
    #[error(
        "{0} is too large to solve: 9 cells have 49 million positions, and each cell more multiplies that by about ten"
    )]
    TooLarge(Size),
    /// The progress callback said to stop.
    #[error("solving was interrupted")]
    Cancelled,
}

/// Whether a coach needs a [`Solution`](crate::Solution) to be exact on `size`, which is so for 8
/// or 9 cells. Smaller boards are exact without one, and larger ones cannot be solved.
pub fn needs_solution(size: Size) -> bool {
    size.cell_count() <= MAX_CELLS && !is_tiny(size)
}

/// The sorted keys of the boards whose tiles add up to twice the layer's number.
#[derive(Default)]
struct Layer {
    /// The boards on which the player is to move.
    positions: Vec<u32>,
    /// The boards just after a slide.
    afterstates: Vec<u32>,
}

struct Solver {
    geometry: Geometry,
    /// The exponents of new tiles, and their probabilities.
    tiles: Vec<(u32, f64)>,
    /// Each opening's layer, key and probability.
    openings: Vec<(usize, u32, f64)>,
}

/// Solves a board of up to 9 cells, and returns the contents of its solution's file. Save them, or
/// give them to [`Solution::open`](crate::Solution::open). With the `threads` feature, this uses
/// all cores.
///
/// # Errors
/// If the board is too large, or `progress` says to stop.
///
/// ```no_run
/// use std::{io::Cursor, ops::ControlFlow, sync::Arc};
///
/// use game2048_ai::{Basis, Coach, Solution, solve};
/// use game2048_core::{FourChance, Size};
///
/// let size = Size::new(4, 2)?;
/// let bytes = solve(size, FourChance::CLASSIC, &|_done| ControlFlow::Continue(()))?;
/// let solution = Solution::open(Cursor::new(bytes), size, FourChance::CLASSIC)?;
/// let coach = Coach::new().with_solution(Arc::new(solution));
/// assert_eq!(coach.basis("2 2 0 0/0 0 0 0".parse()?), Basis::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(size: Size, chance: FourChance, progress: ProgressFn) -> Result<Vec<u8>, SolveError> {
    if size.cell_count() > MAX_CELLS {
        return Err(SolveError::TooLarge(size));
    }
    let solver = Solver::new(size, chance);
    // No board's sum reaches that of a full chain of tiles, which bounds the layers. Most positions
    // lie in the lower half of them, so progress runs ahead of the layer's number.
    let layer_count = 2usize << size.cell_count();
    let share_below = |layer: usize| (1.5 * layer as f32 / layer_count as f32).min(1.0);
    let report = |done: f32| progress(done).continue_value().ok_or(SolveError::Cancelled);

    // Finding the positions counts as the first half of the work.
    let mut layers: Vec<Layer> = Vec::new();
    for number in 0..layer_count {
        report(share_below(number) / 2.0)?;
        layers.push(solver.next_layer(&layers));
    }

    let positions = layers.iter().map(|layer| layer.positions.len() as u64).sum();
    let entries = layers.iter().map(|layer| layer.afterstates.len()).collect();
    let mut file = SolutionWriter::new(size, chance, entries);
    // The values of the positions one and two layers up.
    let mut above = <[HashMap<u32, f64>; 2]>::default();
    let mut expected_score = 0.0;
    while let Some(layer) = layers.pop() {
        report(1.0 - share_below(layers.len()) / 2.0)?;
        let afterstate_values = solver.value_afterstates(&layer.afterstates, &above);
        file.add_layer(&layer.afterstates, &afterstate_values);
        let afterstates = layer.afterstates.iter().copied().zip(afterstate_values).collect();
        let values = solver.value_positions(&layer.positions, &afterstates);
        // The map is freed before the next one is built, to keep the peak of memory low.
        drop(afterstates);
        above.swap(0, 1);
        above[0] = layer.positions.into_iter().zip(values).collect();
        let openings = solver.openings.iter().filter(|&&(number, ..)| number == layers.len());
        expected_score +=
            openings.map(|(_, key, probability)| probability * above[0][key]).sum::<f64>();
    }
    Ok(file.finish(positions, expected_score))
}

/// Runs `work` on each key, in parallel and with the best vector instructions. Returns what it
/// pushed, as one list for each chunk of the keys.
fn for_keys<T: Send>(keys: &[u32], work: impl Fn(u32, &mut Vec<T>) + Sync) -> Vec<Vec<T>> {
    parallel::map(keys.chunks(CHUNK), |keys| {
        let mut found = Vec::with_capacity(4 * keys.len());
        Kernel::best().run(
            #[inline(always)]
            |_| {
                for &key in keys {
                    work(key, &mut found);
                }
            },
        );
        found
    })
}

impl Solver {
    fn new(size: Size, chance: FourChance) -> Solver {
        let spawned =
            move |board: Board| board.spawns(chance).map(|next| (next.board, next.probability));
        let pairs = spawned(Board::empty(size))
            .flat_map(|(one, first)| spawned(one).map(move |(two, second)| (two, first * second)));
        let openings = pairs
            .filter_map(|(board, probability)| Some((layer_of(board), key_of(board)?, probability)))
            .collect();
        let tiles = [(1, 1.0 - chance.probability()), (2, chance.probability())];
        Solver {
            geometry: Geometry::new(size),
            tiles: tiles.into_iter().filter(|&(_, probability)| probability > 0.0).collect(),
            openings,
        }
    }

    /// Finds the layer above `below`. Its positions are its openings and the results of spawns, and
    /// its afterstates are what those slide to.
    fn next_layer(&self, below: &[Layer]) -> Layer {
        let openings = self.openings.iter().filter(|&&(number, ..)| number == below.len());
        let mut chunks = vec![openings.map(|&(_, key, _)| key).collect()];
        for &(exponent, _) in &self.tiles {
            // A 2 comes from one layer down, and a 4 from two.
            let Some(layer) = below.iter().nth_back(exponent as usize - 1) else { continue };
            chunks.extend(for_keys(
                &layer.afterstates,
                #[inline(always)]
                |key, found| {
                    self.geometry.spawns(key, exponent, |key| found.push(key));
                },
            ));
        }
        let positions = parallel::sorted_union(chunks);
        let afterstates = parallel::sorted_union(for_keys(
            &positions,
            #[inline(always)]
            |key, found| self.geometry.slides(key, |key, _| found.push(key)),
        ));
        Layer { positions, afterstates }
    }

    /// Values a layer's afterstates. `above` has the values of the positions one and two layers up.
    fn value_afterstates(&self, keys: &[u32], above: &[HashMap<u32, f64>; 2]) -> Vec<f64> {
        let values = for_keys(
            keys,
            #[inline(always)]
            |key, values| {
                let mut value = 0.0;
                for &(exponent, probability) in &self.tiles {
                    let mut sum = 0.0;
                    let mut cells = 0.0;
                    self.geometry.spawns(key, exponent, |key| {
                        sum += above[exponent as usize - 1][&key];
                        cells += 1.0;
                    });
                    value += probability * sum / cells;
                }
                values.push(value);
            },
        );
        values.concat()
    }

    /// Values a layer's positions, given the values of its `afterstates`.
    fn value_positions(&self, keys: &[u32], afterstates: &HashMap<u32, f64>) -> Vec<f64> {
        let values = for_keys(
            keys,
            #[inline(always)]
            |key, values| {
                let mut best = 0.0;
                self.geometry.slides(key, |key, points| {
                    best = (f64::from(points) + afterstates[&key]).max(best)
                });
                values.push(best);
            },
        );
        values.concat()
    }
}
