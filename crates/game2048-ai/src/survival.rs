//! How likely a game is to end soon, however well it is played. The search is exact.

use game2048_core::{Board, FourChance};

/// How many new tiles ahead a search for the game's end usually looks.
pub(crate) const TILES_AHEAD: usize = 4;

/// The probability that the game is over within `tiles` new tiles from the afterstate `board`,
/// under the play that makes that least likely.
pub(crate) fn risk_of_end(board: Board, chance: FourChance, tiles: usize) -> f64 {
    // A slide never fills a cell, and a board with an empty cell has a move.
    if board.empty_cells().count() > tiles {
        return 0.0;
    }
    let risk_after = |spawned: Board| {
        let mut least = 1.0;
        for direction in spawned.legal_moves().iter() {
            let risk = risk_of_end(spawned.slide(direction).board, chance, tiles - 1);
            least = risk.min(least);
            if least == 0.0 {
                break;
            }
        }
        least
    };
    board.spawns(chance).map(|next| next.probability * risk_after(next.board)).sum()
}
