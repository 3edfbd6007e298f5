//! Turns presses and drags of a mouse or finger into clicks and swipes.

use game2048_core::Direction;

use super::command::{Command, ReplayControl};

/// A place on screen, in a unit that is as long across as down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// The gesture in progress.
#[derive(Debug, Default)]
pub struct Pointer {
    pressed: Option<(Point, Option<Command>)>,
}

impl Pointer {
    /// The button went down at `at`, over something that gives `target`.
    pub fn press(&mut self, at: Point, target: Option<Command>) {
        self.pressed = Some((at, target));
    }

    /// The pointer moved over `target`. Off the slider, a drag of `swipe_length` is one move, made
    /// without waiting for the release.
    pub fn drag(
        &mut self,
        to: Point,
        target: Option<Command>,
        swipe_length: f32,
    ) -> Option<Command> {
        let is_slider =
            |target: &Command| matches!(target, Command::Replay(ReplayControl::Seek(_)));
        let (from, pressed_on) = self.pressed?;
        if pressed_on.as_ref().is_some_and(is_slider) {
            return target.filter(is_slider);
        }
        let across = to.x - from.x;
        let down = to.y - from.y;
        if across.abs().max(down.abs()) < swipe_length {
            return None;
        }
        self.pressed = None;
        Some(Command::Move(match across.abs() > down.abs() {
            true if across > 0.0 => Direction::Right,
            true => Direction::Left,
            false if down > 0.0 => Direction::Down,
            false => Direction::Up,
        }))
    }

    /// The button went up over `target`. It is a click if it went down there too.
    pub fn release(&mut self, target: Option<Command>) -> Option<Command> {
        let (_, pressed_on) = self.pressed.take()?;
        target.filter(|_| target == pressed_on)
    }
}
