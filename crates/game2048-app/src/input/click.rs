//! Tells a click from the second half of a double click, which the player did not aim.

use std::time::Duration;

use super::pointer::Point;
use crate::Command;

/// The longest gap that desktops usually take for a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// A press and a release on one button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    pub(crate) command: Command,
    pub(super) at: Point,
    /// How far a hand may stray while it means to keep still.
    pub(super) tremor: f32,
}

/// The last click that was acted on, and when.
#[derive(Debug, Default)]
pub struct Clicks(Option<(Click, Duration)>);

impl Clicks {
    /// Notes `click`, and says whether to act on it. Of a double click, the second must not land
    /// on another button that the first has put there, such as Undo in place of Keep going.
    pub fn admit(&mut self, click: Click, now: Duration) -> bool {
        let is_stray = self.0.is_some_and(|(first, time)| {
            let distance = (click.at.x - first.at.x).hypot(click.at.y - first.at.y);
            let is_double = now < time + DOUBLE_CLICK && distance <= click.tremor;
            is_double && !is_same_button(first.command, click.command)
        });
        if !is_stray {
            self.0 = Some((click, now));
        }
        !is_stray
    }
}

fn is_same_button(one: Command, other: Command) -> bool {
    match (one, other) {
        (Command::Set(one, _), Command::Set(other, _)) => one == other,
        _ => one == other,
    }
}
