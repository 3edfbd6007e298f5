//! Games from files, ours and other programs', told apart by their content.

mod andstatus;
mod gnome;
mod original;

use std::path::Path;

use game2048_core::{Board, BoardError, Game, Record, Rules};
use serde::{Deserialize, de::IgnoredAny};

use crate::{
    GameFile, Problem,
    disk::{self, Limit},
    encoding::{self, Encoding},
    game_file,
};

const DEEPEST_JSON: usize = 32;
const LONGEST_BOARD_FILE: usize = 1 << 16;

/// A game read from a file.
#[derive(Debug)]
pub struct Imported {
    /// All of it, or its longest valid beginning.
    pub game: Game,
    /// Why the rest of one of our own files was left.
    pub damage: Option<Problem>,
}

impl Imported {
    /// The game, if it is whole.
    ///
    /// # Errors
    /// If its file is damaged.
    pub fn whole(self) -> Result<Game, Problem> {
        let advice = "`game2048 import --recover` takes what comes before";
        self.damage.map_or(Ok(self.game), |damage| Err(damage.so(advice)))
    }
}

/// Reads a game, and never changes its file. A game with no seed of its own plays on with `seed`.
///
/// # Errors
/// If the file is not a game, or breaks the rules.
pub fn read(path: &Path, seed: u64) -> Result<Imported, Problem> {
    parse(path, &disk::read(path, Limit::GAME)?, seed)
}

/// Like [`read`], with the file's bytes given.
///
/// # Errors
/// If they are not a game, or break the rules.
pub fn parse(path: &Path, bytes: &[u8], seed: u64) -> Result<Imported, Problem> {
    let (text, _) = Encoding::decode(bytes);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let trimmed = text.trim();
    if trimmed.starts_with(game_file::FORMAT) {
        let reading = GameFile::read(path, text.as_bytes())?;
        return Ok(Imported { game: reading.game.game, damage: reading.damage });
    }
    let file = File { path, seed };
    let game = if trimmed.starts_with('{') {
        file.json(text)
    } else if trimmed.starts_with("\"{") || trimmed.starts_with("'{") {
        // A browser's console prints the stored text in quotes.
        file.json(
            &serde_json::from_str(trimmed)
                .unwrap_or_else(|_| trimmed.trim_matches(['"', '\'']).to_owned()),
        )
    } else {
        file.rows(text)
    };
    Ok(Imported { game: game?, damage: None })
}

/// A line that holds something, and its number.
type Line<'a> = (usize, &'a str);

struct File<'a> {
    path: &'a Path,
    seed: u64,
}

impl File<'_> {
    fn problem(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::new(self.path, cause)
    }

    fn json_problem(&self, error: &serde_json::Error) -> Problem {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        Problem::at(self.path, error.line().max(1), format!("column {}: {cause}", error.column()))
    }

    fn position(&self, board: Board, score: u64) -> Result<Game, Problem> {
        let mut record = Record::new(Rules::new(board.size()), board);
        (record.start_score, record.seed) = (score, Some(self.seed));
        record.resume().map_err(|error| self.problem(error))
    }

    fn json(&self, text: &str) -> Result<Game, Problem> {
        #[derive(Deserialize)]
        struct Signs {
            #[serde(rename = "type")]
            kind: Option<IgnoredAny>,
            grid: Option<IgnoredAny>,
            draws: Option<IgnoredAny>,
        }
        if nests_deeper_than(text, DEEPEST_JSON) {
            return Err(self.problem(format!(
                "the JSON is nested too deeply: the limit is {DEEPEST_JSON} levels"
            )));
        }
        let signs = Signs::deserialize(&mut serde_json::Deserializer::from_str(text));
        match signs.map_err(|error| self.json_problem(&error))? {
            Signs { grid: Some(_), .. } => self.original(text),
            Signs { kind: Some(_), .. } => self.andstatus(text),
            Signs { draws: Some(_), .. } => {
                serde_json::from_str(text).map_err(|error| self.json_problem(&error))
            }
            _ => Err(self.problem(
                "this JSON is not a game of the original 2048, andstatus 2048 or game2048",
            )),
        }
    }

    fn rows(&self, text: &str) -> Result<Game, Problem> {
        if text.len() > LONGEST_BOARD_FILE {
            return Err(self.problem("this is not a game file, and is too long to be a board"));
        }
        let lines =
            (1..).zip(encoding::lines(text).map(|line| line.trim_end_matches(['\r', '\n'])));
        // A spreadsheet's `#REF!` is no comment.
        let is_comment = |line: &str| line.starts_with("# ") || line.starts_with("```");
        let is_blank = |line: &str| line.trim().is_empty() && !line.contains('\t');
        let lines: Vec<Line> =
            lines.filter(|(_, line)| !is_blank(line) && !is_comment(line.trim_start())).collect();
        self.gnome(&lines).unwrap_or_else(|| self.position(self.board(&lines)?, 0))
    }

    fn board(&self, lines: &[Line]) -> Result<Board, Problem> {
        let text = lines.iter().map(|&(_, line)| line).collect::<Vec<_>>().join("\n");
        text.parse().map_err(|error| {
            let row = match error {
                BoardError::Cell { row, .. } | BoardError::Ragged { row, .. } => row,
                _ => 1,
            };
            // Rows may share a line, and a line may hold no row, such as a lone bracket.
            let holds_cells = |part: &&str| part.contains(|c: char| !matches!(c, '[' | ']' | ' '));
            let mut rows = lines.iter().flat_map(|&(number, line)| {
                let parts = line.trim_end_matches(',').split(['/', ']']);
                parts.filter(holds_cells).map(move |_| number)
            });
            Problem::at(self.path, rows.nth(row - 1).unwrap_or(1), error)
        })
    }
}

fn nests_deeper_than(json: &str, limit: usize) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    json.bytes().any(|byte| {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > limit
    })
}
