//! An example to copy: a board and its score, as `{"tiles": "2 4/0 0", "points": 12}`.

use game2048_core::{Board, Game};

use super::source::Source;
use crate::Problem;

#[derive(serde::Deserialize)]
struct Saved {
    tiles: Board,
    points: u64,
}

/// Gives `None` for a file of another format.
pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    source.has_json_key("tiles").then(|| game(source))
}

fn game(source: &Source) -> Result<Game, Problem> {
    let saved: Saved = source.json()?;
    source.game_from(saved.tiles, saved.points)
}

#[test]
fn a_file_is_read_and_a_bad_one_is_named() {
    let parse = |text: &str| super::parse("saved.json".as_ref(), text.as_bytes(), 1);
    let game = parse(r#"{"tiles": "2 4/0 0", "points": 12}"#).unwrap().game;
    assert_eq!((game.board().to_string().as_str(), game.score()), ("2 4/0 0", 12));
    let error = parse(r#"{"tiles": "0 0/0 0", "points": 0}"#).unwrap_err();
    assert!(error.to_string().starts_with("saved.json: "), "{error}");
}
