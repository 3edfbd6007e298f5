//! The mouse, its wheel, and touch.

use game2048_app::{Command, Gesture, Input, Point, Pointer, Target};
use ggez::winit::{
    dpi::PhysicalPosition,
    event::{ElementState, MouseScrollDelta, Touch, TouchPhase},
    window::CursorIcon,
};

use super::Window;

/// In logical pixels.
const SWIPE_LENGTH: f32 = 30.0;
const TREMOR: f32 = 10.0;
const WHEEL_NOTCH: f32 = 60.0;

impl Window {
    fn hovered(&self) -> Option<Target> {
        self.painter.frame().target(self.hand.at?)
    }

    fn redraw(&self) {
        self.context.gfx.window().request_redraw();
    }

    /// After each frame, since what lies under a still pointer may have changed too.
    pub(super) fn update_cursor(&mut self) {
        let cursor = match self.hovered() {
            Some(Target::Button(Command::Keypad)) => CursorIcon::Text,
            Some(Target::Button(_) | Target::Track(_)) => CursorIcon::Pointer,
            Some(Target::Scroll(_) | Target::ScrollBar(_)) | None => CursorIcon::Default,
        };
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.context.gfx.window().set_cursor(cursor);
        }
    }

    fn perform(&mut self, gesture: Option<Gesture>) {
        match gesture {
            Some(Gesture::Click(click)) => self.send(Input::Click(click)),
            Some(Gesture::Command(command)) => self.send(Input::Command(command)),
            Some(Gesture::Scroll(pixels)) => {
                self.painter.scroll(pixels);
                self.redraw();
            }
            None => {}
        }
    }

    pub(super) fn point_at(&mut self, position: Option<PhysicalPosition<f64>>) {
        let before = self.hovered();
        self.hand.at =
            position.map(|position| Point { x: position.x as f32, y: position.y as f32 });
        if self.hovered() != before {
            self.redraw();
        }
        if let Some(to) = self.hand.at.filter(|_| self.hand.pointer.is_down()) {
            let body = self.session.app().scene().body;
            let gesture = self.hand.pointer.drag(to, &body, SWIPE_LENGTH * self.scale());
            self.perform(gesture);
        }
    }

    pub(super) fn click(&mut self, state: ElementState) {
        let target = self.hovered();
        let gesture = match (state, self.hand.at) {
            (ElementState::Pressed, Some(at)) => self.hand.pointer.press(at, target),
            _ => self.hand.pointer.release(target, TREMOR * self.scale()),
        };
        self.perform(gesture);
        self.redraw();
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        self.point_at(Some(touch.location));
        match touch.phase {
            TouchPhase::Started => return self.click(ElementState::Pressed),
            TouchPhase::Moved => return,
            TouchPhase::Ended => self.click(ElementState::Released),
            TouchPhase::Cancelled => self.hand.pointer = Pointer::Up,
        }
        self.point_at(None);
    }

    pub(super) fn scroll(&mut self, delta: MouseScrollDelta) {
        let down = match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches * WHEEL_NOTCH * self.scale(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32,
        };
        self.perform(Gesture::of_wheel(-down, &self.session.app().scene().body));
    }
}
