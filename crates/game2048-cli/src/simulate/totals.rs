//! A run's results, in constant space. All sums are whole numbers, so the order in which threads
//! finish cannot change them.

use std::{collections::BTreeMap, time::Duration};

use game2048_app::words::Grouped;
use game2048_assets::say;
use game2048_core::Tile;
use serde::Serialize;

use crate::output;

/// Scores are counted in ranges of half an octave: from 2^n, and from 1.5 × 2^n.
const RANGES: usize = 128;

fn range_of(score: u64) -> usize {
    match score.checked_ilog2() {
        None | Some(0) => 0,
        // The bit below the highest says which half of the octave.
        Some(log) => 2 * log as usize + (score >> (log - 1) & 1) as usize,
    }
}

fn range_start(range: usize) -> u64 {
    if range < 2 { 0 } else { (2 + range as u64 % 2) << (range / 2 - 1) }
}

/// Sums over finished games.
pub struct Totals {
    pub games: u64,
    moves: u64,
    /// How many games were cut off at the move limit.
    pub stopped: u64,
    score: u128,
    squared_score: u128,
    best_score: u64,
    by_score: [u64; RANGES],
    /// How many games ended with each largest tile, by its exponent.
    by_largest_tile: [u64; 64],
}

impl Default for Totals {
    fn default() -> Totals {
        Totals {
            games: 0,
            moves: 0,
            stopped: 0,
            score: 0,
            squared_score: 0,
            best_score: 0,
            by_score: [0; RANGES],
            by_largest_tile: [0; 64],
        }
    }
}

impl Totals {
    pub fn add(&mut self, score: u64, moves: u64, largest: Option<Tile>) {
        self.games += 1;
        self.moves += moves;
        self.score += u128::from(score);
        self.squared_score += u128::from(score).pow(2);
        self.best_score = self.best_score.max(score);
        self.by_score[range_of(score)] += 1;
        self.by_largest_tile[usize::from(largest.map_or(0, Tile::exponent))] += 1;
    }

    pub fn merged(self, other: Totals) -> Totals {
        Totals {
            games: self.games + other.games,
            moves: self.moves + other.moves,
            stopped: self.stopped + other.stopped,
            score: self.score + other.score,
            squared_score: self.squared_score + other.squared_score,
            best_score: self.best_score.max(other.best_score),
            by_score: std::array::from_fn(|range| self.by_score[range] + other.by_score[range]),
            by_largest_tile: std::array::from_fn(|tile| {
                self.by_largest_tile[tile] + other.by_largest_tile[tile]
            }),
        }
    }

    pub fn report(&self, time: Duration) -> Results {
        let games = self.games.max(1) as f64;
        let mean_score = self.score as f64 / games;
        let variance = (self.squared_score as f64 / games - mean_score.powi(2)).max(0.0);
        let reaching = |exponent: usize| {
            (1 << exponent, self.by_largest_tile[exponent..].iter().sum::<u64>() as f64 / games)
        };
        let used = || (0..RANGES).filter(|&range| self.by_score[range] > 0);
        // With no games there are no ranges. Range 1 is left out below, as no score falls in it.
        let ranges = used().next().unwrap_or(1)..=used().next_back().unwrap_or(0);
        Results {
            games: self.games,
            moves: self.moves,
            stopped: self.stopped,
            mean_score,
            margin_95: (self.games > 1).then(|| 1.96 * (variance / (games - 1.0)).sqrt()),
            best_score: self.best_score,
            seconds: time.as_secs_f64(),
            reached: (1..64).map(reaching).take_while(|&(_, share)| share > 0.0).collect(),
            histogram: ranges
                .filter(|&range| range != 1)
                .map(|range| (range_start(range), self.by_score[range]))
                .collect(),
        }
    }
}

/// What `simulate` prints. The field names are those of its JSON.
#[derive(Serialize)]
pub struct Results {
    games: u64,
    moves: u64,
    stopped: u64,
    mean_score: f64,
    /// Half the width of the mean's 95% confidence interval.
    margin_95: Option<f64>,
    best_score: u64,
    seconds: f64,
    /// For each tile, the share of games that made it or a larger one.
    reached: BTreeMap<u64, f64>,
    /// How many games fell in each range of scores, by its lowest score.
    histogram: BTreeMap<u64, u64>,
}

impl Results {
    pub fn for_people(&self) -> String {
        let mean = Grouped::decimal(self.mean_score, 1);
        let with_margin =
            |margin| say!("value-mean", mean = mean, margin = Grouped::decimal(margin, 1));
        let mut rows = vec![
            (say!("label-games"), Grouped(self.games).to_string()),
            (say!("label-moves"), output::pace(self.moves, self.seconds, 2)),
            (say!("row-mean-score"), self.margin_95.map_or(mean.clone(), with_margin)),
            (say!("row-best-score"), Grouped(self.best_score).to_string()),
        ];
        if self.stopped > 0 {
            rows.push((say!("row-stopped"), say!("value-stopped", count = Grouped(self.stopped))));
        }
        let mut text = output::table(&rows);
        text += &column_titles(&say!("column-score-from"), &say!("label-games"));
        let most = self.histogram.values().copied().max().unwrap_or(1);
        for (&from, &games) in &self.histogram {
            let bar = "#".repeat((40.0 * games as f64 / most as f64).ceil() as usize);
            text += format!("{:>11} {:>12}  {bar}", Grouped(from), Grouped(games)).trim_end();
            text.push('\n');
        }
        text += &column_titles(&say!("column-tile"), &say!("column-reached-in"));
        // Of the tiles that every game reached, only the largest is worth a line.
        let always = self.reached.values().filter(|&&share| share == 1.0).count();
        for (tile, share) in self.reached.iter().skip(always.saturating_sub(1)) {
            text += &format!("{tile:>11} {:>11.4}%\n", 100.0 * share);
        }
        text
    }
}

/// A blank line, and the titles of two columns of numbers.
fn column_titles(first: &str, second: &str) -> String {
    format!("\n{} {}\n", output::right_aligned(first, 11), output::right_aligned(second, 12))
}
