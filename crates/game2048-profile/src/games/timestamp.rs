//! When something happened.

use jiff::{civil::DateTime, tz::Offset};
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

/// A time zone, as its offset at any moment. That is all that a browser tells of one.
#[derive(Clone, Copy, Debug)]
pub struct Zone(pub fn(jiff::Timestamp) -> Offset);

impl Zone {
    pub const UTC: Zone = Zone(|_| Offset::UTC);
}

impl Timestamp {
    /// The date and the time of day in `zone`. A time past the year 9999 counts as 1970.
    pub fn in_zone(self, Zone(offset_at): Zone) -> DateTime {
        let milliseconds = self.0.try_into().unwrap_or(0);
        let time = jiff::Timestamp::from_millisecond(milliseconds).unwrap_or_default();
        offset_at(time).to_datetime(time)
    }
}
