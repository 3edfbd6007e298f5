//! Answers, for people or as JSON.

use std::io::{self, Write};

use game2048_assets::{Grouped, say};
use game2048_core::{Board, FourChance};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// Who reads the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    People,
    Json,
}

impl Format {
    /// Writes an answer to standard output: either `json`, or the text that `for_people` makes.
    /// A closed pipe is an error, not a panic.
    pub fn print(
        self,
        json: &impl Serialize,
        for_people: impl FnOnce() -> String,
    ) -> anyhow::Result<()> {
        let text = match self {
            Format::People => for_people(),
            Format::Json => serde_json::to_string(json)?,
        };
        Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
    }
}

/// The board with its columns lined up, in a form that parses back as the same board.
pub fn grid(board: &Board) -> String {
    let width = board.largest_tile().map_or(1, |tile| tile.to_string().len());
    let cell = |&value: &u64| {
        format!("{:>width$}", if value == 0 { ".".into() } else { value.to_string() })
    };
    let line = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    board.to_rows().iter().map(line).collect()
}

/// Labels and values, with the values lined up.
pub fn table(rows: &[(String, String)]) -> String {
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    rows.iter().map(|(label, value)| format!("{}  {value}\n", padded(label, width))).collect()
}

/// `text`, filled with spaces to `columns` of a terminal. `format!` would count a wide letter as one.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// `text`, with spaces before it to fill `columns` of a terminal.
pub fn right_aligned(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(text.width())))
}

/// How many moves took how long, with the seconds to so many decimal `places`.
pub fn pace(moves: u64, seconds: f64, places: usize) -> String {
    let speed = Grouped((moves as f64 / seconds) as u64);
    let seconds = Grouped::decimal(seconds, places);
    say!("value-pace", moves = Grouped(moves), seconds = seconds, speed = speed)
}

/// A percentage as JSON: `10`, not `10.0`.
pub fn percent(chance: FourChance) -> serde_json::Value {
    let percent = chance.percent();
    if percent.fract() == 0.0 { (percent as u64).into() } else { percent.into() }
}
