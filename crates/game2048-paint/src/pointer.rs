//! Applies the mouse, its wheel and touch to the frame that was painted last.

use std::{mem, time::Duration};

use game2048_app::{App, Command, Device, Gesture, Input, Point, Pointer, Target};

use crate::Painter;

/// The length that strokes are measured against, in logical pixels. [`Pointer`] says how.
const SWIPE_LENGTH: f32 = 30.0;
/// How far one notch of the wheel scrolls, in logical pixels.
const WHEEL_NOTCH: f32 = 60.0;

/// What the mouse, or a finger, is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct PointerState {
    /// The pointer's position, while it is over the window.
    pub at: Option<Point>,
    pub gesture: Pointer,
}

#[derive(Clone, Copy, Debug)]
pub enum PointerEvent {
    /// The pointer moved to this point.
    To(Point),
    /// The pointer left the window.
    Leave,
    /// The button or the finger went down.
    Press(Device),
    /// The button went up.
    Release,
    /// The finger went up, which may flick a page.
    Lift,
    /// The system has taken the gesture over, or a second finger has made it a pinch.
    Cancel,
    /// The wheel scrolls by this many notches.
    Notches(f32),
    /// The wheel scrolls by this many pixels.
    Wheel(f32),
}

/// What the frontend must do after a [`PointerEvent`].
#[derive(Debug)]
pub enum Response {
    None,
    Redraw,
    /// Send this input to the app, and redraw.
    Input(Input),
}

impl PointerState {
    fn hovered(&self, painter: &Painter) -> Option<Target> {
        painter.frame().target(self.at?)
    }

    /// The CSS name of the cursor for what is under the pointer. Ask after each frame, since that
    /// can change while the pointer is still.
    pub fn cursor(&self, painter: &Painter) -> &'static str {
        match self.hovered(painter) {
            Some(Target::Button(Command::Keypad)) => "text",
            Some(Target::Button(_) | Target::Track(_)) => "pointer",
            Some(Target::Scroll(_) | Target::ScrollBar(_)) | None => "default",
        }
    }

    /// Handles `event`, which came at the time `now`, and scrolls the `painter`'s page if it asks.
    pub fn follow(
        &mut self,
        event: PointerEvent,
        now: Duration,
        painter: &mut Painter,
        app: &App,
    ) -> Response {
        let scale = painter.viewport.scale;
        let before = (self.hovered(painter), self.gesture.held());
        let wheel = |pixels| Gesture::of_wheel(pixels, &app.scene().body);
        let gesture = match event {
            PointerEvent::To(to) => {
                self.at = Some(to);
                let body = self.gesture.is_down().then(|| app.scene().body);
                body.and_then(|body| self.gesture.drag(to, &body, SWIPE_LENGTH * scale))
            }
            PointerEvent::Leave => {
                self.at = None;
                None
            }
            PointerEvent::Press(device) => {
                // A touch that stops a coasting page is not aimed at anything on it.
                let was_coasting = mem::take(&mut painter.momentum).is_moving();
                let target = self.hovered(painter).filter(|_| !was_coasting);
                self.at.and_then(|at| self.gesture.press(at, target, device))
            }
            PointerEvent::Lift if matches!(self.gesture, Pointer::Scrolling(..)) => {
                painter.momentum.let_go(now);
                self.gesture = Pointer::Up;
                return Response::Redraw;
            }
            PointerEvent::Release | PointerEvent::Lift => {
                let target = self.hovered(painter);
                let gesture =
                    self.at.and_then(|at| self.gesture.release(at, target, SWIPE_LENGTH * scale));
                self.gesture = Pointer::Up;
                gesture
            }
            PointerEvent::Cancel => {
                self.gesture = Pointer::Up;
                None
            }
            PointerEvent::Notches(notches) => wheel(notches * WHEEL_NOTCH * scale),
            PointerEvent::Wheel(pixels) => wheel(pixels),
        };
        match gesture {
            Some(Gesture::Click(click)) => Response::Input(Input::Click(click)),
            Some(Gesture::Command(command)) => Response::Input(Input::Command(command)),
            Some(Gesture::Scroll(pixels)) => {
                painter.scroll(pixels);
                painter.momentum.drag(pixels, now);
                Response::Redraw
            }
            None if (self.hovered(painter), self.gesture.held()) == before => Response::None,
            None => Response::Redraw,
        }
    }
}
