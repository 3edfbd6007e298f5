//! The date, for the crates that have no clock.

use std::time::SystemTime;

use game2048_profile::{Timestamp, Zone};
use jiff::tz::TimeZone;

pub fn now() -> Timestamp {
    Timestamp(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64))
}

/// The player's time zone. Finding it takes time, so that is done only when a date is shown.
pub const TIME_ZONE: Zone = Zone(|time| TimeZone::system().to_offset(time));
