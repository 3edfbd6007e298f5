//! Systems that we have no sound output for.

use super::{Failure, SharedSynth};

pub fn play_until_resting(_: &SharedSynth) -> Result<(), Failure> {
    Err("no sound output on this system".into())
}
