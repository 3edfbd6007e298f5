//! Amounts, as a language writes them.

use std::{cell::Cell, fmt};

use fluent_bundle::FluentValue;

use crate::{Argument, Value, say};

/// Fluent's numbers are `f64`, which holds every whole number up to this.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// An amount: `1234567` as `1,234,567`. A message can choose its plural by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouped(pub u64);

impl Grouped {
    /// `number` to so many `places`, as `1,234.5`.
    pub fn decimal(number: f64, places: usize) -> String {
        localised(&format!("{number:.places$}"))
    }
}

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&localised(&self.0.to_string()))
    }
}

impl Argument for Grouped {
    fn to_argument(&self) -> Value {
        match self.0 {
            exact @ ..=LARGEST_EXACT => Value(FluentValue::from(exact)),
            _ => self.to_string().into(),
        }
    }
}

/// A number as Rust prints it, with the language's separators.
pub(crate) fn localised(number: &str) -> String {
    thread_local!(static IS_BUSY: Cell<bool> = const { Cell::new(false) });
    // A translator may have put a number into the very messages that write numbers.
    if IS_BUSY.replace(true) {
        return number.to_owned();
    }
    let text = separated(number);
    IS_BUSY.set(false);
    text
}

fn separated(number: &str) -> String {
    if let Some((whole, fraction)) = number.split_once('.') {
        return say!("number-decimal", whole = separated(whole), fraction = fraction);
    }
    let digits = number.trim_start_matches('-').len();
    if digits <= 3 {
        return number.to_owned();
    }
    let (thousands, rest) = number.split_at(number.len() - 3);
    say!("number-thousands", thousands = separated(thousands), rest = rest)
}
