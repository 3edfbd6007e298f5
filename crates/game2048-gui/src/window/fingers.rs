//! Of the fingers on a touch screen, only the first counts.

use ggez::winit::event::{Touch, TouchPhase};

#[derive(Default)]
pub struct Fingers {
    /// winit's id for the first finger, until that is lifted.
    first: Option<u64>,
}

impl Fingers {
    /// Whether `touch` is of the first finger.
    pub fn admit(&mut self, touch: &Touch) -> bool {
        if touch.phase == TouchPhase::Started {
            self.first.get_or_insert(touch.id);
        }
        let is_first = self.first == Some(touch.id);
        if is_first && matches!(touch.phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.first = None;
        }
        is_first
    }
}

#[cfg(test)]
mod tests {
    use ggez::winit::event::{
        DeviceId,
        TouchPhase::{Cancelled, Ended, Moved, Started},
    };

    use super::*;

    #[test]
    fn a_second_finger_never_counts_even_after_the_first_is_lifted() {
        let mut fingers = Fingers::default();
        for (id, phase, counts) in [
            (7, Started, true),
            (8, Started, false),
            (8, Moved, false),
            (7, Moved, true),
            (7, Ended, true),
            (8, Moved, false),
            (8, Ended, false),
            (8, Started, true),
            (8, Cancelled, true),
            (9, Started, true),
        ] {
            let location = (0.0, 0.0).into();
            let touch = Touch { device_id: DeviceId::dummy(), phase, location, force: None, id };
            assert_eq!(fingers.admit(&touch), counts, "{touch:?}");
        }
    }
}
