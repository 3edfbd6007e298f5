//! The formats and the saving, on files in memory.

mod andstatus;
mod backups;
mod codes;
mod common;
mod competitive;
mod damage;
mod fixtures;
mod imports;
mod layouts;
mod learning;
mod mailed;
mod pasted;
mod reviews;
mod settings;
mod verse;
