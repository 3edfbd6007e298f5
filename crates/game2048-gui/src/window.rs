//! The event loop. It sleeps unless something changes.

use std::time::{Duration, Instant};

use game2048_app::{Command, Input, Point, Pointer};
use game2048_host::Session;
use game2048_profile::WindowSize;
use ggez::{
    Context, GameError, GameResult,
    winit::{
        application::ApplicationHandler,
        event::{
            ElementState, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
        },
        event_loop::{ActiveEventLoop, ControlFlow},
        keyboard::PhysicalKey,
        window::{CursorIcon, Fullscreen, WindowId},
    },
};

use crate::{gpu::Gpu, keys, paint::Painter, signals::Stop, sound::Speaker};

/// Vertical sync sets the real pace; this only stops a spin where there is none.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// In logical pixels.
const SWIPE_LENGTH: f32 = 30.0;
const ROW_HEIGHT: f32 = 44.0;

pub struct Window {
    context: Context,
    session: Session,
    stop: Stop,
    speaker: Speaker,
    painter: Painter,
    gpu: Gpu,
    pointer: Pointer,
    cursor: Option<Point>,
    held: Option<PhysicalKey>,
    occluded: bool,
    is_full_screen: bool,
    /// As last seen outside full screen.
    size: Option<WindowSize>,
    /// Scrolling that is not yet a whole row.
    scrolled: f32,
    ticked_at: Instant,
    just_drew: bool,
    failure: Option<GameError>,
}

impl Window {
    pub fn new(
        context: Context,
        session: Session,
        stop: Stop,
    ) -> Result<Window, ab_glyph::InvalidFont> {
        Ok(Window {
            gpu: Gpu::default(),
            context,
            session,
            stop,
            speaker: Speaker::default(),
            is_full_screen: false,
            size: None,
            scrolled: 0.0,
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

    pub fn finish(mut self) -> Result<(), Box<dyn std::error::Error>> {
        if let Some(size) = self.size {
            self.session.input(Input::WindowSize(size));
        }
        self.session.finish()?;
        Ok(self.failure.map_or(Ok(()), Err)?)
    }

    fn send(&mut self, input: Input) {
        self.session.input(input);
        self.follow_app();
        self.context.gfx.window().request_redraw();
    }

    fn command(&mut self, command: Option<Command>) {
        if let Some(command) = command {
            self.send(Input::Command(command));
        }
    }

    fn tick(&mut self) {
        self.ticked_at = Instant::now();
        self.session.tick();
        self.follow_app();
    }

    fn hovered(&self) -> Option<Command> {
        self.painter.target(self.cursor?)
    }

    fn key(&mut self, event: &KeyEvent) {
        if event.state == ElementState::Released {
            if self.held.take_if(|held| *held == event.physical_key).is_some() {
                self.session.input(Input::Release);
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
        let swipe = cursor
            .and_then(|to| self.pointer.drag(to, self.hovered(), SWIPE_LENGTH * self.scale()));
        self.command(swipe);
    }

    fn scale(&self) -> f32 {
        self.context.gfx.window().scale_factor() as f32
    }

    fn touch(&mut self, touch: Touch) {
        if touch.phase == TouchPhase::Started {
            self.pointer = Pointer::default();
        }
        self.point_at(Some(Point { x: touch.location.x as f32, y: touch.location.y as f32 }));
        match touch.phase {
            TouchPhase::Started => return self.click(ElementState::Pressed),
            TouchPhase::Moved => return,
            TouchPhase::Ended => self.click(ElementState::Released),
            TouchPhase::Cancelled => self.pointer = Pointer::default(),
        }
        self.point_at(None);
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.scrolled -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / (ROW_HEIGHT * self.scale()),
        };
        let rows = self.scrolled.trunc();
        self.scrolled -= rows;
        self.command((rows != 0.0).then_some(Command::Scroll(rows as isize)));
    }

    fn resized(&mut self) {
        let window = self.context.gfx.window();
        if !self.is_full_screen && window.fullscreen().is_none() && !window.is_maximized() {
            let size = window.inner_size().to_logical(window.scale_factor());
            // Some systems give a minimised window no size.
            if size.width > 0 {
                self.size = Some(WindowSize(size.width, size.height));
            }
        }
        window.request_redraw();
    }

    /// Carries out what the app wants of the speaker and the window.
    fn follow_app(&mut self) {
        for (cue, volume) in self.session.take_sounds() {
            self.speaker.play(cue, volume);
        }
        let wanted = self.session.app().is_full_screen();
        if std::mem::replace(&mut self.is_full_screen, wanted) != wanted {
            self.context
                .gfx
                .window()
                .set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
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
        if let Err(problem) = self.gpu.load_picture(&self.context.gfx, self.session.app().theme()) {
            self.session.input(Input::Problem(problem));
        }
        let app = self.session.app();
        self.painter.paint(&app.scene(), app.theme(), [width, height], self.cursor);
        self.just_drew = true;
        self.gpu.draw(&mut self.context.gfx, &mut self.painter, app.theme())
    }

    fn wake_at(&self) -> Option<Instant> {
        self.session.wake_at(self.ticked_at + SHORTEST_FRAME)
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
            WindowEvent::Focused(false) => self.session.input(Input::Release),
            WindowEvent::CursorMoved { position, .. } => {
                self.point_at(Some(Point { x: position.x as f32, y: position.y as f32 }));
            }
            WindowEvent::CursorLeft { .. } => self.point_at(None),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => self.click(state),
            WindowEvent::Occluded(occluded) => {
                self.occluded = occluded;
                self.context.gfx.window().request_redraw();
            }
            WindowEvent::Resized(_) => self.resized(),
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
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
        if self.session.has_quit() || self.stop.is_asked() {
            event_loop.exit();
        }
    }
}
