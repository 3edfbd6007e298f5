//! The chance that a new tile is a 4.

use std::{fmt, str::FromStr};

use crate::{ValueError, value_error::excerpt};

/// Certainty, in hundredths of a percent.
const CERTAIN: u16 = 10_000;

/// The chance that a new tile is a 4, exact to a hundredth of a percent. The default is 10%.
///
/// ```
/// # use game2048_core::*;
/// let chance: FourChance = "12.5%".parse()?;
/// assert_eq!((chance.percent(), chance.probability()), (12.5, 0.125));
/// assert!("0.1".parse::<FourChance>().is_err()); // 10%, or 0.1%?
/// # Ok::<(), ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FourChance(u16);

impl FourChance {
    /// The classic game's chance of 10%, which is the default.
    pub const CLASSIC: FourChance = FourChance(CERTAIN / 10);

    /// A chance in whole percent.
    ///
    /// # Errors
    /// If `percent` is over 100.
    ///
    /// ```
    /// # use game2048_core::*;
    /// assert_eq!(FourChance::from_percent(10), Ok(FourChance::default()));
    /// ```
    pub fn from_percent(percent: u8) -> Result<FourChance, ValueError> {
        FourChance::from_hundredths(u16::from(percent) * 100)
            .ok_or_else(|| ValueError::Chance(percent.to_string()))
    }

    /// A chance in hundredths of a percent; `None` if that is over 10,000.
    ///
    /// ```
    /// # use game2048_core::*;
    /// const EIGHTH: FourChance = FourChance::from_hundredths(1250).unwrap();
    /// assert_eq!(EIGHTH.percent(), 12.5);
    /// ```
    pub const fn from_hundredths(hundredths: u16) -> Option<FourChance> {
        if hundredths <= CERTAIN { Some(FourChance(hundredths)) } else { None }
    }

    /// The chance in percent, from 0 to 100.
    pub fn percent(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// The chance as a probability, from 0 to 1.
    #[inline]
    pub fn probability(self) -> f64 {
        f64::from(self.0) / f64::from(CERTAIN)
    }

    /// The chance scaled to 2^32: a uniform `u32` below this gives a 4.
    #[inline]
    pub(crate) fn threshold(self) -> u64 {
        (u64::from(self.0) << 32) / u64::from(CERTAIN)
    }
}

impl Default for FourChance {
    fn default() -> FourChance {
        FourChance::CLASSIC
    }
}

impl fmt::Display for FourChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.percent()))
    }
}

impl FromStr for FourChance {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<FourChance, ValueError> {
        let marked = text.trim().strip_suffix(['%', '％']);
        let number = marked.unwrap_or(text).trim();
        let decimal = number.split_once(['.', ',']);
        let (whole, decimals) = decimal.unwrap_or((number, ""));
        let is_number = number.contains(|c: char| c.is_ascii_digit())
            && whole.chars().chain(decimals.chars()).all(|c| c.is_ascii_digit());
        let decimals = decimals.trim_end_matches('0');
        let chance = (is_number && decimals.len() <= 2)
            .then(|| FourChance::from_hundredths(format!("{whole}{decimals:0<2}").parse().ok()?))
            .flatten()
            .ok_or_else(|| ValueError::Chance(excerpt(text)))?;
        // A number up to 1, with decimals and no percent sign, may have been meant as a fraction.
        if marked.is_none() && decimal.is_some() && (1..=100).contains(&chance.0) {
            return Err(ValueError::AmbiguousChance(excerpt(number)));
        }
        Ok(chance)
    }
}
