//! Answers, for people or as JSON.

use std::io::{self, Write};

use serde::Serialize;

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
    pub fn print(self, answer: &impl Answer) -> anyhow::Result<()> {
        let text = match self {
            Format::People => answer.for_people(),
            Format::Json => serde_json::to_string(answer)?,
        };
        Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
    }
}
