//! One check for each reason.
//!
//! A check compares the outcome of the move `played` with that of the `best` one. It gives its
//! reason only if the fault is there after `played`, and smaller or absent after `best`. So a
//! reason is always true, though it need not be all that makes the move worse.
//!
//! The *chain* is the run of large tiles, from the largest down, that good play keeps side by side.

use game2048_core::{Board, Cell, Movement, Tile};

use super::{
    Reason,
    outcome::{self, Outcome, is_trapped, neighbours},
};
use crate::survival::TILES_AHEAD;

/// The smallest tile in the chain. Smaller ones move about too freely to count.
const SMALLEST_IN_CHAIN: u64 = 16;
/// With this many empty cells or fewer, a board is nearly full.
const NEARLY_FULL: usize = 3;
/// A tile is one of the large ones if the largest is at most this many times as large.
const AMONG_LARGEST: u64 = 8;
/// The smallest rise in the risk of an early end that is worth naming.
const NOTABLE_RISK: f64 = 0.05;
/// A rise of this much in the risk of an early end matters more than any tile's place.
const GRAVE_RISK: f64 = 0.25;

/// Returns the most instructive of the reasons that apply.
pub(super) fn most_instructive(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let about_large_tiles = || about_largest_tile(played, best);
    let is_large = |reason: &Reason| reason.tile().is_some_and(is_in_chain);
    can_end(played, best)
        .or_else(|| leaves_corner(played, best))
        .or_else(|| misses_corner(played, best))
        .or_else(|| forces_move(played, best))
        .or_else(|| nears_end(played, best, GRAVE_RISK))
        .or_else(|| about_large_tiles().filter(is_large))
        .or_else(|| traps_tile(played, best))
        .or_else(|| opens_gap(played, best))
        .or_else(|| leaves_edge(played, best))
        .or_else(about_large_tiles)
        .or_else(|| nears_end(played, best, NOTABLE_RISK))
        .or_else(|| spreads_chain(played, best))
        .or_else(|| fills_board(played, best))
        .or_else(|| shifts_tile(played, best))
        .or_else(|| misses_edge(played, best))
        .or_else(|| enters_trap(played, best))
}

/// Of a missed merge, a break in the order and a parted pair, the one about the largest tile.
pub(super) fn about_largest_tile(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let found = [misses_merge, breaks_order, parts_pair].map(|check| check(played, best));
    found.into_iter().flatten().rev().max_by_key(|reason| reason.tile())
}

pub(super) fn is_in_chain(tile: Tile) -> bool {
    tile.value() >= SMALLEST_IN_CHAIN
}

pub(crate) fn is_among_largest(tile: Tile, board: Board) -> bool {
    let largest = board.largest_tile().map_or(0, Tile::value);
    is_in_chain(tile) && AMONG_LARGEST * tile.value() >= largest
}

pub(super) fn can_end(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let [risk, least_risk] = [played, best].map(|slide| slide.risk_of_end(1));
    // Two equal risks may differ in their last bits, since they are summed over other cells.
    (risk > least_risk + 1e-9).then_some(Reason::CanEnd { risk, least_risk })
}

pub(super) fn leaves_corner(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let (corner, tile) = outcome::cornered(played.before)?;
    let cell = played.movement_from(corner)?.to;
    let stays_largest = [played, best].iter().all(|slide| slide.after.largest_tile() == Some(tile));
    let is_out = outcome::cornered(played.after).is_none();
    let is_kept = best.after.get(corner) == Some(tile);
    (is_in_chain(tile) && stays_largest && is_out && is_kept)
        .then_some(Reason::LeavesCorner { tile, cell })
}

pub(super) fn misses_corner(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let (_, tile) = outcome::cornered(best.after)?;
    let is_same_tile =
        |board: Board| board.largest_tile() == Some(tile) && outcome::cornered(board).is_none();
    let cell = played.cell_of(tile)?;
    (is_in_chain(tile) && is_same_tile(played.before) && is_same_tile(played.after))
        .then_some(Reason::MissesCorner { tile, cell })
}

pub(super) fn forces_move(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let (cell, tile) = outcome::cornered(played.after)?;
    let is_safe = outcome::cornered(best.after).is_some_and(|(_, kept)| kept == tile)
        && !best.can_be_forced_out();
    (is_in_chain(tile) && is_safe && played.can_be_forced_out())
        .then_some(Reason::ForcesMove { tile, cell })
}

fn traps_tile(played: &Outcome, best: &Outcome) -> Option<Reason> {
    if played.trapped_count() <= best.trapped_count() {
        return None;
    }
    let is_free_in_best = |from| {
        best.movement_from(from).is_some_and(|movement| !is_trapped(best.after, movement.to))
    };
    let trapped = played.movements.iter().filter(|movement| {
        movement.merged_into.is_none()
            && played.after.get(movement.to) == Some(movement.tile)
            && is_trapped(played.after, movement.to)
            && is_free_in_best(movement.from)
    });
    let worst = trapped.max_by_key(|movement| largest_neighbour(played.after, movement.to))?;
    Some(Reason::TrapsTile { tile: worst.tile, cell: worst.to })
}

fn opens_gap(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let cell = played.gaps().max_by_key(|&cell| largest_neighbour(played.after, cell))?;
    let tile = largest_neighbour(played.after, cell)?;
    best.gaps().next().is_none().then_some(Reason::OpensGap { tile, cell })
}

fn largest_neighbour(board: Board, cell: Cell) -> Option<Tile> {
    neighbours(board, cell).max().flatten()
}

fn breaks_order(played: &Outcome, best: &Outcome) -> Option<Reason> {
    // Where the best move has a break of its own further up, neither keeps the order.
    let mut links = played.links().take_while(|&(larger, tile)| {
        is_in_chain(tile) && (best.touch(larger, tile) || !played.touch(larger, tile))
    });
    let (larger, tile) =
        links.find(|&(larger, tile)| best.touch(larger, tile) && !played.touch(larger, tile))?;
    Some(Reason::BreaksOrder { tile, cell: played.cell_of(tile)?, larger })
}

fn misses_merge(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let is_missed = |&tile: &Tile| !played.merges(tile) && !played.lines_up(tile);
    let tile = best.merged().filter(is_missed).max()?;
    Some(Reason::MissesMerge { tile, cell: played.cell_of(tile)? })
}

fn parts_pair(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let is_parted = |&tile: &Tile| {
        played.count(tile) >= 2
            && best.lines_up(tile)
            && !played.lines_up(tile)
            && !played.merges(tile)
    };
    let tile = best.after.tiles().map(|(_, tile)| tile).filter(is_parted).max()?;
    Some(Reason::PartsPair { tile, cell: played.cell_of(tile)? })
}

pub(super) fn leaves_edge(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let tile = played.before.largest_tile()?;
    let is_on_edge = |board| outcome::is_largest_on_edge(board, tile);
    let is_off = played.after.largest_tile() == Some(tile) && !is_on_edge(played.after);
    let cell = played.cell_of(tile)?;
    (is_in_chain(tile) && is_on_edge(played.before) && is_on_edge(best.after) && is_off)
        .then_some(Reason::LeavesEdge { tile, cell })
}

pub(super) fn spreads_chain(played: &Outcome, best: &Outcome) -> Option<Reason> {
    // Only the largest link that differs counts.
    let mut links = played.links().take_while(|&(_, tile)| is_in_chain(tile));
    let (larger, tile) = links
        .find(|&(larger, tile)| played.distance(larger, tile) != best.distance(larger, tile))?;
    let is_farther = played.distance(larger, tile)? > best.distance(larger, tile)?;
    is_farther.then_some(Reason::SpreadsChain { tile, cell: played.cell_of(tile)?, larger })
}

pub(super) fn nears_end(played: &Outcome, best: &Outcome, least_rise: f64) -> Option<Reason> {
    let [risk, least_risk] = [played, best].map(|slide| slide.risk_of_end(TILES_AHEAD));
    (risk >= least_risk + least_rise).then_some(Reason::NearsEnd)
}

/// Looks further than [`nears_end`], for a trap that closes slowly. Only a nearly full board is
/// searched, since any other would take too long.
pub(super) fn enters_trap(played: &Outcome, best: &Outcome) -> Option<Reason> {
    const MAX_EMPTY_CELLS: usize = 2;
    if played.after.empty_cells().count() > MAX_EMPTY_CELLS {
        return None;
    }
    let rise = played.risk_of_end(TILES_AHEAD + 2) - best.risk_of_end(TILES_AHEAD + 2);
    (rise >= NOTABLE_RISK).then_some(Reason::NearsEnd)
}

fn fills_board(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let empty = played.after.empty_cells().count();
    (empty <= NEARLY_FULL && empty < best.after.empty_cells().count()).then_some(Reason::FillsBoard)
}

fn shifts_tile(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let Movement { tile, to: cell, .. } = *played.largest_shifted()?;
    let is_whole = played.after.get(cell) == Some(tile);
    let stays_in_best = best.largest_shifted().is_none_or(|other| other.tile < tile);
    (is_among_largest(tile, played.before) && is_whole && stays_in_best)
        .then_some(Reason::ShiftsTile { tile, cell })
}

pub(super) fn misses_edge(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let [inside, inside_best] = [played, best].map(|slide| {
        let is_inside = |&(cell, tile): &(Cell, Tile)| {
            is_among_largest(tile, slide.before) && !outcome::is_on_edge(slide.after, cell)
        };
        Vec::from_iter(slide.after.tiles().filter(is_inside))
    });
    let is_out_in_best = |&&(_, tile): &&(Cell, Tile)| {
        best.count(tile) > 0 && inside_best.iter().all(|&(_, other)| other != tile)
    };
    let &(cell, tile) = inside.iter().filter(is_out_in_best).max_by_key(|&&(_, tile)| tile)?;
    (inside.len() > inside_best.len()).then_some(Reason::MissesEdge { tile, cell })
}
