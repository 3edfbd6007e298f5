//! Plays a crowded board out, because the network cannot be trusted on one.
//!
//! A board can look orderly and still be a trap, in which nearly every variation ends six moves
//! later. Neither the network nor a search of fixed depth sees that. So, as in a chess engine's
//! quiescence search, play goes on until the position is quiet: here, until the board has room
//! again. Only then is the forecast read.
//!
//! Every new tile is tried in every variation, so a sudden end counts with its exact probability.
//! The variations are thinned after each move, which keeps the cost of a move fixed. No random
//! number is drawn, so two moves' chances differ by little noise, and grades can rest on them.

use game2048_core::{Board4x4, FourChance};

use super::Network;
use crate::{chance::Estimate, search};

/// A board with this many empty cells after a slide is quiet.
const QUIET_EMPTY_CELLS: usize = 4;
/// The most variations that are followed at once.
const MAX_VARIATIONS: f64 = 64.0;
/// A board that is still crowded after this many moves is left to the forecast.
const MAX_MOVES: usize = 32;
/// The search stops once the crowded variations hold less than this share of the chance.
const NEGLIGIBLE_SHARE: f64 = 0.01;
/// When play at depth 1 keeps this much safety, a deeper search has too little to add.
const AMPLE_SAFETY: f64 = 0.93;

/// One way in which play may go.
#[derive(Clone, Copy)]
pub(super) struct Variation {
    /// The afterstate that the variation has reached.
    pub board: Board4x4,
    pub probability: f64,
    /// The forecast chance of the goal from `board`.
    pub forecast: f64,
}

impl Variation {
    /// What the variation adds to the chance of the goal.
    fn weight(&self) -> f64 {
        self.probability * self.forecast
    }
}

fn total_weight(variations: &[Variation]) -> f64 {
    variations.iter().map(Variation::weight).sum()
}

/// Where play leads from one board. The variations that ended the game are left out.
#[derive(Default)]
pub(crate) struct PlayedOut {
    /// The probability that the goal was made on the way.
    made: f64,
    /// The variations that were stopped, and are valued by the forecast.
    pub(super) leaves: Vec<Variation>,
}

impl PlayedOut {
    pub fn estimate(&self) -> Estimate {
        Estimate { made: self.made, forecast: total_weight(&self.leaves) }
    }
}

/// Whether the network's value of the afterstate `board` can be trusted as it is.
fn is_quiet(board: Board4x4) -> bool {
    board.empty_count() >= QUIET_EMPTY_CELLS
}

/// The depth at which a move is chosen in a variation of this probability. Depth 1 alone would
/// blunder where the next hint shows the way out, and the two hints would then disagree.
fn careful_depth(probability: f64) -> u8 {
    match probability {
        0.12.. => 3,
        0.03.. => 2,
        _ => 1,
    }
}

impl Network {
    /// Plays on from the afterstate `board` until every variation is quiet. `safety` is the value
    /// that the search gave the board, which is used as it is if the board is quiet already.
    pub(crate) fn play_out(&self, board: Board4x4, safety: f64) -> PlayedOut {
        let factors = self.factors(board).unwrap_or_default();
        let start = Variation { board, probability: 1.0, forecast: factors.chance_at(safety) };
        let quick = self.follow_variations(start, |_| 1);
        if quick.estimate().total() >= factors.chance_at(AMPLE_SAFETY) {
            return quick;
        }
        self.follow_variations(start, careful_depth)
    }

    fn follow_variations(&self, start: Variation, depth_for: fn(f64) -> u8) -> PlayedOut {
        let mut found = PlayedOut::default();
        let mut variations = vec![start];
        for _ in 0..MAX_MOVES {
            if variations.iter().all(|variation| is_quiet(variation.board)) {
                break;
            }
            let mut crowded = Vec::new();
            for variation in &variations {
                for spawned in variation.board.spawns(FourChance::CLASSIC) {
                    let probability = variation.probability * spawned.probability;
                    let depth = depth_for(probability);
                    let Some(next) = self.next_variation(spawned.board, probability, depth) else {
                        continue;
                    };
                    if next.board.largest_tile() > start.board.largest_tile() {
                        found.made += probability;
                    } else if is_quiet(next.board) {
                        found.leaves.push(next);
                    } else if next.weight() > 0.0 {
                        crowded.push(next);
                    }
                }
            }
            let open = total_weight(&crowded);
            let share = open / (open + found.estimate().total());
            variations = thinned(crowded, (share * MAX_VARIATIONS).round().max(1.0));
            if share < NEGLIGIBLE_SHARE {
                break;
            }
        }
        found.leaves.extend(variations);
        found
    }

    /// Continues a variation with the best slide of `board` at `depth`; `None` if the game is over.
    /// The forecast comes from the searched value, as it would in a hint on `board`.
    fn next_variation(&self, board: Board4x4, probability: f64, depth: u8) -> Option<Variation> {
        let values = search::values(self, board, FourChance::CLASSIC, depth);
        let best = search::best(values)?;
        let safety = values[best as usize]?;
        let board = board.slide(best).board;
        let forecast = self.factors(board).unwrap_or_default().chance_at(safety);
        Some(Variation { board, probability, forecast })
    }
}

/// Keeps at most `count` of `variations`, with the same total weight (systematic resampling). They
/// are picked at even steps through their weights, so a heavy variation always stays.
fn thinned(mut variations: Vec<Variation>, count: f64) -> Vec<Variation> {
    // Sorting spreads the picks over good and bad boards, and brings equal boards together.
    variations.sort_by(|one, other| one.forecast.total_cmp(&other.forecast));
    let step = total_weight(&variations) / count;
    let mut kept = Vec::new();
    let mut carried = step / 2.0;
    for equal in variations.chunk_by(|one, other| one.board == other.board) {
        carried += total_weight(equal);
        let weight = (carried / step).floor() * step;
        if weight > 0.0 {
            kept.push(Variation { probability: weight / equal[0].forecast, ..equal[0] });
            carried -= weight;
        }
    }
    kept
}
