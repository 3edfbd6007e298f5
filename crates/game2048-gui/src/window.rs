//! The event loop. It sleeps unless something changes.

use std::time::{Duration, Instant};

use game2048_app::{Command, Input, Point, Pointer, Runner, Wake};
use ggez::{
    Context, GameError, GameResult,
    winit::{
        application::ApplicationHandler,
        event::{ElementState, KeyEvent, MouseButton, WindowEvent},
        event_loop::{ActiveEventLoop, ControlFlow},
        keyboard::PhysicalKey,
        window::{CursorIcon, WindowId},
    },
};

use crate::{gpu::Gpu, keys, paint::Painter, signals::Stop};

/// Vertical sync sets the real pace; this only stops a spin where there is none.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);

pub struct Window {
    context: Context,
    runner: Runner,
    stop: Stop,
    painter: Painter,
    gpu: Gpu,
    pointer: Pointer,
    cursor: Option<Point>,
    held: Option<PhysicalKey>,
    occluded: bool,
    ticked_at: Instant,
    just_drew: bool,
    failure: Option<GameError>,
}

impl Window {
    pub fn new(
        context: Context,
        runner: Runner,
        stop: Stop,
    ) -> Result<Window, ab_glyph::InvalidFont> {
        Ok(Window {
            gpu: Gpu::default(),
            context,
            runner,
            stop,
            painter: Painter::new()?,
            pointer: Pointer::default(),
            cursor: None,
            held: None,
            occluded: false,
            ticked_at: Instant::now(),
            just_drew: false,
            failure: None,
        })
    }

    pub fn finish(self) -> Result<(), Box<dyn std::error::Error>> {
        self.runner.finish()?;
        Ok(self.failure.map_or(Ok(()), Err)?)
    }

    fn send(&mut self, input: Input) {
        self.runner.input(input);
        self.context.gfx.window().request_redraw();
    }

    fn command(&mut self, command: Option<Command>) {
        if let Some(command) = command {
            self.send(Input::Command(command));
        }
    }

    fn tick(&mut self) {
        self.ticked_at = Instant::now();
        self.runner.tick();
    }

    fn hovered(&self) -> Option<Command> {
        self.painter.target(self.cursor?)
    }

    fn key(&mut self, event: &KeyEvent) {
        if event.state == ElementState::Released {
            if self.held.take_if(|held| *held == event.physical_key).is_some() {
                self.runner.input(Input::Release);
            }
        } else if !event.repeat
            && let Some(stroke) = keys::keystroke(event, self.context.keyboard.active_modifiers)
        {
            self.held = Some(event.physical_key);
            self.send(Input::Hold(stroke));
        }
    }

    fn point_at(&mut self, cursor: Option<Point>) {
        let before = self.hovered();
        self.cursor = cursor;
        if self.hovered() != before {
            let icon = self.hovered().map_or(CursorIcon::Default, |_| CursorIcon::Pointer);
            self.context.gfx.window().set_cursor(icon);
            self.context.gfx.window().request_redraw();
        }
    }

    fn click(&mut self, state: ElementState) {
        match (state, self.cursor) {
            (ElementState::Pressed, Some(at)) => self.pointer.press(at, self.hovered()),
            _ => {
                let command = self.pointer.release(self.hovered());
                self.command(command);
            }
        }
    }

    fn draw(&mut self) -> GameResult {
        let (width, height) = self.context.gfx.drawable_size();
        let minimized = self.context.gfx.window().is_minimized() == Some(true);
        // ggez would wait in a loop for a hidden window's next frame.
        if self.occluded || minimized || width < 1.0 || height < 1.0 {
            return Ok(());
        }
        let app = self.runner.app();
        self.painter.paint(&app.scene(), app.theme(), [width, height], self.cursor);
        self.just_drew = true;
        self.gpu.draw(&mut self.context.gfx, &mut self.painter, app.theme())
    }

    fn wake_at(&self) -> Option<Instant> {
        match self.runner.app().wake() {
            Wake::Never => None,
            Wake::At(time) => Some(time),
            Wake::NextFrame => Some(self.ticked_at + SHORTEST_FRAME),
        }
    }
}

impl ApplicationHandler for Window {
    fn resumed(&mut self, _: &ActiveEventLoop) {
        self.context.gfx.window().request_redraw();
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.tick();
        self.context.gfx.window().request_redraw();
    }

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        mut id: WindowId,
        mut event: WindowEvent,
    ) {
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            // Synthetic presses are keys that were already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::Focused(false) => self.runner.input(Input::Release),
            WindowEvent::CursorMoved { position, .. } => {
                self.point_at(Some(Point { x: position.x as f32, y: position.y as f32 }));
            }
            WindowEvent::CursorLeft { .. } => self.point_at(None),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => self.click(state),
            WindowEvent::Occluded(occluded) => {
                self.occluded = occluded;
                self.context.gfx.window().request_redraw();
            }
            WindowEvent::Resized(_) => self.context.gfx.window().request_redraw(),
            WindowEvent::RedrawRequested => {
                self.tick();
                if let Err(error) = self.draw() {
                    self.failure = Some(error);
                    event_loop.exit();
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // After a slow frame, a key's release may be waiting: read it before the key repeats.
        let just_drew = std::mem::take(&mut self.just_drew);
        if !just_drew && self.wake_at().is_some_and(|time| time <= Instant::now()) {
            self.tick();
            self.context.gfx.window().request_redraw();
        }
        event_loop
            .set_control_flow(self.wake_at().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if self.runner.has_quit() || self.stop.is_asked() {
            event_loop.exit();
        }
    }
}
