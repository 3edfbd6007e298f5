//! Short names, for where room is scarce.

use std::fmt::{self, Display};

use game2048_assets::{arguments_as_printed, say};
use game2048_core::{Direction, Rules, Size, Tile};
use game2048_profile::{Printable, settings::ThemeName};

use super::figures::{tile, with_unusual_chance};
use crate::Key;

arguments_as_printed!(SizeName, TileName, RulesName, KeyName);

/// A board's size: `4×4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeName(pub Size);

impl Display for SizeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.0.columns(), self.0.rows())
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesName(pub Rules);

impl Display for RulesName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RulesName(rules) = *self;
        let size = SizeName(rules.size());
        let name = match rules.target() {
            usual if usual == Rules::new(rules.size()).target() => size.to_string(),
            target => say!("rules-with-target", size = size, target = TileName(target)),
        };
        f.write_str(&with_unusual_chance(name, rules.four_chance()))
    }
}

/// A key as its cap has it: `U`, `←`, `Ctrl+Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyName(pub Key);

impl Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Key::Arrow(direction) => f.write_str(arrow(direction)),
            Key::Char(letter) if letter.is_ascii_graphic() => letter.to_ascii_uppercase().fmt(f),
            key => Printable::excerpt(&key.to_string()).fmt(f),
        }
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
