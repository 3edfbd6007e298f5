//! Boards from every stage of a game, for training to start from.
//!
//! Whole games spend their moves on the early and easy stages, and hardly ever reach the last
//! merges before 32768. Restarts (Jaśkowski's carousel) give each stage its share, and more to
//! those where games are lost.

use game2048_core::{Board4x4, RandomSource, SeededRng};

use crate::{
    file_format::{FileError, Reader, Writer},
    network::{Arena, tile_sum},
};

/// The number of stages. The last ends at twice the largest tile that a network knows, since larger
/// tiles are played as smaller ones.
const STAGES: usize = 128;
/// How many of the latest boards each stage keeps.
const BOARDS_PER_STAGE: usize = 256;
/// A stage's danger is the share of about this many visits in which the game was lost.
const REMEMBERED_VISITS: f32 = 500.0;
/// The share of starts that are openings, which is where people play.
const OPENING_SHARE: f32 = 0.1;
/// The share of starts whose stage is picked by its danger. The rest pick any stage equally.
const DANGER_SHARE: f32 = 0.65;

/// How much of the sum of the tiles one stage spans: 256 on 4×4, and 8 on 4×2.
pub(super) fn stage_width(arena: Arena) -> u64 {
    (2 << arena.largest_known()) / STAGES as u64
}

#[inline(always)]
pub(super) fn stage_of(arena: Arena, board: Board4x4) -> usize {
    (tile_sum(board) >> stage_width(arena).ilog2()) as usize
}

/// A uniform random number, at least 0 and under 1.
pub(crate) fn uniform(rng: &mut impl RandomSource) -> f32 {
    (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

#[derive(Default)]
struct Stage {
    /// The boards with which games entered the stage, the oldest first. Stage 0 has none.
    boards: std::collections::VecDeque<Board4x4>,
    danger: f32,
}

/// The stages that training has reached.
pub(super) struct Restarts(Vec<Stage>);

impl Restarts {
    pub fn new() -> Restarts {
        Restarts(vec![Stage::default()])
    }

    /// Picks a board to start from; `None` means an opening.
    pub fn pick(&self, rng: &mut SeededRng) -> Option<Board4x4> {
        let stage = match uniform(rng) {
            way if way < OPENING_SHARE => return None,
            way if way < OPENING_SHARE + DANGER_SHARE => self.by_danger(uniform(rng))?,
            _ => &self.0[rng.next_u32() as usize % self.0.len()],
        };
        let index = (rng.next_u32() as usize).checked_rem(stage.boards.len())?;
        Some(stage.boards[index])
    }

    fn by_danger(&self, share: f32) -> Option<&Stage> {
        let mut left = share * self.0.iter().map(|stage| stage.danger).sum::<f32>();
        self.0.iter().find(|stage| {
            left -= stage.danger;
            left < 0.0
        })
    }

    /// Records that a game has come through a stage, and enters the one with this `number`.
    pub fn note_entry(&mut self, number: usize, board: Board4x4) {
        self.note_visit(number - 1, 0.0);
        if number == self.0.len() && number < STAGES {
            self.0.push(Stage::default());
        }
        let Some(stage) = self.0.get_mut(number) else { return };
        if stage.boards.len() >= BOARDS_PER_STAGE {
            stage.boards.pop_front();
        }
        stage.boards.push_back(board);
    }

    /// Records that a game was lost in `stage`.
    pub fn note_loss(&mut self, stage: usize) {
        self.note_visit(stage, 1.0);
    }

    fn note_visit(&mut self, stage: usize, losses: f32) {
        if let Some(stage) = self.0.get_mut(stage) {
            stage.danger += (losses - stage.danger) / REMEMBERED_VISITS;
        }
    }

    pub fn write(&self, file: &mut Writer) {
        file.number(self.0.len() as u64);
        for stage in &self.0 {
            file.float(stage.danger);
            file.number(stage.boards.len() as u64);
            // No tile of these stages is too large for four bits.
            for board in &stage.boards {
                file.number(board.to_u64().unwrap_or(0));
            }
        }
    }

    pub fn read(file: &mut Reader) -> Result<Restarts, FileError> {
        let mut stages = Vec::new();
        for _ in 0..file.number::<u8>()?.max(1) {
            let danger = file.float()?;
            let boards = (0..file.number::<u16>()?).map(|_| file.number().map(Board4x4::from_u64));
            stages.push(Stage { danger, boards: boards.collect::<Result<_, _>>()? });
        }
        Ok(Restarts(stages))
    }
}
