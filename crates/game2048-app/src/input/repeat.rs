//! Key repeat. Only the system knows whether a key is still down, so only its repeats count: a
//! timer of ours could fire while a busy program has yet to read the key's release.
//!
//! A window or a browser marks the repeats, and the app slows them to a pace that can be followed.
//! A terminal does not, so there only their timing tells them from new presses.

use std::time::Duration;

use crate::Keystroke;

const INTERVAL: Duration = Duration::from_millis(200);
/// A terminal's key counts as released after this silence, which is longer than a keyboard's usual
/// delay before it repeats.
const LONGEST_GAP: Duration = Duration::from_millis(700);

#[derive(Debug)]
pub enum Repeat {
    /// No key may repeat.
    Off,
    /// A key went down in a window, and may next repeat at this time.
    Pressed(Keystroke, Duration),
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
    pub fn press(&mut self, stroke: Keystroke, now: Duration) {
        *self = Repeat::Pressed(stroke, now + INTERVAL);
    }

    /// Notes the system's repeat of a key in a window, and returns whether to act on it.
    pub fn admit(&mut self, stroke: Keystroke, now: Duration) -> bool {
        let Repeat::Pressed(pressed, due) = *self else { return false };
        if pressed != stroke || now < due {
            return false;
        }
        // Keep the beat, unless a stall or the system's first delay has put it behind.
        self.press(stroke, if now < due + INTERVAL / 2 { due } else { now });
        true
    }

    /// Stops the key that is down from repeating, for example because its move ended the game.
    pub fn spend(&mut self) {
        *self = match *self {
            Repeat::Tapped(stroke, seen) | Repeat::Spent(stroke, seen) => {
                Repeat::Spent(stroke, seen)
            }
            Repeat::Off | Repeat::Pressed(..) => Repeat::Off,
        };
    }
}
