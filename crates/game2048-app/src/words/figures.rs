//! Numbers and rules, as people read them.

use std::fmt::{self, Display, Write};

use game2048_core::{FourChance, Rules, Tile};
use game2048_profile::PlayTime;

/// `1234567` as `1,234,567`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.to_string();
        let mut text = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                text.write_char(',')?;
            }
            text.write_char(digit)?;
        }
        f.pad(&text)
    }
}

/// `4:07`, or `1:04:07`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock(pub PlayTime);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.seconds() % 60;
        match self.0.seconds() / 60 {
            minutes @ ..60 => write!(f, "{minutes}:{seconds:02}"),
            minutes => write!(f, "{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
        }
    }
}

/// `1st`, `12th`, `23rd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ordinal(pub u64);

impl Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = match (self.0 % 100, self.0 % 10) {
            (11..=13, _) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
            _ => "th",
        };
        write!(f, "{}{ending}", Grouped(self.0))
    }
}

/// How far some work is, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, displaydoc::Display)]
#[displaydoc("{0}%")]
pub struct Percent(pub u32);

/// From 0 to 1, in whole percent. Only what is certain reads as 0% or 100%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance(pub f64);

impl Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (100.0 * self.0).round() {
            0.0 if self.0 > 0.0 => f.write_str("<1%"),
            100.0 if self.0 < 1.0 => f.write_str("99%"),
            percent => write!(f, "{percent}%"),
        }
    }
}

macro_rules! counted {
    ($name:ident, $one:literal, $many:literal) => {
        #[doc = concat!("`1 ", $one, "`, `2 ", $many, "`.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(pub u64);

        impl Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} {}", Grouped(self.0), if self.0 == 1 { $one } else { $many })
            }
        }
    };
}

counted!(Moves, "move", "moves");
counted!(Points, "point", "points");
counted!(Games, "game", "games");
counted!(Slips, "slip", "slips");
counted!(Blunders, "blunder", "blunders");
counted!(Times, "time", "times");

/// `4x4, target 2048`, with the chance of a 4 if it is unusual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSet(pub Rules);

impl Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, target {}", self.0.size(), self.0.target())?;
        match self.0.four_chance() {
            usual if usual == FourChance::default() => Ok(()),
            chance => write!(f, ", {chance} fours"),
        }
    }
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
        let ordinals = [1, 2, 13, 23, 111].map(|number| Ordinal(number).to_string());
        assert_eq!(ordinals, ["1st", "2nd", "13th", "23rd", "111th"]);
    }

    #[test]
    fn a_chance_is_not_rounded_to_a_certainty() {
        let chances = [0.0, 0.004, 0.314, 0.996, 1.0].map(|chance| Chance(chance).to_string());
        assert_eq!(chances, ["0%", "<1%", "31%", "99%", "100%"]);
    }
}
