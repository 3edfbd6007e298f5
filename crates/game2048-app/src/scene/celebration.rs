//! Celebrations: a glow for a new largest tile or a best score, and confetti for the win.
//!
//! Unlike a move's animation, a celebration goes on through the next moves.

use std::{f32::consts::PI, time::Duration};

use game2048_core::{Cell, RandomSource, SeededRng, Size, Tile};

use super::{BoardView, Confetto, animation::SLIDE};

const GLOW: Duration = Duration::from_millis(700);
const BURST: Duration = Duration::from_millis(1100);
const CONFETTI: u8 = 48;

/// When each kind of celebration last began. One begins after the slide, together with the merge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Celebration {
    tile: Option<(Tile, Duration)>,
    best: Option<Duration>,
    win: Option<(Cell, Duration)>,
}

impl Celebration {
    pub fn of_tile(&mut self, tile: Tile, now: Duration) {
        self.tile = Some((tile, now + SLIDE));
    }

    pub fn of_best(&mut self, now: Duration) {
        self.best = Some(now + SLIDE);
    }

    pub fn of_win(&mut self, cell: Cell, now: Duration) {
        self.win = Some((cell, now + SLIDE));
    }

    pub fn is_playing(&self, now: Duration) -> bool {
        let tile = self.tile.map(|(_, start)| start + GLOW);
        let best = self.best.map(|start| start + GLOW);
        let win = self.win.map(|(_, start)| start + BURST);
        tile.max(best).max(win) > Some(now)
    }

    /// How brightly the best score's panel glows.
    pub fn best_glow(&self, now: Duration) -> f32 {
        self.best.map_or(0.0, |start| pulse(start, now))
    }

    /// Adds the glows and the confetti to `board`. Once the largest tile is the `goal` or more, it
    /// glows all the time.
    pub fn decorate(&self, board: &mut BoardView, goal: Tile, now: Duration) {
        let largest = board.tiles.iter().map(|view| view.tile).fold(goal, Tile::max);
        for view in &mut board.tiles {
            view.glow = match self.tile {
                _ if view.tile == largest => 1.0,
                Some((tile, start)) if tile == view.tile => pulse(start, now),
                _ => 0.0,
            };
        }
        if let Some((cell, start)) = self.win
            && let Some(progress) = progress(start, BURST, now)
        {
            let scraps = (0..CONFETTI).map(|index| confetto(index, cell, board.size(), progress));
            board.confetti = scraps.collect();
        }
    }
}

/// How much of `length` has passed since `start`, from 0 to 1; `None` before and after.
fn progress(start: Duration, length: Duration, now: Duration) -> Option<f32> {
    let age = now.checked_sub(start).filter(|&age| age < length)?;
    Some(age.div_duration_f32(length))
}

/// The brightness of a glow that began at `start`. It rises quickly and falls slowly.
fn pulse(start: Duration, now: Duration) -> f32 {
    progress(start, GLOW, now).map_or(0.0, |progress| (PI * progress.sqrt()).sin())
}

/// One scrap of confetti. Scraps fan out from `cell` across the board, since the winning tile is
/// usually in a corner.
fn confetto(index: u8, cell: Cell, size: Size, progress: f32) -> Confetto {
    const FAN: f32 = 0.8 * PI;
    // A fixed seed gives the scrap the same path in every frame.
    let mut random = SeededRng::new(index.into());
    let mut scatter = || random.next_u32() as f32 / u32::MAX as f32;
    let sides = [size.columns() as f32, size.rows() as f32];
    let start = [cell.column as f32 + 0.5, cell.row as f32 + 0.5];
    let inwards = (0.5 - start[1] / sides[1]).atan2(0.5 - start[0] / sides[0]);
    let (down, across) = (inwards + FAN * (scatter() - 0.5)).sin_cos();
    let way = (0.15 + 0.6 * scatter()) * (1.0 - (1.0 - progress).powi(4));
    let fall = 0.2 * progress * progress;
    Confetto {
        at: [start[0] + sides[0] * way * across, start[1] + sides[1] * (way * down + fall)],
        spin: (scatter() + 1.5 * progress).fract(),
        tile: Tile::from_exponent(6 + index % 8).unwrap_or(Tile::TWO),
        opacity: (4.0 * (1.0 - progress)).min(1.0),
    }
}
