//! A saved game in words.

use game2048_profile::{GameId, Origin, Standing, Summary};
use jiff::tz::TimeZone;

use super::{
    figures::{Moves, Points},
    label::Label,
};

/// `476 points, in play`. `current` is the game on screen, if there is one.
pub fn headline(game: &Summary, current: Option<GameId>) -> String {
    let state = match game.is_over() {
        true => Label::Finished,
        false if Some(game.id) == current => Label::InPlay,
        false => Label::Unfinished,
    };
    format!("{}, {state}", Points(game.score))
}

/// `2026-03-14 15:09`, `4x4`, and `59 moves, daily`.
pub fn details(game: &Summary, zone: &TimeZone) -> [String; 3] {
    let origin = origin(game).map(|origin| format!(", {origin}")).unwrap_or_default();
    [
        game.time.in_zone(zone).strftime("%Y-%m-%d %H:%M").to_string(),
        game.rules.size().to_string(),
        format!("{}{origin}", Moves(game.moves)),
    ]
}

/// What a game's further moves count for.
pub fn standing(standing: Standing) -> Label {
    match standing {
        Standing::Unassisted => Label::Unassisted,
        Standing::Assisted => Label::Assisted,
        Standing::Unranked => Label::Unranked,
    }
}

/// Where a game came from, unless it is an ordinary one.
fn origin(game: &Summary) -> Option<Label> {
    match game.origin {
        Origin::Dealt | Origin::ChosenSeed => None,
        Origin::Daily => Some(Label::FromDaily),
        Origin::PlayedOn => Some(Label::FromReplay),
        Origin::SetUp => Some(Label::FromBoard),
        Origin::Imported => Some(Label::FromFile),
        Origin::Branch if game.copy_of.is_some() => Some(Label::FromAutoplay),
        Origin::Branch => Some(Label::SideLine),
    }
}
