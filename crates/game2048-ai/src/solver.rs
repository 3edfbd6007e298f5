//! The exact value of every position that play can reach on a small board.
//!
//! A slide keeps the sum of the tiles and a spawn raises it, so positions fall into layers by
//! their sum. They are found from the first layer up, and valued from the last layer down.
//!
//! Valuing a layer needs only the two above it, which a new 2 and a new 4 lead to:
//! - A board just after a slide is worth the mean of the positions that its spawns give.
//! - A position is worth its best slide's points and board, or 0 if it has no move.

use foldhash::HashMap;
use game2048_core::{Board, FourChance, Kernel, Size};

use crate::{
    Progress,
    exhaustive::is_tiny,
    geometry::{Geometry, MOST_CELLS, key_of, layer_of},
    parallel,
    solution::SolutionWriter,
};

/// The keys that one thread takes at a time.
const SHARE: usize = 1024;

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board has more than nine cells.
    #[error(
        "{0} is too large to solve: 9 cells have 49 million positions, and each cell more multiplies that by about ten"
    )]
    TooLarge(Size),
    /// The caller said to stop.
    #[error("solving was interrupted")]
    Cancelled,
}

/// Whether [`solve`] takes `size`.
fn is_solvable(size: Size) -> bool {
    size.cell_count() <= MOST_CELLS
}

/// Whether a [`Solution`](crate::Solution) makes hints exact on `size`. Smaller boards are exact
/// without one, and larger ones cannot have one.
pub fn needs_solution(size: Size) -> bool {
    is_solvable(size) && !is_tiny(size)
}

/// The keys whose tiles add up to twice the layer's number, in order.
#[derive(Default)]
struct Layer {
    /// With the player to move.
    positions: Vec<u32>,
    /// Just after a slide.
    slid: Vec<u32>,
}

struct Solver {
    geometry: Geometry,
    /// The exponents of new tiles, and their probabilities.
    tiles: Vec<(u32, f64)>,
    /// Each opening's layer, key and probability.
    openings: Vec<(usize, u32, f64)>,
}

/// Solves the game, and returns the file for [`Solution`](crate::Solution).
///
/// # Errors
/// If the board is too large, or `progress` says to stop.
pub fn solve(size: Size, chance: FourChance, progress: Progress) -> Result<Vec<u8>, SolveError> {
    if !is_solvable(size) {
        return Err(SolveError::TooLarge(size));
    }
    let solver = Solver::new(size, chance);
    // No sum reaches that of a full chain of tiles. Most positions lie in the lower half.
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
    let mut file =
        SolutionWriter::new(size, chance, layers.iter().map(|layer| layer.slid.len()).collect());
    // The values of the positions one and two layers up.
    let mut above = <[HashMap<u32, f64>; 2]>::default();
    let mut expected_score = 0.0;
    while let Some(layer) = layers.pop() {
        report(1.0 - share_below(layers.len()) / 2.0)?;
        let slid_values = solver.value_slid(&layer.slid, &above);
        file.add_layer(&layer.slid, &slid_values);
        let slid = layer.slid.iter().copied().zip(slid_values).collect();
        let values = solver.value_positions(&layer.positions, &slid);
        // Freed before the next map is built, to keep the peak of memory low.
        drop(slid);
        above.swap(0, 1);
        above[0] = layer.positions.into_iter().zip(values).collect();
        let openings = solver.openings.iter().filter(|&&(number, ..)| number == layers.len());
        expected_score +=
            openings.map(|(_, key, probability)| probability * above[0][key]).sum::<f64>();
    }
    Ok(file.finish(positions, expected_score))
}

/// Runs `work` on each key, with the best instructions. Returns what each share of them gave.
fn for_keys<T: Send>(keys: &[u32], work: impl Fn(u32, &mut Vec<T>) + Sync) -> Vec<Vec<T>> {
    parallel::map(keys.chunks(SHARE), |keys| {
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
        let spawned = move |board: Board| {
            board.spawns(chance).map(move |(spawn, share)| (board.with_spawn(spawn), share))
        };
        let pairs = spawned(Board::empty(size))
            .flat_map(|(one, first)| spawned(one).map(move |(two, second)| (two, first * second)));
        let openings = pairs
            .filter_map(|(board, share)| Some((layer_of(board), key_of(board)?, share)))
            .collect();
        let tiles = [(1, 1.0 - chance.probability()), (2, chance.probability())];
        Solver {
            geometry: Geometry::new(size),
            tiles: tiles.into_iter().filter(|&(_, share)| share > 0.0).collect(),
            openings,
        }
    }

    /// The layer above `below`: its openings and what spawns lead to, then what those slide to.
    fn next_layer(&self, below: &[Layer]) -> Layer {
        let openings = self.openings.iter().filter(|&&(number, ..)| number == below.len());
        let mut shares = vec![openings.map(|&(_, key, _)| key).collect()];
        for &(exponent, _) in &self.tiles {
            // A 2 comes from one layer down, and a 4 from two.
            let Some(layer) = below.iter().nth_back(exponent as usize - 1) else { continue };
            shares.extend(for_keys(
                &layer.slid,
                #[inline(always)]
                |key, found| {
                    self.geometry.spawns(key, exponent, |key| found.push(key));
                },
            ));
        }
        let positions = parallel::sorted_union(shares);
        let slid = parallel::sorted_union(for_keys(
            &positions,
            #[inline(always)]
            |key, found| self.geometry.slides(key, |key, _| found.push(key)),
        ));
        Layer { positions, slid }
    }

    /// `above` has the values of the positions one and two layers up.
    fn value_slid(&self, keys: &[u32], above: &[HashMap<u32, f64>; 2]) -> Vec<f64> {
        let values = for_keys(
            keys,
            #[inline(always)]
            |key, values| {
                let mut value = 0.0;
                for &(exponent, share) in &self.tiles {
                    let mut sum = 0.0;
                    let mut cells = 0.0;
                    self.geometry.spawns(key, exponent, |key| {
                        sum += above[exponent as usize - 1][&key];
                        cells += 1.0;
                    });
                    value += share * sum / cells;
                }
                values.push(value);
            },
        );
        values.concat()
    }

    /// `slid` has the values of the same layer's boards just after a slide.
    fn value_positions(&self, keys: &[u32], slid: &HashMap<u32, f64>) -> Vec<f64> {
        let values = for_keys(
            keys,
            #[inline(always)]
            |key, values| {
                let mut best = 0.0;
                self.geometry
                    .slides(key, |key, points| best = (f64::from(points) + slid[&key]).max(best));
                values.push(best);
            },
        );
        values.concat()
    }
}
