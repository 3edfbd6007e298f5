//! The reasons for a learner: the checks about the main row, and the order that a teacher uses.
//!
//! A learner loses by breaking the board's layout, long before the board is full. So after the
//! dangers that can end the game at once, the faults come in the order of the tiles that they
//! harm: the largest, then the other large ones, and the small ones last.

use game2048_core::{Cell, Movement, Tile};

use super::{
    Reason,
    checks::{self, is_among_largest, is_in_chain},
    main_row::{MainRow, first_buried},
    outcome::{Outcome, cornered, neighbours},
};

/// A risk this high that the next tile ends the game is named before anything else.
const LIKELY: f64 = 0.5;
/// A rise of this much in the risk of an early end matters more than any tile but the largest.
const PRESSING_RISK: f64 = 0.15;
/// A tile belongs in the main row if the largest is at most this many times as large.
const MAIN_ROW_SPAN: u64 = 16;

/// Returns the reason that a teacher would give, of those that apply.
pub(super) fn most_instructive(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let is_likely = |reason: &Reason| matches!(reason, Reason::CanEnd { risk: LIKELY.., .. });
    let is_largest = |reason: &Reason| reason.tile() == played.after.largest_tile();
    let is_large =
        |reason: &Reason| reason.tile().is_some_and(|tile| is_among_largest(tile, played.before));
    let can_end = checks::can_end(played, best);
    let misses_edge = checks::misses_edge(played, best);
    let about_large_tiles = checks::about_largest_tile(played, best).filter(is_large);
    let is_pair =
        |reason: &Reason| matches!(reason, Reason::MissesMerge { .. } | Reason::PartsPair { .. });
    // A missed pair of larger tiles matters more than the tile that left the row.
    let missed_pair = about_large_tiles.filter(is_pair);
    let pulls_row = pulls_row(played, best)
        .map(|pulled| missed_pair.filter(|pair| pair.tile() > pulled.tile()).unwrap_or(pulled));
    can_end
        .filter(is_likely)
        .or_else(|| checks::leaves_corner(played, best))
        .or_else(|| checks::nears_end(played, best, PRESSING_RISK))
        .or(can_end)
        .or_else(|| checks::misses_corner(played, best))
        .or(pulls_row)
        .or_else(|| checks::leaves_edge(played, best))
        .or(misses_edge.filter(is_largest))
        .or_else(|| checks::forces_move(played, best))
        .or(about_large_tiles)
        .or_else(|| buries_tile(played, best))
        .or_else(|| opens_row(played, best))
        .or_else(|| checks::enters_trap(played, best))
        .or_else(|| checks::spreads_chain(played, best).filter(is_large))
        .or(misses_edge)
        .or_else(|| checks::most_instructive(played, best))
}

fn pulls_row(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let row = MainRow::of(played.before)?;
    let largest = played.before.largest_tile()?;
    let is_pulled = |movement: &&Movement| {
        is_in_chain(movement.tile)
            && MAIN_ROW_SPAN * movement.tile.value() >= largest.value()
            && row.cells.contains(&movement.from)
            && !row.cells.contains(&movement.to)
    };
    let pulled = played.movements.iter().filter(is_pulled).max_by_key(|movement| movement.tile)?;
    let Movement { tile, to: cell, .. } = *pulled;
    let is_whole = played.after.get(cell) == Some(tile);
    let stays_in_best = !best.movements.iter().any(|movement| is_pulled(&movement));
    (is_whole && stays_in_best).then_some(Reason::PullsRow { tile, cell })
}

fn buries_tile(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let buried = Vec::from_iter(MainRow::of(played.after)?.buried());
    let buried_in_best = Vec::from_iter(MainRow::of(best.after)?.buried());
    let is_free_in_best = |&&(cell, tile): &&(Cell, Tile)| {
        let gives_way = |other: Option<Tile>| other <= tile.doubled();
        let has_way_out =
            best.after.get(cell) != Some(tile) || neighbours(best.after, cell).any(gives_way);
        has_way_out && buried_in_best.iter().all(|&(_, other)| other != tile)
    };
    let &(cell, tile) = buried.iter().find(is_free_in_best)?;
    (buried.len() > buried_in_best.len()).then_some(Reason::BuriesTile { tile, cell })
}

fn opens_row(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let (_, tile) = cornered(played.after)?;
    let cell = MainRow::of(played.after)?.gap()?;
    let is_full_in_best = MainRow::of(best.after)?.gap().is_none();
    // A row with a buried tile has to open, to let that tile out.
    let was_clear = first_buried(played.before).is_none();
    (is_in_chain(tile) && is_full_in_best && was_clear).then_some(Reason::OpensRow { tile, cell })
}
