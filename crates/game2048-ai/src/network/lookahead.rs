//! Plays a crowded board out, because the network cannot be trusted on one.
//!
//! A board can look orderly and still be a trap, in which nearly every line ends six moves later.
//! Neither the network nor a search of fixed depth sees that. So, as in a chess engine's quiescence
//! search, play goes on until the position is quiet: here, until the board has room again. Only
//! then is the forecast read.
//!
//! Every new tile is tried on every line, so a sudden end counts with its exact probability. The
//! lines are thinned after each move, which keeps the cost of a move fixed. No random number is
//! drawn, so two moves' chances differ by little noise, and grades can rest on them.

use game2048_core::{Board4x4, FourChance};

use super::Network;
use crate::{chance::Estimate, search};

/// A board with this many empty cells after a slide is quiet.
const QUIET_EMPTY_CELLS: usize = 4;
/// The most lines that are followed at once.
const MOST_LINES: f64 = 64.0;
/// A board that is still crowded after this many moves is left to the forecast.
const MOST_MOVES: usize = 32;
/// The search stops once the crowded lines hold less than this share of the chance.
const NEGLIGIBLE_SHARE: f64 = 0.01;
/// When play at depth 1 keeps this much safety, a deeper search has too little to add.
const AMPLE_SAFETY: f64 = 0.93;

/// One way in which play may go.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// The board just after the line's last slide.
    pub board: Board4x4,
    pub probability: f64,
    /// The forecast chance of the goal from `board`.
    pub forecast: f64,
}

impl Line {
    /// What the line adds to the chance of the goal.
    fn weight(&self) -> f64 {
        self.probability * self.forecast
    }
}

fn total_weight(lines: &[Line]) -> f64 {
    lines.iter().map(Line::weight).sum()
}

/// Where play leads from one board. The lines that ended the game are left out.
#[derive(Default)]
pub(crate) struct Lookahead {
    /// The probability that the goal was made on the way.
    made: f64,
    /// The lines that were left to the forecast.
    pub(super) leaves: Vec<Line>,
}

impl Lookahead {
    pub fn estimate(&self) -> Estimate {
        Estimate { made: self.made, forecast: total_weight(&self.leaves) }
    }
}

/// Whether the network's value of `board`, just after a slide, can be taken as it is.
fn is_quiet(board: Board4x4) -> bool {
    board.empty_count() >= QUIET_EMPTY_CELLS
}

/// The depth at which a move is chosen, on a line of this probability. Depth 1 alone would blunder
/// where the next hint shows the way out, and the two hints would then disagree.
fn careful_depth(probability: f64) -> u8 {
    match probability {
        0.12.. => 3,
        0.03.. => 2,
        _ => 1,
    }
}

impl Network {
    /// Plays on from `board`, which is just after a slide, until every line is quiet. `safety` is
    /// the value that the search gave the board, and stands if the board is quiet already.
    pub(crate) fn look_ahead(&self, board: Board4x4, safety: f64) -> Lookahead {
        let prospect = self.prospect(board).unwrap_or_default();
        let start = Line { board, probability: 1.0, forecast: prospect.chance_at(safety) };
        let quick = self.follow_lines(start, |_| 1);
        if quick.estimate().total() >= prospect.chance_at(AMPLE_SAFETY) {
            return quick;
        }
        self.follow_lines(start, careful_depth)
    }

    fn follow_lines(&self, start: Line, depth_for: fn(f64) -> u8) -> Lookahead {
        let mut found = Lookahead::default();
        let mut lines = vec![start];
        for _ in 0..MOST_MOVES {
            if lines.iter().all(|line| is_quiet(line.board)) {
                break;
            }
            let mut crowded = Vec::new();
            for line in &lines {
                for spawned in line.board.spawns(FourChance::CLASSIC) {
                    let probability = line.probability * spawned.probability;
                    let depth = depth_for(probability);
                    let Some(next) = self.next_line(spawned.board, probability, depth) else {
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
            lines = thinned(crowded, (share * MOST_LINES).round().max(1.0));
            if share < NEGLIGIBLE_SHARE {
                break;
            }
        }
        found.leaves.extend(lines);
        found
    }

    /// The line after the best slide of `board` at `depth`; `None` if the game is over. Its
    /// forecast is from the searched value, as that of a hint on `board` would be.
    fn next_line(&self, board: Board4x4, probability: f64, depth: u8) -> Option<Line> {
        let values = search::values(self, board, FourChance::CLASSIC, depth);
        let best = search::best(values)?;
        let safety = values[best as usize]?;
        let board = board.slide(best).board;
        let forecast = self.prospect(board).unwrap_or_default().chance_at(safety);
        Some(Line { board, probability, forecast })
    }
}

/// At most `count` of `lines`, with the same total weight (systematic resampling). Lines are kept
/// at even steps through their weights, so a heavy line always stays.
fn thinned(mut lines: Vec<Line>, count: f64) -> Vec<Line> {
    // Sorting spreads the kept lines over good and bad boards, and brings equal boards together.
    lines.sort_by(|one, other| one.forecast.total_cmp(&other.forecast));
    let step = total_weight(&lines) / count;
    let mut kept = Vec::new();
    let mut carried = step / 2.0;
    for equal in lines.chunk_by(|one, other| one.board == other.board) {
        carried += total_weight(equal);
        let weight = (carried / step).floor() * step;
        if weight > 0.0 {
            kept.push(Line { probability: weight / equal[0].forecast, ..equal[0] });
            carried -= weight;
        }
    }
    kept
}
