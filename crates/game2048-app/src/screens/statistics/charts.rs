//! The statistics as charts.

use game2048_assets::say;
use game2048_core::Tile;
use game2048_profile::{CostliestHabit, HabitInGame, Statistics, Summary, Timestamp, Zone};

use crate::{
    scene::{Bar, Chart, Tick},
    words::{self, TileName},
};

const MOST_GAMES: usize = 30;
/// A chart has room for at least this many bars, so that one or two do not fill its width.
const FEWEST_SLOTS: usize = 10;
const GAMES_IN_A_MEAN: usize = 5;
const TILES: u8 = 6;

fn bar(slot: usize, slots: usize, height: f64, tile: Option<Tile>) -> Bar {
    let width = 1.0 / slots as f32;
    Bar { at: (slot as f32 + 0.5) * width, width, height: height as f32, tile }
}

/// The latest scores, each in the colour of its game's best tile, and their running mean.
pub fn scores(newest_first: &[Summary], now: Timestamp, zone: Zone) -> Chart {
    let games: Vec<&Summary> = newest_first.iter().take(MOST_GAMES).rev().collect();
    let most = games.iter().map(|game| game.tally.score).max().unwrap_or(0);
    let title = if games.len() > GAMES_IN_A_MEAN {
        say!("label-scores-and-mean")
    } else {
        say!("label-scores")
    };
    let (mut chart, top) = Chart::reaching(title, most as f64);
    let slots = games.len().max(FEWEST_SLOTS);
    for (slot, game) in games.iter().enumerate() {
        chart.bars.push(bar(slot, slots, game.tally.score as f64 / top, game.tally.tile));
    }
    if games.len() > GAMES_IN_A_MEAN {
        let mean = |run: &[Bar]| {
            let sum: f32 = run.iter().map(|bar| bar.height).sum();
            [run[GAMES_IN_A_MEAN - 1].at, sum / GAMES_IN_A_MEAN as f32]
        };
        chart.line = chart.bars.windows(GAMES_IN_A_MEAN).map(mean).collect();
    }
    let times = Vec::from_iter(games.iter().map(|game| game.time));
    dated(chart, &times, now, zone)
}

/// How often each of the latest reviewed games had the habit's mistakes.
pub fn habit(costliest: &CostliestHabit, now: Timestamp, zone: Zone) -> Chart {
    let rates = Vec::from_iter(costliest.games.iter().map(|&game| HabitInGame::rate(&[game])));
    let most = rates.iter().copied().fold(0.0, f64::max);
    let (mut chart, top) = Chart::reaching(say!("label-habit-chart"), most);
    let slots = rates.len().max(FEWEST_SLOTS);
    for (slot, rate) in rates.into_iter().enumerate() {
        chart.bars.push(bar(slot, slots, rate / top, None));
    }
    let times = Vec::from_iter(costliest.games.iter().map(|game| game.time));
    dated(chart, &times, now, zone)
}

/// Writes the day under the last bar of `chart`, and under the first. `times` has one for each bar.
fn dated(mut chart: Chart, times: &[Timestamp], now: Timestamp, zone: Zone) -> Chart {
    let mut bars = chart.bars.iter().zip(times);
    let ends = [bars.next_back(), bars.next()].into_iter().flatten();
    let ticks = ends.map(|(bar, &time)| Tick::new(bar.at, words::games::day(time, now, zone)));
    chart.across = ticks.collect();
    chart.across.dedup_by(|first, last| first.label == last.label);
    chart
}

/// How many games ended with each of the largest tiles. The first bar takes any smaller ones too.
pub fn best_tiles(statistics: &Statistics) -> Chart {
    let counts = &statistics.largest_tiles;
    let largest = counts.keys().last().map_or(0, |tile| tile.exponent()).max(TILES);
    let tiles: Vec<Tile> =
        (largest + 1 - TILES..=largest).filter_map(Tile::from_exponent).collect();
    let smaller: u64 = counts.range(..tiles[0]).map(|(_, count)| count).sum();
    let extra = |tile: &Tile| if *tile == tiles[0] { smaller } else { 0 };
    let count = |tile: &Tile| counts.get(tile).copied().unwrap_or(0) + extra(tile);
    let most = tiles.iter().map(count).max().unwrap_or(0);
    let (mut chart, top) = Chart::reaching(say!("label-games-by-best-tile"), most as f64);
    for (slot, tile) in tiles.iter().enumerate() {
        let bar = bar(slot, tiles.len(), count(tile) as f64 / top, Some(*tile));
        let tick = match extra(tile) {
            0 => Tick::new(bar.at, TileName(*tile)),
            _ => Tick::new(bar.at, say!("message-up-to", tile = TileName(*tile))),
        };
        chart.across.insert(0, tick);
        chart.bars.push(bar);
    }
    chart
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_game_falls_off_the_chart_of_tiles() {
        let counts = [(16, 2), (64, 1), (128, 1), (4096, 2)];
        let largest_tiles = counts.map(|(tile, count)| (Tile::new(tile).unwrap(), count)).into();
        let chart = best_tiles(&Statistics { largest_tiles, ..Statistics::default() });
        assert_eq!(chart.across.last().unwrap().label, "up to 128");
        assert_eq!(chart.bars[0].height, 2.0 * chart.bars[5].height);
    }
}
