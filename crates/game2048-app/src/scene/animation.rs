//! Animates a board. A move takes effect at once; the animation only works out, from the last move
//! and the time, where to show the tiles.

use std::{f32::consts::PI, time::Duration};

use game2048_assets::say;
use game2048_core::{Board, Direction, Movement, Turn};
use game2048_profile::settings::Speed;

use super::{BoardView, Gain, TileChange, TileView, board::position};
use crate::words::Grouped;

pub const SLIDE: Duration = Duration::from_millis(100);
/// A new tile grows, and a merged one pops, for this long after the slide.
const SETTLE: Duration = Duration::from_millis(200);
/// How long the points of a move float beside the score.
const FLOAT: Duration = Duration::from_millis(600);
/// How long a blocked move pushes the tiles.
const NUDGE: Duration = Duration::from_millis(140);
/// How long a page or a sheet takes to fade in, whatever the speed of the tiles.
const ARRIVAL: Duration = Duration::from_millis(160);
const POP_GROWTH: f32 = 0.2;
const NUDGE_CELLS: f32 = 0.05;

/// What happened to the board.
#[derive(Clone, Copy, Debug)]
pub enum BoardChange {
    Move(Turn),
    Undo(Turn),
    /// The tiles of this board slide, and no new tile follows.
    Slide(Board, Direction),
    Blocked(Direction),
    Deal,
}

/// The animation of the last thing that happened to a board. Starting another ends it at once.
#[derive(Clone, Copy, Debug)]
pub struct Animation {
    change: Option<BoardChange>,
    at: Duration,
    /// The factor on the animation's usual length; `None` if animations are off.
    stretch: Option<f32>,
}

impl Animation {
    pub const STILL: Animation = Animation { change: None, at: Duration::ZERO, stretch: None };

    pub fn start(change: BoardChange, speed: Speed, at: Duration) -> Animation {
        Animation { change: Some(change), at, stretch: speed.stretch() }
    }

    /// The change and its age, while the animation lasts.
    fn playing(&self, now: Duration) -> Option<(&BoardChange, Duration)> {
        let change = self.change.as_ref()?;
        let length = match change {
            BoardChange::Move(turn) if turn.points > 0 => FLOAT,
            BoardChange::Move(_) => SLIDE + SETTLE,
            BoardChange::Undo(_) | BoardChange::Slide(..) => SLIDE,
            BoardChange::Blocked(_) => NUDGE,
            BoardChange::Deal => SETTLE,
        };
        let age = now.saturating_sub(self.at).div_f64(f64::from(self.stretch?));
        (age < length).then_some((change, age))
    }

    pub fn is_playing(&self, now: Duration) -> bool {
        self.playing(now).is_some()
    }

    /// The points that float beside the score at `now`.
    pub fn gain(&self, now: Duration) -> Option<Gain> {
        match self.playing(now)? {
            (BoardChange::Move(turn), age) if turn.points > 0 => {
                let text = say!("message-gain", points = Grouped(turn.points));
                Some(Gain { text, progress: fraction(age, FLOAT) })
            }
            _ => None,
        }
    }

    /// How `board`, the game's current one, looks at `now`.
    pub fn view(&self, board: Board, now: Duration) -> BoardView {
        match self.playing(now) {
            None => match &self.change {
                Some(BoardChange::Move(turn)) => settling(turn, 1.0),
                _ => BoardView::at_rest(board),
            },
            Some((BoardChange::Deal, age)) => growing(board, fraction(age, SETTLE)),
            Some((BoardChange::Undo(turn), age)) => {
                sliding(turn.movements(), board, 1.0 - fraction(age, SLIDE))
            }
            Some((BoardChange::Slide(before, direction), age)) => {
                sliding(before.movements(*direction), board, fraction(age, SLIDE))
            }
            Some((BoardChange::Move(turn), age)) if age < SLIDE => {
                sliding(turn.movements(), turn.after, fraction(age, SLIDE))
            }
            Some((BoardChange::Move(turn), age)) => settling(turn, fraction(age - SLIDE, SETTLE)),
            Some((BoardChange::Blocked(direction), age)) => {
                nudged(board, *direction, fraction(age, NUDGE))
            }
        }
    }
}

/// How far something that opened at `opened_at` has faded in, from 0 to 1.
pub fn arrival(opened_at: Duration, speed: Speed, now: Duration) -> f32 {
    speed.stretch().map_or(1.0, |_| ease_out(fraction(now.saturating_sub(opened_at), ARRIVAL)))
}

fn fraction(age: Duration, length: Duration) -> f32 {
    age.div_duration_f32(length).min(1.0)
}

fn ease_in_out(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

fn growing(board: Board, progress: f32) -> BoardView {
    let mut view = BoardView::at_rest(board);
    for tile in &mut view.tiles {
        tile.scale = ease_out(progress);
    }
    view
}

fn nudged(board: Board, direction: Direction, progress: f32) -> BoardView {
    let push = NUDGE_CELLS * (PI * progress).sin();
    let nudge = match direction {
        Direction::Up => [0.0, -push],
        Direction::Down => [0.0, push],
        Direction::Left => [-push, 0.0],
        Direction::Right => [push, 0.0],
    };
    BoardView { nudge, ..BoardView::at_rest(board) }
}

fn sliding(movements: Vec<Movement>, settled: Board, progress: f32) -> BoardView {
    let view = |movement: Movement| {
        let from = position(movement.from);
        let to = position(movement.to);
        let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * ease_in_out(progress));
        TileView::new(movement.tile, at)
    };
    let tiles = movements.into_iter().map(view).collect();
    BoardView { tiles, ..BoardView::at_rest(settled) }
}

fn settling(turn: &Turn, progress: f32) -> BoardView {
    let mut merges = turn.movements();
    merges.retain(|movement| movement.merged_into.is_some());
    let mut view = BoardView::at_rest(turn.after);
    for tile in &mut view.tiles {
        if tile.at == position(turn.spawn.cell) {
            tile.change = Some(TileChange::Spawned);
            tile.scale = ease_out(progress);
        } else if merges.iter().any(|merge| tile.at == position(merge.to)) {
            tile.change = Some(TileChange::Merged);
            tile.scale = 1.0 + POP_GROWTH * ease_in_out(1.0 - (2.0 * progress - 1.0).abs());
        }
    }
    // A tile that pops covers its neighbours.
    view.tiles.sort_by(|back, front| back.scale.total_cmp(&front.scale));
    view
}
