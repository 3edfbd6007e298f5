//! Whatever parses prints as text that parses to the same; whatever does not has a safe message.
#![no_main]

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use game2048_core::{Board, Direction, FourChance, Size, Tile};
use game2048_fuzz::assert_safe;

fn check<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(error) => assert_safe(&error),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Board>(text);
    check::<Size>(text);
    check::<FourChance>(text);
    check::<Tile>(text);
    check::<Direction>(text);
    check::<game2048_app::Key>(text);
    if let Err(error) = text.parse::<game2048_app::color::Rgb>() {
        assert_safe(&error);
    }
});
