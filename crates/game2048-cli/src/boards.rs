//! Boards from an argument, or from standard input.

use std::{
    ffi::OsStr,
    io::{self, BufRead, Read},
};

use anyhow::{Context, ensure};
use clap::{builder::TypedValueParser, error::ErrorKind};
use game2048_core::Board;

/// In bytes, so that input with no line ends cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 16;

#[derive(clap::Args)]
pub struct Boards {
    /// Such as "2 2 0/0 4 0/0 0 0" [default: one board a line from standard input]
    #[arg(allow_hyphen_values = true, value_parser = BoardArgument)]
    board: Option<Board>,
}

/// A board may start with `-`, an empty cell; but a word that starts with `--` is a mistyped flag.
#[derive(Clone)]
struct BoardArgument;

impl TypedValueParser for BoardArgument {
    type Value = Board;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Board, clap::Error> {
        if value.as_encoded_bytes().starts_with(b"--") {
            let message = format!("unexpected argument {value:?}");
            return Err(command.clone().error(ErrorKind::UnknownArgument, message));
        }
        str::parse::<Board>.parse_ref(command, arg, value)
    }
}

impl Boards {
    /// Calls `answer` on the board, or else on each line of standard input as it arrives.
    pub fn for_each(
        &self,
        mut answer: impl FnMut(Board) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        if let Some(board) = self.board {
            return answer(board);
        }
        // PowerShell writes UTF-16, with a byte-order mark.
        let decoded = encoding_rs_io::DecodeReaderBytesBuilder::new()
            .strip_bom(true)
            .build(io::stdin().lock());
        let mut input = io::BufReader::new(decoded);
        for number in 1u64.. {
            let mut line = Vec::new();
            let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
            let place = || format!("standard input, line {number}");
            ensure!(
                (length as u64) < LONGEST_LINE,
                "{}: a line may have {LONGEST_LINE} bytes at most",
                place()
            );
            match String::from_utf8_lossy(&line) {
                _ if length == 0 => break,
                line if line.trim().is_empty() => {}
                line => answer(line.parse().with_context(place)?)?,
            }
        }
        Ok(())
    }
}
