//! GNOME 2048's `saved`: a line `ROWS COLUMNS`, a line for each row, then the score.

use game2048_core::Game;

use super::{File, Line};
use crate::{Problem, printable};

impl File<'_> {
    /// `None` if the lines are not in this format: those of a plain board are all of one length.
    pub(super) fn gnome(&self, lines: &[Line]) -> Option<Result<Game, Problem>> {
        let width = |&(_, line): &Line| line.split_whitespace().count();
        let lines: Vec<Line> = lines.iter().copied().filter(|line| width(line) > 0).collect();
        let [(first, heading), rows @ .., (last, score)] = &lines[..] else { return None };
        let claimed: Vec<usize> =
            heading.split_whitespace().map(str::parse).collect::<Result<_, _>>().ok()?;
        let [row_count @ (1..), column_count @ (1..)] = claimed[..] else { return None };
        let has_blank_cells = rows.iter().any(|(_, row)| row.trim_matches(' ').starts_with('\t'));
        if has_blank_cells
            || rows.len() < 2
            || (width(&rows[0]) == 2 && width(&(*last, score)) != 1)
        {
            return None;
        }
        let read = || {
            let score = score.trim().parse().map_err(|_| {
                let cause = format!(
                    "'{}' is not a score, which ends a GNOME 2048 file",
                    printable(score, 24)
                );
                Problem::at(self.path, *last, cause)
            })?;
            let board = self.board(rows)?;
            let (rows, columns) = (board.size().rows(), board.size().columns());
            if (rows, columns) != (row_count, column_count) {
                let cause = format!(
                    "this says {row_count} rows of {column_count}, but {rows} rows of {columns} follow"
                );
                return Err(Problem::at(self.path, *first, cause));
            }
            self.position(board, score)
        };
        Some(read())
    }
}
