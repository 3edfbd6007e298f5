//! GNOME 2048's `saved`: a line `ROWS COLUMNS`, a line for each row, then the score.

use game2048_assets::message;
use game2048_core::Game;

use super::source::Source;
use crate::{
    Printable, Problem,
    format::pasted::{self, Line},
};

/// Such a file differs from a plain board in that its lines are not all of one length.
pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    let width = |line: &Line| line.text.split_whitespace().count();
    let mut lines = pasted::lines(&source.text).ok()?;
    lines.retain(|line| width(line) > 0);
    let [heading, rows @ .., score] = &lines[..] else { return None };
    let stated: Result<Vec<usize>, _> = heading.text.split_whitespace().map(str::parse).collect();
    let [stated_rows @ (1..), stated_columns @ (1..)] = stated.ok()?[..] else { return None };
    let has_blank_cells = rows.iter().any(|row| row.text.trim_matches(' ').starts_with('\t'));
    if has_blank_cells || rows.len() < 2 || (width(&rows[0]) == 2 && width(score) != 1) {
        return None;
    }

    let game = || {
        let not_a_score = message!("cause-not-a-score", text = Printable::excerpt(score.text));
        let points = score.text.trim().parse();
        let points = points.map_err(|_| Problem::at(source.path, score.number, not_a_score))?;
        let board = pasted::in_rows(rows).map_err(|error| error.in_file(source.path))?;
        let size = board.size();
        if size.rows() != stated_rows || size.columns() != stated_columns {
            let cause = message!(
                "cause-rows-mismatch",
                rows = stated_rows,
                columns = stated_columns,
                found_rows = size.rows(),
                found_columns = size.columns()
            );
            return Err(Problem::at(source.path, heading.number, cause));
        }
        source.game_from(board, points)
    };
    Some(game())
}
