//! Many games of one size: in a `Batch` where the board fits in one, and otherwise one by one.

use game2048_core::{Batch, BatchError, Board, Direction, Directions, Playout, Rules};
use serde::{Deserialize, Serialize};

use crate::vectors::converted;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lanes {
    Batched(Box<Batch<Board>>),
    Separate(Vec<Playout>),
}

impl Lanes {
    pub fn new(rules: Rules, count: usize) -> Lanes {
        match Batch::with_rules(rules, 0..count as u64) {
            Ok(batch) => Lanes::Batched(Box::new(batch)),
            Err(_) => Lanes::Separate(vec![Playout::new(rules, 0); count]),
        }
    }

    /// Whether there are `count` games, all under `rules`.
    pub fn matches(&self, rules: Rules, count: usize) -> bool {
        match self {
            Lanes::Batched(batch) => batch.len() == count && batch.rules() == rules,
            Lanes::Separate(games) => {
                games.len() == count && games.iter().all(|game| game.rules() == rules)
            }
        }
    }

    pub fn set(&mut self, lane: usize, game: Playout) -> Result<(), BatchError> {
        match self {
            Lanes::Batched(batch) => batch.set_lane(lane, &game)?,
            Lanes::Separate(games) => games[lane] = game,
        }
        Ok(())
    }

    /// Starts the game of `seed` in `lane`.
    pub fn reset(&mut self, lane: usize, seed: u64) -> Result<(), BatchError> {
        match self {
            Lanes::Batched(batch) => batch.reset(lane, seed)?,
            Lanes::Separate(games) => games[lane] = Playout::new(games[lane].rules(), seed),
        }
        Ok(())
    }

    /// Plays a move in each lane, and writes whether it was `blocked`. Returns the moves' points.
    pub fn step(
        &mut self,
        moves: &[Direction],
        blocked: &mut [bool],
    ) -> Result<Vec<f64>, BatchError> {
        match self {
            Lanes::Batched(batch) => {
                batch.step(moves)?;
                blocked.copy_from_slice(batch.blocked());
                Ok(converted(batch.points(), f64::from))
            }
            Lanes::Separate(games) => {
                let mut points = Vec::with_capacity(games.len());
                for ((game, &direction), blocked) in games.iter_mut().zip(moves).zip(blocked) {
                    let turn = game.play(direction);
                    *blocked = turn.is_none();
                    points.push(turn.map_or(0.0, |turn| turn.points as f64));
                }
                Ok(points)
            }
        }
    }

    pub fn legal_moves(&self) -> Vec<Directions> {
        match self {
            Lanes::Batched(batch) => batch.legal_moves().to_vec(),
            Lanes::Separate(games) => games.iter().map(Playout::legal_moves).collect(),
        }
    }

    /// The scores, as the type that NumPy gives a Python integer.
    pub fn scores(&self) -> Vec<i64> {
        match self {
            Lanes::Batched(batch) => converted(batch.scores(), u64::cast_signed),
            Lanes::Separate(games) => games.iter().map(|game| game.score() as i64).collect(),
        }
    }

    pub fn write_exponents(&self, out: &mut [u8]) -> Result<(), BatchError> {
        match self {
            Lanes::Batched(batch) => batch.write_exponents(out)?,
            Lanes::Separate(games) => {
                for (game, out) in games.iter().zip(out.chunks_mut(out.len() / games.len())) {
                    out.copy_from_slice(&game.board().exponents());
                }
            }
        }
        Ok(())
    }

    pub fn write_one_hot(&self, planes: u8, out: &mut [u8]) -> Result<(), BatchError> {
        match self {
            Lanes::Batched(batch) => batch.write_one_hot(planes, out)?,
            Lanes::Separate(games) => {
                for (game, out) in games.iter().zip(out.chunks_mut(out.len() / games.len())) {
                    game.board().write_one_hot(out);
                }
            }
        }
        Ok(())
    }
}
