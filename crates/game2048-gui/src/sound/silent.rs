//! Systems that we have no sound output for.

use super::{Failure, Shared};

pub fn play_until_resting(_: &Shared) -> Result<(), Failure> {
    Err("no sound output on this system".into())
}
