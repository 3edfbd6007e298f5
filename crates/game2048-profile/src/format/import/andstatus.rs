//! andstatus 2048's record: a header, then one JSON object for each slide and each new tile.

use game2048_core::{Board, Cell, Direction, Game, Size, Spawn, Tile};
use serde::Deserialize;

use super::source::Source;
use crate::{Cause, Printable, Problem};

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

    /// The new tile, if that is all that the ply has.
    fn placed(&self) -> Option<Piece> {
        match self.moves[..] {
            [Step::Place { first }] if self.direction().is_none() => Some(first),
            _ => None,
        }
    }

    fn is_load(&self) -> bool {
        matches!(self.moves.first(), Some(Step::Load {}))
    }
}

pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    source.has_json_key("type").then(|| game(source))
}

fn game(source: &Source) -> Result<Game, Problem> {
    let mut json = serde_json::Deserializer::from_str(&source.text);
    let header = Header::deserialize(&mut json).map_err(|error| source.json_problem(&error))?;
    if header.kind != KIND {
        return Err(
            source.problem(Cause::UnknownRecordType(Printable::excerpt(&header.kind), KIND))
        );
    }
    let side = header.final_board.as_ref().map_or(4, |last| last.pieces.len().isqrt());
    let size = Size::new(side, side).map_err(|error| source.problem(error))?;
    let plies: Result<Vec<Ply>, _> = json.into_iter().collect();
    let plies = plies.map_err(|error| source.json_problem(&error))?;

    // The tiles that are placed before the first slide are the opening.
    let (opening, turns) = plies.split_at(plies.iter().map_while(Ply::placed).count());
    if turns.first().is_some_and(Ply::is_load) {
        return Err(source.problem(Cause::LoadsPosition(1)));
    }
    let start = opening.iter().try_fold(Board::empty(size), |board, ply| ply.apply(board));
    let mut game = source.position(start.ok_or_else(|| source.problem(Cause::BadOpening))?, 0)?;
    for turn in turns.chunks(2) {
        play(&mut game, turn).map_err(|cause| source.problem(cause))?;
    }

    let exponents = size.cells().map(|cell| game.board().get(cell).map_or(0, Tile::exponent));
    // A final board from before the last ply is that of a game with undone moves.
    let last = header.final_board.filter(|last| last.ply_number >= Some(plies.len()));
    if last.is_some_and(|last| !exponents.eq(last.pieces)) {
        return Err(source.problem(Cause::WrongFinalBoard(game.move_count())));
    }
    Ok(game)
}

/// Checks and plays a slide, and the new tile that follows it.
fn play(game: &mut Game, turn: &[Ply]) -> Result<(), Cause> {
    let number = game.move_count() + 1;
    if turn.iter().any(Ply::is_load) {
        return Err(Cause::LoadsPosition(number));
    }
    let direction = turn[0].direction().ok_or(Cause::NotASlide(number))?;
    let slide = game.board().slide(direction);
    if !slide.moved || turn[0].apply(game.board()) != Some(slide.board) {
        return Err(Cause::BadSlide(number, direction));
    }
    let piece = turn.get(1).and_then(Ply::placed).ok_or(Cause::NoSpawn(number))?;
    game.play_with_spawn(direction, piece.spawn().ok_or(Cause::BadSpawn(number))?)?;
    Ok(())
}
