//! Ranks the moves of a board for a player of one level.
//!
//! A move's value is the points that the level's model expects after it, less two tolls. One is for
//! the traps that the large network's search sees, and the small networks miss. The other is for
//! moving the large tiles: the model switches corners and rebuilds more freely than a person can,
//! and a recommended move should be one that they can follow up.

use game2048_core::{Board4x4, Direction, FourChance, Tile};

use super::{model::Model, person::steadiness};
use crate::{Level, chance::ALL_BUT_CERTAIN, evaluation::Candidate, network::Network};

/// The share of its value that a move pays for each unit of [`steadiness`] that it lacks. Pulling
/// the largest tile out of its corner lacks nine units or more.
const TOLL: f64 = 0.025;
/// The toll is paid in full from half of the level's tile on. Smaller tiles are easier to bring
/// back, and pay in proportion, but at least this share of it.
const MIN_TOLL_SHARE: f64 = 0.4;
/// This is added to each safety, so that moves still compare when all of them end the game.
const MIN_SAFETY: f64 = 1e-6;
/// The fewest points that a board's health is measured against.
const MIN_USUAL_POINTS: f64 = 1000.0;

/// Returns the legal moves of `board`, from the best to the worst. `safeties` are the values that
/// the search over `network` gave them.
pub(crate) fn rank(
    model: &Model,
    network: &Network,
    four_chance: FourChance,
    board: Board4x4,
    safeties: [Option<f64>; 4],
) -> Vec<Candidate> {
    let steadiness = |direction: Direction| steadiness(board, board.slide(direction).board);
    let steadiest = board.legal_moves().iter().map(steadiness).fold(f32::MIN, f32::max);
    let safest = safeties.into_iter().flatten().fold(0.0, f64::max);
    let toll = toll(model.level, board);
    let usual_points = model.usual_points(board).max(MIN_USUAL_POINTS);
    let mut moves = Vec::new();
    for direction in board.legal_moves() {
        let safety = safeties[direction as usize].unwrap_or(0.0);
        let slide = board.slide(direction);
        let prospect = model.prospect(network, four_chance, board, slide);
        let after_traps = (safety + MIN_SAFETY) / (safest + MIN_SAFETY);
        let after_toll = libm::exp(toll * f64::from(steadiness(direction) - steadiest));
        let value = f64::from(prospect.points) * after_traps * after_toll;
        let makes_goal = slide.board.largest_tile() > board.largest_tile();
        let chance = if makes_goal { 1.0 } else { ALL_BUT_CERTAIN.min(prospect.chance.into()) };
        moves.push(Candidate {
            direction,
            searched: value,
            value,
            chance: Some(chance),
            estimate: None,
            outlook: value / usual_points,
            health: Some(value / usual_points),
        });
    }
    moves.sort_by(|first, second| second.value.total_cmp(&first.value));
    cap_chances(&mut moves);
    moves
}

fn toll(level: Level, board: Board4x4) -> f64 {
    let [largest, goal] =
        [board.largest_tile(), level.tile()].map(|tile| tile.map_or(1, Tile::value) as f64);
    TOLL * (2.0 * largest / goal).clamp(MIN_TOLL_SHARE, 1.0)
}

/// The points and the chance are learned apart, and can disagree. So that a hint never seems to
/// contradict itself, no move shows a higher chance than the best, unless it makes the goal at
/// once.
fn cap_chances(moves: &mut [Candidate]) {
    let best_chance = moves.first().and_then(|best| best.chance);
    for candidate in moves {
        if candidate.chance > best_chance && candidate.chance < Some(1.0) {
            candidate.chance = best_chance;
        }
    }
}
