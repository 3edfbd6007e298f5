//! Short names, for where room is scarce.

use std::fmt::{self, Display};

use game2048_assets::{arguments_as_printed, say};
use game2048_core::{Direction, Rules, Size, Tile};
use game2048_profile::{Printable, settings::ThemeName};

use super::figures::{tile, with_unusual_chance};
use crate::Key;

arguments_as_printed!(TileName);

/// A board's size: `4×4`.
pub(crate) fn size_name(size: Size) -> String {
    format!("{}×{}", size.columns(), size.rows())
}

/// A tile's number without separators, or the form `2^30` if that is long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileName(pub Tile);

impl Display for TileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tile(self.0, 7))
    }
}

/// The rules in short: the size, and only what else is unusual, as in `5×3 to 512, 25% fours`.
pub fn rules_name(rules: Rules) -> String {
    let mut name = size_name(rules.size());
    if rules.target() != Rules::new(rules.size()).target() {
        name = say!("rules-with-target", size = name, target = TileName(rules.target()));
    }
    with_unusual_chance(name, rules.four_chance())
}

/// A key as its cap has it: `U`, `←`, `Ctrl+Z`.
pub(crate) fn key_name(key: Key) -> String {
    match key {
        Key::Arrow(direction) => arrow(direction).into(),
        Key::Char(letter) if letter.is_ascii_graphic() => letter.to_ascii_uppercase().into(),
        _ => Printable::excerpt(&key.to_string()).to_string(),
    }
}

/// The arrow that points in `direction`.
pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}

/// A direction with its arrow, as in `right →`, so that it is not read as another word.
pub(crate) fn with_arrow(direction: Direction) -> String {
    say!("direction-with-arrow", direction = direction, arrow = arrow(direction))
}

/// A theme's title, such as `High contrast`, or the name that a user gave their own.
pub(crate) fn theme(name: &ThemeName) -> String {
    match name.built_in().map(|theme| theme.name) {
        Some("classic") => say!("theme-classic"),
        Some("dark") => say!("theme-dark"),
        Some("high-contrast") => say!("theme-high-contrast"),
        Some("colorblind") => say!("theme-colorblind"),
        _ if name.is_auto() => say!("label-auto"),
        _ => name.label().to_string(),
    }
}
