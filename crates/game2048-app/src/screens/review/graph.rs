//! How a game's prospects rose and fell.

use std::collections::BTreeMap;

use game2048_ai::{Judged, Review};
use game2048_assets::say;
use game2048_profile::SavedGame;

use crate::{
    Command, Field,
    events::ReviewEvent,
    scene::{Alert, Chart, Link, Tick},
    screens::moments::Moments,
    words::{Grouped, TileName, coach::Finding},
};

/// Which of the review's findings is chosen.
pub const FINDING: Field = Field::Event(|index| ReviewEvent::ChooseFinding(index).into());
const MOST_POINTS: usize = 200;

/// Charts the chance at each move, or else the points to come; `None` if the coach knows neither. A
/// click on a finding chooses it, and a click elsewhere opens the replay there.
pub fn of(review: &Review, findings: &[Finding], game: &SavedGame) -> Option<Chart> {
    let (mut chart, heights) = heights(review)?;
    let count = review.moves.len();
    let across = |number: usize| (number - 1) as f32 / (count - 1).max(1) as f32;

    for (number, height) in points(findings, &heights) {
        let at = across(number);
        chart.line.push([at, height]);
        chart.links.push(Link { at, command: ReviewEvent::ReplayAt(number).into() });
    }
    for (place, finding) in findings.iter().enumerate() {
        chart.alerts.extend(heights[finding.number - 1].map(|height| Alert {
            at: [across(finding.number), height],
            grade: finding.grade(),
            command: Command::Set(FINDING, place),
            is_chosen: false,
        }));
    }

    chart.across.push(Tick::new(0.0, say!("message-move", number = Grouped(1))));
    chart.across.extend((count > 1).then(|| Tick::new(1.0, Grouped(count as u64))));
    for (tile, number) in Moments::of(game).large_tiles().rev() {
        let label = say!("message-tile-is", tile = TileName(tile));
        chart.across.push(Tick::new(across(number), label));
    }
    Some(chart)
}

/// The heights that the line goes through, by the number of the move. Each is the lowest of a few
/// moves, so that a brief danger still shows. Each finding and the move before it get points too.
fn points(findings: &[Finding], heights: &[Option<f32>]) -> BTreeMap<usize, f32> {
    let point = |number: usize| Some((number, heights[number.checked_sub(1)?]?));
    let all: Vec<(usize, f32)> = (1..=heights.len()).filter_map(point).collect();
    let runs = all.chunks(heights.len().div_ceil(MOST_POINTS));
    let lowest = runs.filter_map(|run| run.iter().min_by(|one, other| one.1.total_cmp(&other.1)));
    let falls = findings.iter().flat_map(|finding| [finding.number - 1, finding.number]);
    lowest.copied().chain(falls.filter_map(point)).collect()
}

/// An empty chart with the right axis, and the height of each move on it, from 0 to 1.
fn heights(review: &Review) -> Option<(Chart, Vec<Option<f32>>)> {
    if review.moves.first()?.chance.is_some() {
        let chances = review.moves.iter().map(|judged| judged.chance).collect();
        return Some((Chart::of_percents(say!("label-chance-chart")), chances));
    }
    let most = review.moves.iter().map(|judged| judged.value).fold(0.0, f32::max);
    let (chart, top) = Chart::reaching(say!("label-points-chart"), most.into());
    let height = |judged: &Judged| Some(judged.value / top as f32);
    review.basis.has_points().then(|| (chart, review.moves.iter().map(height).collect()))
}
