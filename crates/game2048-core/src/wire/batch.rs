//! The stored form of a batch: its rules, and each lane's game with what the last step reported.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Version;
use crate::{
    AnyBoard, Batch, BatchError, Board, Rules, SeededRng,
    batch::{games::Report, lanes::checked_lane},
};

#[derive(Serialize, Deserialize)]
struct BatchWire {
    version: Version,
    rules: Rules,
    lanes: Vec<LaneWire>,
}

#[derive(Serialize, Deserialize)]
struct LaneWire {
    board: Board,
    score: u64,
    move_count: u32,
    rng: SeededRng,
    points: u32,
    blocked: bool,
    done: bool,
}

impl LaneWire {
    fn new<B>(batch: &Batch<B>, lane: usize) -> LaneWire {
        let game = batch.games.lane(lane);
        let report = batch.games.report(lane);
        LaneWire {
            board: game.board.into(),
            score: game.score,
            move_count: game.move_count,
            rng: game.rng,
            points: report.points,
            blocked: report.is_blocked,
            done: report.has_ended,
        }
    }

    fn restore<B: AnyBoard>(self, batch: &mut Batch<B>, lane: usize) -> Result<(), BatchError> {
        let board = batch.checked_board(self.board)?;
        let game = checked_lane(board, self.score, self.move_count as usize, self.rng)?;
        let report = Report { points: self.points, is_blocked: self.blocked, has_ended: self.done };
        batch.games.set_lane(lane, game);
        batch.games.set_report(lane, report);
        Ok(())
    }
}

impl<B: AnyBoard> Serialize for Batch<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lanes = (0..self.len()).map(|lane| LaneWire::new(self, lane)).collect();
        BatchWire { version: Version, rules: self.rules(), lanes }.serialize(serializer)
    }
}

impl<'de, B: AnyBoard> Deserialize<'de> for Batch<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Batch<B>, D::Error> {
        let BatchWire { rules, lanes, .. } = BatchWire::deserialize(deserializer)?;
        if !rules.size().is_small() {
            return Err(D::Error::custom(BatchError::BoardTooLarge(rules.size())));
        }
        // A `Batch<Board4x4>` can have only one size.
        B::try_from(Board::empty(rules.size())).map_err(D::Error::custom)?;
        let mut batch = Batch::blank(rules, lanes.len());
        for (lane, wire) in lanes.into_iter().enumerate() {
            let restored = wire.restore(&mut batch, lane);
            restored.map_err(|cause| D::Error::custom(format!("lane {lane}: {cause}")))?;
        }
        Ok(batch)
    }
}
