//! Boards from an argument, or from standard input.

use std::{
    ffi::OsStr,
    io::{self, BufRead, Read},
    path::PathBuf,
};

use anyhow::{anyhow, ensure};
use clap::{
    builder::{StringValueParser, TypedValueParser},
    error::ErrorKind,
};
use game2048_assets::{headed, message, say};
use game2048_core::Board;
use game2048_profile::{CellNotation, PastedBoard, Problem};

/// The argument that stands for all of standard input, or for standard output.
pub const STANDARD_STREAM: &str = "-";
/// The most bytes in a line, so that input with no line ends cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 16;

/// The name that error messages give standard input.
pub fn standard_input_name() -> PathBuf {
    say!("command-standard-input").into()
}

#[derive(clap::Args)]
pub struct Boards {
    /// Such as "2 2 0/0 4 0/0 0 0", or a pasted grid, table or list; - for all of standard input as one board [default: one board a line from standard input]
    #[arg(allow_hyphen_values = true, value_parser = BoardParser)]
    board: Option<BoardSource>,
    #[command(flatten)]
    exponents: ExponentsFlag,
}

#[derive(clap::Args)]
pub struct ExponentsFlag {
    /// The board's cells are exponents: 1 for a 2, and 11 for a 2048
    #[arg(long)]
    exponents: bool,
}

impl ExponentsFlag {
    pub fn notation(&self) -> CellNotation {
        if self.exponents { CellNotation::Exponents } else { CellNotation::Tiles }
    }
}

#[derive(Clone)]
enum BoardSource {
    Text(String),
    StandardInput,
}

/// Takes `BOARD`, which may start with dashes: an empty cell, or a box's top edge. But `--word` is
/// a mistyped flag.
#[derive(Clone)]
struct BoardParser;

impl TypedValueParser for BoardParser {
    type Value = BoardSource;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<BoardSource, clap::Error> {
        if value == STANDARD_STREAM {
            return Ok(BoardSource::StandardInput);
        }
        let is_word = |rest: &[u8]| {
            rest.first().is_some_and(u8::is_ascii_alphabetic)
                || !rest.iter().any(u8::is_ascii_whitespace)
        };
        if value.as_encoded_bytes().strip_prefix(b"--").is_some_and(is_word) {
            let message = format!("unexpected argument {value:?}");
            return Err(command.clone().error(ErrorKind::UnknownArgument, message));
        }
        StringValueParser::new().parse_ref(command, arg, value).map(BoardSource::Text)
    }
}

impl Boards {
    /// Calls `answer` on the board, or else on each line of standard input as it arrives.
    pub fn for_each(
        &self,
        mut answer: impl FnMut(Board) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let notation = self.exponents.notation();
        let pasted = match &self.board {
            Some(BoardSource::Text(text)) => read_argument(text, notation)?,
            Some(BoardSource::StandardInput) => read_one_board(notation)?,
            None => return for_each_line(notation, answer),
        };
        answer(pasted.board)
    }
}

fn read_argument(text: &str, notation: CellNotation) -> anyhow::Result<PastedBoard> {
    PastedBoard::read(text, notation).map_err(|error| anyhow!(headed("[BOARD]", error)))
}

fn read_one_board(notation: CellNotation) -> Result<PastedBoard, Problem> {
    // Even in UTF-16, this much is too long for a board, so the rest need not be read.
    let enough = 4 * PastedBoard::LONGEST_TEXT as u64;
    let name = &standard_input_name();
    let mut bytes = Vec::new();
    let read = io::stdin().lock().take(enough).read_to_end(&mut bytes);
    read.map_err(|error| Problem::in_file(name, error))?;
    PastedBoard::from_file(name, &bytes, notation)
}

/// Calls `answer` on each line of standard input.
fn for_each_line(
    notation: CellNotation,
    mut answer: impl FnMut(Board) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    // PowerShell writes UTF-16, with a byte-order mark.
    let decoded =
        encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin().lock());
    let mut input = io::BufReader::new(decoded);
    let mut has_answered = false;
    for number in 1.. {
        let mut line = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        ensure!(
            (length as u64) < LONGEST_LINE,
            say!("command-line-is-too-long", line = number, limit = LONGEST_LINE)
        );
        if length == 0 {
            break;
        }
        let line = String::from_utf8_lossy(&line);
        if line.trim().is_empty() {
            continue;
        }
        let pasted = PastedBoard::read_line(line.trim_end_matches(['\r', '\n']), notation)
            .map_err(|error| {
                let problem = Problem::at(&standard_input_name(), number, error.explanation());
                if has_answered {
                    problem
                } else {
                    problem.so(message!("consequence-may-be-one-board"))
                }
            })?;
        answer(pasted.board)?;
        has_answered = true;
    }
    Ok(())
}
