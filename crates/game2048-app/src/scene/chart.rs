//! Charts. Every position and length is a fraction of the plot, measured from its bottom left.

use game2048_ai::Grade;
use game2048_core::Tile;

use crate::{
    Command,
    words::{Grouped, Percent},
};

/// Bars, a line, or both, between two axes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub title: String,
    /// The labels of the vertical axis, from the bottom.
    pub up: Vec<Tick>,
    /// The labels of the horizontal axis, from the most important. A label that would touch an
    /// earlier one is left out.
    pub across: Vec<Tick>,
    pub bars: Vec<Bar>,
    /// The points of the line, from the left.
    pub line: Vec<[f32; 2]>,
    /// The mistakes, from the most important.
    pub alerts: Vec<Alert>,
    /// Where clicks lead. A click that misses every alert follows the nearest link.
    pub links: Vec<Link>,
}

/// A mistake, marked as a point on a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alert {
    pub at: [f32; 2],
    pub grade: Grade,
    pub command: Command,
    /// Whether this is the mistake that the page explains.
    pub is_chosen: bool,
}

/// A horizontal position in a chart, and the command that a click near it sends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub at: f32,
    pub command: Command,
}

/// A label on an axis.
#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    pub at: f32,
    pub label: String,
}

impl Tick {
    pub(crate) fn new(at: f32, label: impl ToString) -> Tick {
        Tick { at, label: label.to_string() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// The horizontal position of the bar's middle.
    pub at: f32,
    /// The room for the bar, including the gap to the next.
    pub width: f32,
    pub height: f32,
    /// The tile whose colour the bar has.
    pub tile: Option<Tile>,
}

impl Chart {
    /// The link that is nearest to the horizontal position `across`.
    pub fn link_at(&self, across: f32) -> Option<Link> {
        let distance = |link: &&Link| (link.at - across).abs();
        self.links.iter().min_by(|one, other| distance(one).total_cmp(&distance(other))).copied()
    }

    /// An empty chart whose vertical axis runs from 0% to 100%.
    pub(crate) fn of_percents(title: impl ToString) -> Chart {
        let tick = |percent: u8| Tick::new(f32::from(percent) / 100.0, Percent(percent.into()));
        Chart { title: title.to_string(), up: [0, 50, 100].map(tick).into(), ..Chart::default() }
    }

    /// An empty chart whose vertical axis has round numbers that reach `most`, and the number at
    /// its top.
    pub(crate) fn reaching(title: impl ToString, most: f64) -> (Chart, f64) {
        let step = round_step(most / 2.0);
        let tick = |steps: u8| {
            Tick::new(f32::from(steps) / 2.0, Grouped(step.saturating_mul(steps.into())))
        };
        let chart =
            Chart { title: title.to_string(), up: [0, 1, 2].map(tick).into(), ..Chart::default() };
        (chart, 2.0 * step as f64)
    }
}

/// The smallest round, whole number that is `least` or more.
fn round_step(least: f64) -> u64 {
    const ROUND_TENTHS: [u64; 8] = [10, 15, 20, 25, 30, 40, 50, 75];
    let powers = (0..18).map(|exponent| 10u64.pow(exponent));
    let tenths = powers.flat_map(|power| ROUND_TENTHS.map(|round| round * power));
    let mut steps = tenths.filter(|tenths| tenths % 10 == 0).map(|tenths| tenths / 10);
    steps.find(|&step| step as f64 >= least).unwrap_or(least as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_ends_on_a_round_number_just_above_the_data() {
        for (most, top) in [(0.0, "2"), (3.0, "4"), (36_244.0, "40,000"), (40_001.0, "50,000")] {
            assert_eq!(Chart::reaching("", most).0.up[2].label, top);
        }
    }
}
