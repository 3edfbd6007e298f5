//! When something happened.

use jiff::{civil::DateTime, tz::TimeZone};
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// The date and the time of day in `zone`. A time past the year 9999 counts as 1970.
    pub fn in_zone(self, zone: &TimeZone) -> DateTime {
        let milliseconds = self.0.try_into().unwrap_or(0);
        zone.to_datetime(jiff::Timestamp::from_millisecond(milliseconds).unwrap_or_default())
    }
}
