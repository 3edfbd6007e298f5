//! The mouse, its wheel, and touch, over what was painted last.

use std::{mem, time::Duration};

use game2048_app::{App, Command, Gesture, Input, Point, Pointer, Target};

use crate::Painter;

/// In logical pixels.
const SWIPE_LENGTH: f32 = 30.0;
const TREMOR: f32 = 10.0;
const WHEEL_NOTCH: f32 = 60.0;

/// What the mouse, or a finger, is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct PointerState {
    /// Where it is, if that is over the window.
    pub at: Option<Point>,
    /// What it holds.
    pub pointer: Pointer,
}

/// One event of a [`PointerState`].
#[derive(Clone, Copy, Debug)]
pub enum PointerEvent {
    /// It is now here.
    To(Point),
    /// It is no longer over the window.
    Leave,
    /// The button or the finger went down.
    Press,
    /// The button went up.
    Release,
    /// The finger did, which may flick a page.
    Lift,
    /// The system has taken the gesture over.
    Cancel,
    /// The wheel moves a page up by so many notches.
    Notches(f32),
    /// The same, by pixels.
    Wheel(f32),
}

/// What a [`PointerEvent`] calls for.
#[derive(Debug)]
pub enum Response {
    /// Nothing.
    None,
    /// A new frame.
    Redraw,
    /// This input for the app, and a new frame.
    Input(Input),
}

/// How the mouse pointer should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// As usual.
    Arrow,
    /// Over something to click.
    Finger,
    /// Over a text field.
    Caret,
}

impl PointerState {
    fn hovered(&self, painter: &Painter) -> Option<Target> {
        painter.frame().target(self.at?)
    }

    /// Ask after each frame, since what lies under a still pointer may have changed too.
    pub fn cursor(&self, painter: &Painter) -> Cursor {
        match self.hovered(painter) {
            Some(Target::Button(Command::Keypad)) => Cursor::Caret,
            Some(Target::Button(_) | Target::Track(_)) => Cursor::Finger,
            Some(Target::Scroll(_) | Target::ScrollBar(_)) | None => Cursor::Arrow,
        }
    }

    /// Takes in `motion`, which came at `now` since the start. It scrolls the `painter`'s page itself.
    pub fn follow(
        &mut self,
        motion: PointerEvent,
        now: Duration,
        painter: &mut Painter,
        app: &App,
    ) -> Response {
        let scale = painter.viewport.scale;
        let look =
            |hand: &PointerState, painter: &Painter| (hand.hovered(painter), hand.pointer.held());
        let before = look(self, painter);
        let wheel = |pixels| Gesture::of_wheel(pixels, &app.scene().body);
        let gesture = match motion {
            PointerEvent::To(to) => {
                self.at = Some(to);
                let body = self.pointer.is_down().then(|| app.scene().body);
                body.and_then(|body| self.pointer.drag(to, &body, SWIPE_LENGTH * scale))
            }
            PointerEvent::Leave => {
                self.at = None;
                None
            }
            PointerEvent::Press => {
                // A touch that stops a gliding page is not aimed at anything on it.
                let was_gliding = mem::take(&mut painter.glide).is_moving();
                let target = self.hovered(painter).filter(|_| !was_gliding);
                self.at.and_then(|at| self.pointer.press(at, target))
            }
            PointerEvent::Lift if matches!(self.pointer, Pointer::Scrolling(..)) => {
                painter.glide.let_go(now);
                self.pointer = Pointer::Up;
                return Response::Redraw;
            }
            PointerEvent::Release | PointerEvent::Lift => {
                self.pointer.release(self.hovered(painter), TREMOR * scale)
            }
            PointerEvent::Cancel => {
                self.pointer = Pointer::Up;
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
                painter.glide.drag(pixels, now);
                Response::Redraw
            }
            None if look(self, painter) == before => Response::None,
            None => Response::Redraw,
        }
    }
}
