//! A key that stays down. In a window we repeat it. A terminal repeats it for us, and only the
//! timing tells its repeats from presses.

use std::time::Duration;

use crate::Keystroke;

const INTERVAL: Duration = Duration::from_millis(200);
/// Longer than a keyboard's usual wait before it repeats a held key.
const LONGEST_GAP: Duration = Duration::from_millis(700);

#[derive(Debug)]
pub enum Repeat {
    Up,
    /// In a window; it repeats at this time.
    Held(Keystroke, Duration),
    /// In a terminal; it was last seen at this time.
    Tapped(Keystroke, Duration),
    /// The same, and it must be let go before it does anything more.
    Spent(Keystroke, Duration),
}

impl Repeat {
    /// Notes a key from a terminal, and says whether to act on it.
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

    /// The key that is down has done all that it should, as when its move ended the game.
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
