//! What the reviews say of the player.

use game2048_ai::ReasonKind;
use game2048_assets::{list, say};
use game2048_core::Rules;
use game2048_profile::{ReviewTotals, Zone};

use super::charts;
use crate::{
    model::GameList,
    scene::{Part, Row},
    words::{self, Grouped, Percent, Times},
};

/// The parts on the reviews. There are none if no game under `rules` has been reviewed.
pub fn parts(history: &GameList, rules: Rules, zone: Zone) -> Vec<Part> {
    let Some(totals) = ReviewTotals::of(&history.reviews, rules) else { return Vec::new() };
    let mut rows = vec![
        Row::new(say!("label-reviewed-games")).value(Grouped(totals.games)),
        Row::new(say!("label-mean-accuracy")).value(Percent(totals.accuracy as u32)),
    ];
    if let Some((name, count)) = totals.commonest_reason
        && let Some(kind) = ReasonKind::named(&name)
    {
        let habit = list([words::coach::habit(kind), Times(count).to_string()]);
        let details = vec![habit, words::coach::tip(kind)];
        rows.push(Row { details, ..Row::new(say!("label-commonest-mistake")) });
    }
    let mut parts = vec![Part::group(say!("label-from-your-reviews"), rows)];
    if totals.games > 1 {
        let games = history.reviews.iter().filter(|game| game.rules == rules);
        parts.push(Part::Chart(charts::accuracy(games.rev(), history.now, zone)));
    }
    parts
}
