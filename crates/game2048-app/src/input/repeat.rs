//! Key repeat. In a window the app repeats a held key itself. A terminal sends the repeats, and
//! only their timing tells them from new presses.

use std::time::Duration;

use crate::Keystroke;

const INTERVAL: Duration = Duration::from_millis(200);
/// A terminal's key counts as released after this silence, which is longer than a keyboard's usual
/// delay before it repeats.
const LONGEST_GAP: Duration = Duration::from_millis(700);

#[derive(Debug)]
pub enum Repeat {
    Up,
    /// A key is held in a window, and next repeats at this time.
    Held(Keystroke, Duration),
    /// A key came from a terminal, last at this time.
    Tapped(Keystroke, Duration),
    /// A key came from a terminal, last at this time, and is ignored until it has been released.
    Spent(Keystroke, Duration),
}

impl Repeat {
    /// Notes a key from a terminal, and returns whether to act on it.
    pub fn tap(&mut self, stroke: Keystroke, now: Duration) -> bool {
        let is_spent =
            matches!(*self, Repeat::Spent(key, seen) if key == stroke && now < seen + LONGEST_GAP);
        *self = if is_spent { Repeat::Spent(stroke, now) } else { Repeat::Tapped(stroke, now) };
        !is_spent
    }

    /// Notes a key that went down in a window.
    pub fn hold(&mut self, stroke: Keystroke, now: Duration) {
        *self = Repeat::Held(stroke, now + INTERVAL);
    }

    /// Stops the key that is down from repeating, for example because its move ended the game.
    pub fn spend(&mut self) {
        *self = match *self {
            Repeat::Tapped(stroke, seen) | Repeat::Spent(stroke, seen) => {
                Repeat::Spent(stroke, seen)
            }
            Repeat::Up | Repeat::Held(..) => Repeat::Up,
        };
    }

    /// When the held key next repeats.
    pub fn due_at(&self) -> Option<Duration> {
        match *self {
            Repeat::Held(_, due) => Some(due),
            _ => None,
        }
    }

    /// The held key, if it is time for it to repeat.
    pub fn take_due(&mut self, now: Duration) -> Option<Keystroke> {
        let Repeat::Held(stroke, due) = *self else { return None };
        if due > now {
            return None;
        }
        // Keep the beat, unless a stall has put it behind.
        self.hold(stroke, if now < due + INTERVAL / 2 { due } else { now });
        Some(stroke)
    }
}
