//! Games as values: what each counts for, and what they add up to.

pub mod clock;
pub mod counting;
pub mod daily;
pub mod daily_record;
pub mod facts;
pub mod habits;
pub mod help;
pub mod id;
pub mod learning;
pub mod level;
pub mod race;
pub mod reviewed;
pub mod saved_game;
pub mod statistics;
pub mod summary;
pub mod timestamp;
