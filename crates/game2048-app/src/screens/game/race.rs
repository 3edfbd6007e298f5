//! The running clock and the splits, round the board.

use crate::{
    model::Model,
    scene::{Clock, Part, Sheet, SplitLine},
    words::race,
};

// How many splits there is room for.
const LINES_UNDER_BOARD: usize = 3;
const LINES_BESIDE_BOARD: usize = 6;

pub fn clock(model: &Model) -> Option<Clock> {
    let time = model.race_time()?;
    Some(Clock { time: race::time(time), pace: race::pace(model.game().move_count(), time) })
}

/// The latest splits and the next time to beat: a sheet for under the board, and one for beside it.
pub fn sheets(model: &Model) -> Option<[Sheet; 2]> {
    let now = model.race_time()?;
    let mut lines = Vec::from_iter(model.splits().iter().map(SplitLine::made));
    let largest = model.game().largest_tile();
    let next = model.games.best().times.iter().find(|&(tile, _)| tile > largest);
    lines.extend(next.map(|(tile, best)| SplitLine::coming(tile, best, now)));
    let last = |most: usize| Part::Splits(lines[lines.len().saturating_sub(most)..].to_vec());
    (!lines.is_empty())
        .then(|| [LINES_UNDER_BOARD, LINES_BESIDE_BOARD].map(|most| Sheet::of(vec![last(most)])))
}
