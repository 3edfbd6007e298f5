//! Animation: a view of the last thing that happened, as a function of time.

use std::{
    f32::consts::PI,
    time::{Duration, Instant},
};

use game2048_core::{Board, Cell, Direction, Movement, Turn};

use crate::{
    preferences::Speed,
    scene::{BoardView, Gain, TileView},
};

const SLIDE: Duration = Duration::from_millis(100);
/// A new tile grows, and a merged one pops, for this long after the slide.
const SETTLE: Duration = Duration::from_millis(200);
const FLOAT: Duration = Duration::from_millis(600);
const NUDGE: Duration = Duration::from_millis(140);
const POP_GROWTH: f32 = 0.2;
const NUDGE_CELLS: f32 = 0.05;

#[derive(Clone, Debug)]
pub(crate) enum Motion {
    Move(Turn),
    Undo(Turn),
    Blocked(Direction),
    Deal,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    /// With its start, and how many times its usual length it takes.
    current: Option<(Motion, Instant, f32)>,
}

impl Timeline {
    /// Replaces whatever was playing, which so ends at once.
    pub fn start(&mut self, motion: Motion, speed: Speed, now: Instant) {
        self.current = speed.stretch().map(|stretch| (motion, now, stretch));
    }

    /// The motion and its age, until it ends.
    fn playing(&self, now: Instant) -> Option<(&Motion, Duration)> {
        let (motion, started, stretch) = self.current.as_ref()?;
        let length = match motion {
            Motion::Move(turn) if turn.points > 0 => FLOAT,
            Motion::Move(_) => SLIDE + SETTLE,
            Motion::Undo(_) => SLIDE,
            Motion::Blocked(_) => NUDGE,
            Motion::Deal => SETTLE,
        };
        let age = now.saturating_duration_since(*started).div_f64(f64::from(*stretch));
        (age < length).then_some((motion, age))
    }

    pub fn is_playing(&self, now: Instant) -> bool {
        self.playing(now).is_some()
    }

    pub fn gain(&self, now: Instant) -> Option<Gain> {
        match self.playing(now)? {
            (Motion::Move(turn), age) if turn.points > 0 => {
                Some(Gain { points: turn.points, progress: share(age, FLOAT) })
            }
            _ => None,
        }
    }

    /// How `board`, the game's current one, looks at `now`.
    pub fn view(&self, board: Board, now: Instant) -> BoardView {
        let mut view = BoardView { size: board.size(), tiles: Vec::new(), nudge: [0.0; 2] };
        view.tiles = match self.playing(now) {
            None => resting(board, |_| 1.0),
            Some((Motion::Deal, age)) => resting(board, |_| ease_out(share(age, SETTLE))),
            Some((Motion::Undo(turn), age)) => sliding(turn, 1.0 - share(age, SLIDE)),
            Some((Motion::Move(turn), age)) if age < SLIDE => sliding(turn, share(age, SLIDE)),
            Some((Motion::Move(turn), age)) => settling(turn, share(age - SLIDE, SETTLE)),
            Some((Motion::Blocked(direction), age)) => {
                let push = NUDGE_CELLS * (PI * share(age, NUDGE)).sin();
                view.nudge =
                    [[0.0, -push], [0.0, push], [-push, 0.0], [push, 0.0]][*direction as usize];
                resting(board, |_| 1.0)
            }
        };
        view
    }
}

pub(crate) fn share(age: Duration, length: Duration) -> f32 {
    age.div_duration_f32(length).min(1.0)
}

fn ease_in_out(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

fn place(cell: Cell) -> [f32; 2] {
    [cell.column as f32, cell.row as f32]
}

pub(crate) fn resting(board: Board, scale: impl Fn(Cell) -> f32) -> Vec<TileView> {
    board
        .tiles()
        .map(|(cell, tile)| TileView { tile, at: place(cell), scale: scale(cell) })
        .collect()
}

fn sliding(turn: &Turn, progress: f32) -> Vec<TileView> {
    let view = |movement: Movement| {
        let (from, to) = (place(movement.from), place(movement.to));
        let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * ease_in_out(progress));
        TileView { tile: movement.tile, at, scale: 1.0 }
    };
    turn.movements().into_iter().map(view).collect()
}

fn settling(turn: &Turn, progress: f32) -> Vec<TileView> {
    let mut merges = turn.movements();
    merges.retain(|movement| movement.merged_into.is_some());
    let mut tiles = resting(turn.after, |cell| {
        if cell == turn.spawn.cell {
            ease_out(progress)
        } else if merges.iter().any(|merge| merge.to == cell) {
            1.0 + POP_GROWTH * ease_in_out(1.0 - (2.0 * progress - 1.0).abs())
        } else {
            1.0
        }
    });
    tiles.sort_by(|back, front| back.scale.total_cmp(&front.scale));
    tiles
}
