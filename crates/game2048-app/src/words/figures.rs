//! Numbers and rules, as people read them.

use std::fmt::{self, Display};

use game2048_assets::{Grouped, arguments_as_printed, say};
use game2048_core::{FourChance, Rules, Tile};
use game2048_profile::PlayTime;
use serde::{Deserialize, Serialize};

arguments_as_printed!(Percent, Chance, RuleSet);

/// A time played: `4:07`, or `1:04:07`.
pub(crate) fn play_time(time: PlayTime) -> String {
    minutes_and_seconds(time.seconds())
}

pub(super) fn minutes_and_seconds(all_seconds: u64) -> String {
    let seconds = all_seconds % 60;
    match all_seconds / 60 {
        minutes @ ..60 => format!("{minutes}:{seconds:02}"),
        minutes => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

/// A rank: `1st`, `12th`, `23rd`.
pub(crate) fn ordinal(number: u64) -> String {
    say!("number-ordinal", number = Grouped(number))
}

/// A place among several: `2 of 5`.
pub(crate) fn out_of(number: usize, total: usize) -> String {
    say!("message-out-of", number = Grouped(number as u64), total = Grouped(total as u64))
}

/// A whole percentage, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Percent(pub u32);

impl Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&say!("number-percent", number = self.0))
    }
}

/// A chance from 0 to 1, shown in whole percent. Only what is certain reads as 0% or 100%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance(pub f64);

impl Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (100.0 * self.0).round() {
            0.0 if self.0 > 0.0 => write!(f, "<{}", Percent(1)),
            100.0 if self.0 < 1.0 => Percent(99).fmt(f),
            percent => Percent(percent as u32).fmt(f),
        }
    }
}

macro_rules! counted {
    ($($name:ident => $id:literal,)*) => {$(
        #[doc = concat!("An amount with its noun: `", $id, "` in the language files.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(pub u64);

        impl Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&say!($id, count = Grouped(self.0)))
            }
        }

        arguments_as_printed!($name);
    )*};
}

counted! {
    Moves => "count-moves",
    Points => "count-points",
    Games => "count-games",
}

/// The rules in full: `4x4, target 2048`, with the chance of a 4 if that is unusual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSet(pub Rules);

impl Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = say!("rules-at-length", size = self.0.size(), target = self.0.target());
        f.write_str(&with_unusual_chance(rules, self.0.four_chance()))
    }
}

pub(super) fn with_unusual_chance(rules: String, chance: FourChance) -> String {
    if chance == FourChance::default() {
        return rules;
    }
    say!("rules-with-fours", rules = rules, chance = chance)
}

/// The tile's number, or if that has more than `most_digits`, the form `2^52`.
pub fn tile(tile: Tile, most_digits: usize) -> String {
    let number = tile.to_string();
    if number.len() <= most_digits { number } else { format!("2^{}", tile.exponent()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_their_nouns_agree() {
        assert_eq!(format!("{}; {}", Moves(1_234_567), Points(1)), "1,234,567 moves; 1 point");
        let ordinals = [1, 2, 13, 23, 111].map(ordinal);
        assert_eq!(ordinals, ["1st", "2nd", "13th", "23rd", "111th"]);
    }

    #[test]
    fn a_chance_is_not_rounded_to_a_certainty() {
        let chances = [0.0, 0.004, 0.314, 0.996, 1.0].map(|chance| Chance(chance).to_string());
        assert_eq!(chances, ["0%", "<1%", "31%", "99%", "100%"]);
    }
}
