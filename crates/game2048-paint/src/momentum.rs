//! Momentum scrolling: a page goes on moving after the finger has left it.

use std::time::Duration;

/// The speed falls to about a third in this time.
const FADING: Duration = Duration::from_millis(325);
/// A finger that has rested for this long has stopped the page.
const REST: Duration = Duration::from_millis(80);
/// The least time that one drag event counts for. Events may arrive in a bunch, though the finger
/// took a frame for each.
const SHORTEST_STEP: Duration = Duration::from_millis(8);
/// The speed at which the page stops, in pixels a second.
const SLOWEST: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Momentum {
    /// The speed, in pixels a second.
    speed: f32,
    moved_at: Duration,
    is_let_go: bool,
}

impl Momentum {
    /// Notes that the finger has moved the page by `pixels`.
    pub fn drag(&mut self, pixels: f32, now: Duration) {
        let taken = now - self.moved_at;
        let speed = pixels / taken.max(SHORTEST_STEP).as_secs_f32();
        // A finger reports its place again as it lifts, which must not revive the speed that it
        // had before it rested.
        let earlier = if taken < REST { self.speed } else { 0.0 };
        *self = Momentum { speed: earlier.midpoint(speed), moved_at: now, is_let_go: false };
    }

    pub fn let_go(&mut self, now: Duration) {
        self.is_let_go = now < self.moved_at + REST;
        self.moved_at = now;
    }

    pub fn is_moving(self) -> bool {
        self.is_let_go && self.speed.abs() >= SLOWEST
    }

    pub fn stop(&mut self) {
        self.is_let_go = false;
    }

    /// How far the page has gone since the last call; `None` once it is at rest.
    pub fn step(&mut self, now: Duration) -> Option<f32> {
        if !self.is_moving() {
            return None;
        }
        let kept = (-(now - self.moved_at).div_duration_f32(FADING)).exp();
        let pixels = self.speed * FADING.as_secs_f32() * (1.0 - kept);
        self.speed *= kept;
        self.moved_at = now;
        Some(pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn distance_after_resting(milliseconds: u64) -> f32 {
        let mut momentum = Momentum::default();
        for frame in 1..=10 {
            momentum.drag(16.0, Duration::from_millis(16 * frame));
        }
        let lifted = 160 + milliseconds;
        momentum.let_go(Duration::from_millis(lifted));
        (1..).map_while(|frame| momentum.step(Duration::from_millis(lifted + 16 * frame))).sum()
    }

    #[test]
    fn a_flick_goes_on_and_stops_and_a_finger_that_rested_leaves_the_page_still() {
        assert!((300.0..325.0).contains(&distance_after_resting(10)));
        assert_eq!(distance_after_resting(100), 0.0);
    }

    #[test]
    fn a_finger_that_trembles_as_it_lifts_after_a_rest_leaves_the_page_still() {
        for tremble in [0.0, 2.0] {
            let mut momentum = Momentum::default();
            for frame in 1..=10 {
                momentum.drag(16.0, Duration::from_millis(16 * frame));
            }
            let lifted = Duration::from_millis(300);
            momentum.drag(tremble, lifted);
            momentum.let_go(lifted);
            assert!(!momentum.is_moving(), "{tremble}");
        }
    }
}
