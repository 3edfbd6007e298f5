//! Translates winit's mouse, wheel and touch events into [`PointerEvent`]s.

use game2048_app::{Device, Point};
use game2048_paint::{PointerEvent, Response};
use ggez::winit::{
    dpi::PhysicalPosition,
    event::{ElementState, MouseScrollDelta, Touch, TouchPhase},
};

use super::Window;

impl Window {
    pub(super) fn update_cursor(&mut self) {
        let cursor = self.pointer.cursor(&self.painter).parse().unwrap_or_default();
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.context.gfx.window().set_cursor(cursor);
        }
    }

    pub(super) fn follow_pointer(&mut self, event: PointerEvent) {
        let now = self.session.elapsed();
        match self.pointer.follow(event, now, &mut self.painter, self.session.app()) {
            Response::None => {}
            Response::Redraw => self.context.gfx.window().request_redraw(),
            Response::Input(input) => self.send(input),
        }
    }

    pub(super) fn point_at(&mut self, position: PhysicalPosition<f64>) {
        self.follow_pointer(PointerEvent::To(Point { x: position.x as f32, y: position.y as f32 }));
    }

    pub(super) fn click(&mut self, state: ElementState) {
        let event = if state.is_pressed() {
            PointerEvent::Press(Device::Mouse)
        } else {
            PointerEvent::Release
        };
        self.follow_pointer(event);
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        self.point_at(touch.location);
        match touch.phase {
            TouchPhase::Started => return self.follow_pointer(PointerEvent::Press(Device::Finger)),
            TouchPhase::Moved => return,
            TouchPhase::Ended => self.follow_pointer(PointerEvent::Lift),
            TouchPhase::Cancelled => self.follow_pointer(PointerEvent::Cancel),
        }
        self.follow_pointer(PointerEvent::Leave);
    }

    pub(super) fn scroll(&mut self, delta: MouseScrollDelta) {
        self.follow_pointer(match delta {
            MouseScrollDelta::LineDelta(_, down) => PointerEvent::Notches(-down),
            MouseScrollDelta::PixelDelta(down) => PointerEvent::Wheel(-down.y as f32),
        });
    }
}
