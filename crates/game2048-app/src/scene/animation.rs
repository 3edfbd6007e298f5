//! Animation: a view of the last thing that happened, as a function of time.

use std::{f32::consts::PI, time::Duration};

use game2048_assets::say;
use game2048_core::{Board, Direction, Movement, Turn};
use game2048_profile::settings::Speed;

use super::{BoardView, Gain, News, TileView, place};
use crate::words::Grouped;

pub const SLIDE: Duration = Duration::from_millis(100);
/// A new tile grows, and a merged one pops, for this long after the slide.
const SETTLE: Duration = Duration::from_millis(200);
const FLOAT: Duration = Duration::from_millis(600);
const NUDGE: Duration = Duration::from_millis(140);
/// A page or a sheet comes into view in this time, at any speed of the tiles.
const ARRIVAL: Duration = Duration::from_millis(160);
const POP_GROWTH: f32 = 0.2;
const NUDGE_CELLS: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Move(Turn),
    Undo(Turn),
    Blocked(Direction),
    Deal,
}

/// The last motion on a board. A new one takes its place, and so ends it at once.
#[derive(Clone, Copy, Debug)]
pub struct Animation(Option<Started>);

#[derive(Clone, Copy, Debug)]
struct Started {
    motion: Motion,
    at: Duration,
    /// How many times its usual length it takes; `None` if it is over at once.
    stretch: Option<f32>,
}

impl Animation {
    pub const STILL: Animation = Animation(None);

    pub fn start(motion: Motion, speed: Speed, at: Duration) -> Animation {
        Animation(Some(Started { motion, at, stretch: speed.stretch() }))
    }

    /// The motion and its age, until it ends.
    fn playing(&self, now: Duration) -> Option<(&Motion, Duration)> {
        let Started { motion, at, stretch } = self.0.as_ref()?;
        let length = match motion {
            Motion::Move(turn) if turn.points > 0 => FLOAT,
            Motion::Move(_) => SLIDE + SETTLE,
            Motion::Undo(_) => SLIDE,
            Motion::Blocked(_) => NUDGE,
            Motion::Deal => SETTLE,
        };
        let age = now.saturating_sub(*at).div_f64(f64::from((*stretch)?));
        (age < length).then_some((motion, age))
    }

    pub fn is_playing(&self, now: Duration) -> bool {
        self.playing(now).is_some()
    }

    pub fn gain(&self, now: Duration) -> Option<Gain> {
        match self.playing(now)? {
            (Motion::Move(turn), age) if turn.points > 0 => {
                let text = say!("message-gain", points = Grouped(turn.points));
                Some(Gain { text, progress: share(age, FLOAT) })
            }
            _ => None,
        }
    }

    /// How `board`, the game's current one, looks at `now`.
    pub fn view(&self, board: Board, now: Duration) -> BoardView {
        match self.playing(now) {
            None => match &self.0 {
                Some(Started { motion: Motion::Move(turn), .. }) => settling(turn, 1.0),
                _ => BoardView::at_rest(board),
            },
            Some((Motion::Deal, age)) => growing(board, share(age, SETTLE)),
            Some((Motion::Undo(turn), age)) => {
                BoardView { settled: board, ..sliding(turn, 1.0 - share(age, SLIDE)) }
            }
            Some((Motion::Move(turn), age)) if age < SLIDE => sliding(turn, share(age, SLIDE)),
            Some((Motion::Move(turn), age)) => settling(turn, share(age - SLIDE, SETTLE)),
            Some((Motion::Blocked(direction), age)) => nudged(board, *direction, share(age, NUDGE)),
        }
    }
}

/// How far something that opened at `opened_at` has come into view, from 0 to 1.
pub fn arrival(opened_at: Duration, speed: Speed, now: Duration) -> f32 {
    speed.stretch().map_or(1.0, |_| ease_out(share(now.saturating_sub(opened_at), ARRIVAL)))
}

fn share(age: Duration, length: Duration) -> f32 {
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
    view.tiles.iter_mut().for_each(|tile| tile.scale = ease_out(progress));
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

fn sliding(turn: &Turn, progress: f32) -> BoardView {
    let view = |movement: Movement| {
        let from = place(movement.from);
        let to = place(movement.to);
        let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * ease_in_out(progress));
        TileView::new(movement.tile, at)
    };
    let tiles = turn.movements().into_iter().map(view).collect();
    BoardView::of(turn.after, tiles)
}

fn settling(turn: &Turn, progress: f32) -> BoardView {
    let mut merges = turn.movements();
    merges.retain(|movement| movement.merged_into.is_some());
    let mut view = BoardView::at_rest(turn.after);
    for tile in &mut view.tiles {
        if tile.at == place(turn.spawn.cell) {
            tile.news = Some(News::Spawned);
            tile.scale = ease_out(progress);
        } else if merges.iter().any(|merge| tile.at == place(merge.to)) {
            tile.news = Some(News::Merged);
            tile.scale = 1.0 + POP_GROWTH * ease_in_out(1.0 - (2.0 * progress - 1.0).abs());
        }
    }
    // A tile that pops covers its neighbours.
    view.tiles.sort_by(|back, front| back.scale.total_cmp(&front.scale));
    view
}
