//! Answers, for people or as JSON.

use std::io::{self, Write};

use game2048_core::{Board, FourChance};
use serde::Serialize;

/// Who reads the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    People,
    Json,
}

/// Something that a command prints.
pub trait Answer: Serialize {
    fn for_people(&self) -> String;
}

impl Format {
    /// Writes `answer` to standard output. A closed pipe is an error, not a panic.
    pub fn print(self, answer: &impl Answer) -> anyhow::Result<()> {
        let text = match self {
            Format::People => answer.for_people(),
            Format::Json => serde_json::to_string(answer)?,
        };
        Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
    }
}

/// The board with its columns lined up. It parses back as the same board.
pub fn grid(board: &Board) -> String {
    let width = board.largest_tile().map_or(1, |tile| tile.to_string().len());
    let cell = |&value: &u64| {
        format!("{:>width$}", if value == 0 { ".".into() } else { value.to_string() })
    };
    let line = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    board.to_rows().iter().map(line).collect()
}

/// Labels and values, with the values lined up.
pub fn table(rows: &[(&str, String)]) -> String {
    let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    rows.iter().map(|(label, value)| format!("{label:width$}  {value}\n")).collect()
}

/// A percentage as JSON: `10`, not `10.0`.
pub fn percent(chance: FourChance) -> serde_json::Value {
    let percent = chance.percent();
    if percent.fract() == 0.0 { (percent as u64).into() } else { percent.into() }
}
