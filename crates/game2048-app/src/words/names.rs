//! Short names, for where room is scarce.

use std::fmt::{self, Display};

use game2048_core::{Direction, FourChance, Rules, Size, Tile};
use game2048_profile::{Printable, settings::ThemeName};

use super::{Label, figures::tile};
use crate::Key;

/// `4×4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeName(pub Size);

impl Display for SizeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.0.columns(), self.0.rows())
    }
}

/// A tile's number as the tile has it, or `2^30` if that is long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileName(pub Tile);

impl Display for TileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tile(self.0, 7))
    }
}

/// `4×4`, with only what is unusual: `5×3 to 512, 25% fours`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesName(pub Rules);

impl Display for RulesName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RulesName(rules) = *self;
        SizeName(rules.size()).fmt(f)?;
        if rules.target() != Rules::new(rules.size()).target() {
            write!(f, " to {}", TileName(rules.target()))?;
        }
        if rules.four_chance() != FourChance::default() {
            write!(f, ", {} fours", rules.four_chance())?;
        }
        Ok(())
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

/// `←`.
pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => Label::Left.text(),
        Direction::Right => Label::Right.text(),
    }
}

/// `High contrast`, or a user's own name for a theme.
pub(crate) fn theme(name: &ThemeName) -> String {
    match name.built_in() {
        Some(built_in) => capitalised(&built_in.name.replace('-', " ")),
        None if name.is_auto() => Label::AutoTheme.to_string(),
        None => name.label().to_string(),
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
