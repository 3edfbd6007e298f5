//! andstatus 2048's record: a header, then one JSON object for each slide and each new tile.

use game2048_core::{Board, Cell, Direction, Game, Size, Spawn, Tile};
use serde::Deserialize;

use super::File;
use crate::{Problem, printable};

const KIND: &str = "org.andstatus.game2048:GameRecord:2";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    #[serde(rename = "type")]
    kind: String,
    final_board: Option<FinalBoard>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FinalBoard {
    ply_number: Option<usize>,
    pieces: Vec<u8>,
}

#[derive(Deserialize)]
struct Ply {
    #[serde(default)]
    moves: Vec<Step>,
    ply: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "move", rename_all = "lowercase")]
enum Step {
    Place { first: Piece },
    One { first: Piece, destination: Square },
    Merge { first: Piece, second: Piece, merged: Piece },
    Load {},
}

#[derive(Clone, Copy, Deserialize)]
struct Piece {
    piece: u8,
    square: Square,
}

#[derive(Clone, Copy, Deserialize)]
struct Square {
    x: usize,
    y: usize,
}

impl Piece {
    fn cell(self) -> Cell {
        Cell::new(self.square.x, self.square.y)
    }

    fn spawn(self) -> Option<Spawn> {
        Some(Spawn { cell: self.cell(), tile: Tile::from_exponent(self.piece)? })
    }

    fn lift_from(self, board: Board) -> Option<Board> {
        (board.get(self.cell()) == Some(self.spawn()?.tile)).then(|| board.with(self.cell(), None))
    }

    fn put_on(self, board: Board) -> Option<Board> {
        let is_free = board.size().contains(self.cell()) && board.get(self.cell()).is_none();
        self.spawn().filter(|_| is_free).map(|spawn| board.with_spawn(spawn))
    }
}

impl Ply {
    /// The board that the ply's own steps give.
    fn apply(&self, board: Board) -> Option<Board> {
        self.moves.iter().try_fold(board, |board, step| match *step {
            Step::Place { first } => first.put_on(board),
            Step::One { first, destination } => {
                Piece { square: destination, ..first }.put_on(first.lift_from(board)?)
            }
            Step::Merge { first, second, merged } => {
                merged.put_on(second.lift_from(first.lift_from(board)?)?)
            }
            Step::Load {} => None,
        })
    }

    fn direction(&self) -> Option<Direction> {
        self.ply.as_ref()?.parse().ok()
    }
}

impl File<'_> {
    pub(super) fn andstatus(&self, text: &str) -> Result<Game, Problem> {
        let mut json = serde_json::Deserializer::from_str(text);
        let header = Header::deserialize(&mut json).map_err(|error| self.json_problem(&error))?;
        if header.kind != KIND {
            return Err(self.problem(format!(
                "the record's type is '{}', not {KIND}",
                printable(&header.kind, 60)
            )));
        }
        let side = header.final_board.as_ref().map_or(4, |last| last.pieces.len().isqrt());
        let size = Size::new(side, side).map_err(|error| self.problem(error))?;

        let (mut opening, mut game, mut slid, mut plies) =
            (Board::empty(size), None::<Game>, None, 0);
        for ply in json.into_iter::<Ply>() {
            let ply = ply.map_err(|error| self.json_problem(&error))?;
            plies += 1;
            let number = game.as_ref().map_or(0, Game::move_count) + 1;
            let bad = |cause: &str| self.problem(format!("move {number} is not legal: {cause}"));
            match (&ply.moves[..], ply.direction(), slid.take(), &mut game) {
                ([Step::Load {}, ..], ..) => {
                    return Err(self.problem(format!(
                        "move {number} loads a stored position, which cannot be imported"
                    )));
                }
                ([Step::Place { first }], None, Some(direction), Some(game)) => {
                    let spawn =
                        first.spawn().ok_or_else(|| bad("its new tile is not a 2 or a 4"))?;
                    game.play_with_spawn(direction, spawn).map_err(|error| self.problem(error))?;
                }
                (_, _, Some(_), _) => return Err(bad("no new tile follows it")),
                (_, Some(direction), None, game) => {
                    let game = match game {
                        Some(game) => game,
                        None => game.insert(self.position(opening, 0)?),
                    };
                    let slide = game.board().slide(direction);
                    if !slide.moved || ply.apply(game.board()) != Some(slide.board) {
                        return Err(bad(&format!(
                            "its tiles do not move as a slide {direction} would move them"
                        )));
                    }
                    slid = Some(direction);
                }
                ([Step::Place { first }], None, None, None) => {
                    opening = first
                        .put_on(opening)
                        .ok_or_else(|| bad("an opening tile cannot be placed"))?;
                }
                _ => return Err(bad("it is not a slide")),
            }
        }
        let game = game.map_or_else(|| self.position(opening, 0), Ok)?;
        let exponents = size.cells().map(|cell| game.board().get(cell).map_or(0, Tile::exponent));
        let moves = game.move_count();
        match header.final_board {
            _ if slid.is_some() => Err(self.problem(format!("move {} is not legal: no new tile follows it", moves + 1))),
            Some(last) if last.ply_number.is_some_and(|count| count >= plies) && !exponents.eq(last.pieces.iter().copied()) => {
                Err(self.problem(format!("the record ends after move {moves}, on a board other than its finalBoard; it may be cut short")))
            }
            _ => Ok(game),
        }
    }
}
