//! A record of andstatus 2048: a header, then one JSON object, a ply, for each slide and each new
//! tile. That program's older files have other names for four keys, and may keep the plies in the
//! header.

use game2048_assets::message;
use game2048_core::{Board, Cell, Direction, Game, Size, Spawn, Tile};
use serde::Deserialize;

use super::source::Source;
use crate::{Printable, Problem};

/// The header's `type` ends in this text and then a version.
const KIND: &str = "GameRecord:";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    #[serde(rename = "type")]
    kind: String,
    final_board: Option<FinalBoard>,
    #[serde(default)]
    players_moves: Vec<Ply>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FinalBoard {
    #[serde(alias = "moveNumber")]
    ply_number: Option<usize>,
    pieces: Vec<u8>,
}

#[derive(Deserialize)]
struct Ply {
    #[serde(default)]
    moves: Vec<Step>,
    #[serde(alias = "moveEnum")]
    ply: Option<String>,
}

/// What one tile does. This is no enum, because serde allows an enum's tag only one name.
#[derive(Deserialize)]
struct Step {
    #[serde(rename = "move", alias = "moveName")]
    action: Action,
    first: Option<Piece>,
    second: Option<Piece>,
    merged: Option<Piece>,
    destination: Option<Square>,
}

/// The variants are named as the files spell them.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Place,
    One,
    Merge,
    Load,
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

impl FinalBoard {
    fn is(&self, board: Board) -> bool {
        *board.exponents() == *self.pieces
    }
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

impl Step {
    fn apply(&self, board: Board) -> Option<Board> {
        let first = self.first?;
        match self.action {
            Action::Place => first.put_on(board),
            Action::One => {
                Piece { square: self.destination?, ..first }.put_on(first.lift_from(board)?)
            }
            Action::Merge => self.merged?.put_on(self.second?.lift_from(first.lift_from(board)?)?),
            Action::Load => None,
        }
    }
}

impl Ply {
    /// The board that the ply's own steps give.
    fn apply(&self, board: Board) -> Option<Board> {
        self.moves.iter().try_fold(board, |board, step| step.apply(board))
    }

    fn direction(&self) -> Option<Direction> {
        self.ply.as_ref()?.parse().ok()
    }

    /// The new tile, if that is all that the ply has.
    fn placed(&self) -> Option<Piece> {
        match self.moves[..] {
            [Step { action: Action::Place, first, .. }] if self.direction().is_none() => first,
            _ => None,
        }
    }

    fn is_load(&self) -> bool {
        self.moves.first().is_some_and(|step| step.action == Action::Load)
    }
}

pub fn read(source: &Source) -> Option<Result<Game, Problem>> {
    (source.has_json_key("type") && source.text.contains(KIND)).then(|| game(source))
}

fn game(source: &Source) -> Result<Game, Problem> {
    let mut json = serde_json::Deserializer::from_str(&source.text);
    let header = Header::deserialize(&mut json).map_err(|error| source.json_problem(&error))?;
    let version = header.kind.rsplit_once(KIND).map(|(_, version)| version);
    if !matches!(version, Some("1" | "2")) {
        let kind = Printable::excerpt(&header.kind);
        return Err(message!("cause-unknown-record-type", type_name = kind).into());
    }
    let side = header.final_board.as_ref().map_or(4, |last| last.pieces.len().isqrt());
    let size = Size::new(side, side)?;
    let mut plies = header.players_moves;
    for ply in json.into_iter() {
        plies.push(ply.map_err(|error| source.json_problem(&error))?);
    }

    // The tiles that are placed before the first slide are the opening.
    let (opening, turns) = plies.split_at(plies.iter().map_while(Ply::placed).count());
    if turns.first().is_some_and(Ply::is_load) {
        return Err(message!("cause-loads-position", number = 1).into());
    }
    let start = opening.iter().try_fold(Board::empty(size), |board, ply| ply.apply(board));
    let start = start.ok_or(message!("cause-bad-opening"))?;
    let mut game = source.game_from(start, 0)?;
    for turn in turns.chunks(2) {
        play(&mut game, turn)?;
    }

    let is_whole = header.final_board.is_none_or(|last| match last.ply_number {
        // A final board from before the last ply belongs to a game with undone moves.
        Some(number) => number < plies.len() || last.is(game.board()),
        // The earliest files do not say at which ply the final board stands.
        None if version == Some("1") => {
            last.is(start) || game.turns().any(|turn| last.is(turn.after))
        }
        None => true,
    });
    if !is_whole {
        return Err(message!("cause-wrong-final-board", number = game.move_count()).into());
    }
    Ok(game)
}

/// Checks and plays a slide, and the new tile that follows it.
fn play(game: &mut Game, turn: &[Ply]) -> Result<(), Problem> {
    let number = game.move_count() + 1;
    if turn.iter().any(Ply::is_load) {
        return Err(message!("cause-loads-position", number = number).into());
    }
    let direction =
        turn[0].direction().ok_or_else(|| message!("cause-not-a-slide", number = number))?;
    let slide = game.board().slide(direction);
    if !slide.moved || turn[0].apply(game.board()) != Some(slide.board) {
        return Err(message!("cause-bad-slide", number = number, direction = direction).into());
    }
    let piece = turn.get(1).and_then(Ply::placed);
    let piece = piece.ok_or_else(|| message!("cause-no-spawn", number = number))?;
    let spawn = piece.spawn().ok_or_else(|| message!("cause-bad-spawn", number = number))?;
    game.play_with_spawn(direction, spawn)?;
    Ok(())
}
