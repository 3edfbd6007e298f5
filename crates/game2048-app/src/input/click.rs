//! Tells a click from the second half of a double click, which the player did not aim.

use std::time::Duration;

use crate::{Command, layout::Point};

/// The longest gap that desktops usually take for a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// A press and a release on one button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    pub(crate) command: Command,
    pub(super) at: Point,
    /// How far apart the two halves of a double click may be.
    pub(super) slop: f32,
}

/// The last click that was acted on, and when.
#[derive(Debug, Default)]
pub struct Clicks(Option<(Click, Duration)>);

impl Clicks {
    /// Notes `click`, and returns whether to act on it. The second half of a double click must not
    /// press a button that the first half has put there, such as Undo in place of Keep going.
    pub fn admit(&mut self, click: Click, now: Duration) -> bool {
        let is_stray = self.0.is_some_and(|(first, time)| {
            let distance = (click.at.x - first.at.x).hypot(click.at.y - first.at.y);
            let is_double = now < time + DOUBLE_CLICK && distance <= click.slop;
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
