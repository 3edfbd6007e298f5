//! The records of one rule set at a time.

use std::collections::BTreeMap;

use game2048_core::{Rules, Tile};
use game2048_profile::Statistics;

use super::{Event, Next, Screen};
use crate::{
    Command, Field, Question,
    context::Context,
    scene::{Bar, Body, Row},
    words::{Games, Grouped, Label, Message, Points, RuleSet},
};

const RECENT_SCORES: usize = 30;
const TILES_CHARTED: u8 = 8;

pub struct StatisticsPage {
    /// `None` until the storage has answered.
    all: Option<BTreeMap<Rules, Statistics>>,
    rules: Rules,
}

impl StatisticsPage {
    pub fn new(rules: Rules) -> StatisticsPage {
        StatisticsPage { all: None, rules }
    }
}

impl Screen for StatisticsPage {
    fn body(&self, _: &Context) -> Body {
        let mut rows = vec![Row::choice(Label::Rules.text(), RuleSet(self.rules), Field::Rules)];
        match self.all.as_ref().map(|all| all.get(&self.rules)) {
            Some(Some(statistics)) => rows.extend(figures(statistics)),
            Some(None) => rows.push(Row::text(Label::NoGamesWithRules)),
            None => {}
        }
        Body::page(Label::Statistics, rows)
    }

    fn update(&mut self, event: Event, context: &Context) -> Vec<Next> {
        match event {
            Event::Shown => return vec![Next::Ask(Question::Games)],
            Event::Games(games) => self.all = Some(Statistics::by_rules(&games)),
            Event::Command(Command::Adjust(Field::Rules, step)) => {
                let current = context.game().rules();
                let played = self.all.iter().flat_map(BTreeMap::keys).copied();
                let mut ring = vec![current];
                ring.extend(played.filter(|&rules| rules != current));
                self.rules = step.around(&ring, &self.rules);
            }
            _ => {}
        }
        Vec::new()
    }
}

fn figures(statistics: &Statistics) -> [Row; 8] {
    let win_rate = 100.0 * statistics.wins as f64 / statistics.games as f64;
    [
        Row::pair(Label::Games, Grouped(statistics.games)),
        Row::pair(Label::Wins, Message::WinsAndRate(Grouped(statistics.wins), win_rate)),
        Row::pair(Label::BestScore, Grouped(statistics.best_score)),
        Row::pair(Label::BestUnassistedScore, Grouped(statistics.best_unassisted_score)),
        Row::pair(Label::BestTile, statistics.best_tile()),
        Row::pair(Label::Moves, Grouped(statistics.moves)),
        score_chart(statistics),
        tile_chart(statistics),
    ]
}

/// `scale` words the largest of the `values`.
fn chart(title: Label, scale: fn(u64) -> Message, values: Vec<(u64, Option<Tile>)>) -> Row {
    let most = values.iter().map(|&(value, _)| value).max().unwrap_or(0);
    let bar =
        |(value, tile)| Bar { height: value as f32 / most.max(1) as f32, tile, is_marked: false };
    let bars = values.into_iter().map(bar).collect();
    Row::Chart { title: title.to_string(), scale: scale(most).to_string(), bars }
}

fn score_chart(statistics: &Statistics) -> Row {
    let recent = &statistics.scores[statistics.scores.len().saturating_sub(RECENT_SCORES)..];
    let values = recent.iter().map(|&score| (score, None)).collect();
    chart(Label::RecentScores, |most| Message::UpToPoints(Points(most)), values)
}

fn tile_chart(statistics: &Statistics) -> Row {
    let counts = &statistics.largest_tiles;
    let largest = counts.keys().last().map_or(0, |tile| tile.exponent()).max(TILES_CHARTED);
    let tiles = (largest + 1 - TILES_CHARTED..=largest).filter_map(Tile::from_exponent);
    let values = tiles.map(|tile| (counts.get(&tile).copied().unwrap_or(0), Some(tile))).collect();
    chart(Label::BestTilesReached, |most| Message::UpToGames(Games(most)), values)
}
