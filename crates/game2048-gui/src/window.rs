//! The open window: its events become the app's input, and the app's scene its frames.

mod clipboard;
mod fingers;
mod full_screen;
mod pointing;
pub mod surface;

use std::time::{Duration, Instant};

use game2048_app::{Appearance, Effect, ImportSource, Input};
use game2048_host::Session;
use game2048_paint::{Painter, PointerEvent, PointerState, Viewport, desktop::Fonts};
use game2048_profile::{Problem, WindowSize, settings::Switch};
use ggez::{
    GameResult,
    winit::{
        event::{KeyEvent, MouseButton, TouchPhase, WindowEvent},
        keyboard::ModifiersState,
        window::{CursorIcon, Theme, WindowId},
    },
};

use crate::{
    context::Context, dialogs::Dialogs, gpu::Gpu, inbox::Inbox, keys, sound::Speaker,
    window_system::WindowSystem,
};
use clipboard::Clipboard;
use fingers::Fingers;
use surface::Visibility;

/// The least time between frames. Vertical sync sets the real pace; this only prevents a busy loop
/// where there is none.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);

pub struct Window {
    context: Context,
    system: WindowSystem,
    session: Session,
    speaker: Speaker,
    painter: Painter,
    gpu: Gpu,
    visibility: Visibility,
    inbox: Inbox,
    clipboard: Clipboard,
    dialogs: Dialogs,
    pointer: PointerState,
    cursor: CursorIcon,
    fingers: Fingers,
    /// The files that have been dropped since the app was last told.
    dropped: Vec<ImportSource>,
    modifiers: ModifiersState,
    /// The window's size when it was last neither full screen nor maximised.
    size: Option<WindowSize>,
    ticked_at: Instant,
}

impl Window {
    pub fn new(
        context: Context,
        system: WindowSystem,
        mut session: Session,
        inbox: Inbox,
    ) -> Window {
        // On Linux, winit knows only the title bar's theme, so the portal is asked instead.
        if let WindowSystem::Windows | WindowSystem::MacOs = system
            && let Some(theme) = context.gfx.window().theme()
        {
            session.input(appearance(theme));
        }
        let fonts = Fonts::default();
        Window {
            context,
            system,
            session,
            speaker: Speaker::default(),
            painter: Painter::new(fonts.clone()),
            gpu: Gpu::new(fonts),
            visibility: Visibility::new(system),
            inbox,
            clipboard: Clipboard::default(),
            dialogs: Dialogs::default(),
            pointer: PointerState::default(),
            cursor: CursorIcon::Default,
            fingers: Fingers::default(),
            dropped: Vec::new(),
            modifiers: ModifiersState::empty(),
            size: None,
            ticked_at: Instant::now(),
        }
    }

    pub fn id(&self) -> WindowId {
        self.context.gfx.window().id()
    }

    pub fn has_quit(&self) -> bool {
        self.session.has_quit()
    }

    /// Waits for the last save.
    pub fn finish(mut self) -> Result<(), Problem> {
        if let Some(size) = self.size {
            self.session.input(Input::WindowSize(size));
        }
        self.session.finish()
    }

    pub fn wake(&mut self) {
        self.tick();
        self.context.gfx.window().request_redraw();
    }

    /// Ticks the app if a tick is due, and returns when the next one is.
    pub fn catch_up(&mut self) -> Option<Instant> {
        // Files that are dropped together come one event each, and all have come by now.
        if !self.dropped.is_empty() {
            let files = std::mem::take(&mut self.dropped);
            self.send(Input::Files(files));
        }
        if self.wake_at().is_some_and(|time| time <= Instant::now()) {
            self.wake();
        }
        self.wake_at()
    }

    pub fn handle(&mut self, event: WindowEvent) -> GameResult {
        self.visibility.follow(&event);
        match event {
            // Synthetic presses are keys that were already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => self.send(Input::Away),
            WindowEvent::Focused(true) => self.send(Input::Returned),
            WindowEvent::CloseRequested => {
                self.session.leave();
                self.wake();
            }
            WindowEvent::ThemeChanged(theme) => self.send(appearance(theme)),
            WindowEvent::DroppedFile(path) => self.dropped.push(ImportSource::Path(path)),
            WindowEvent::CursorMoved { position, .. } => self.point_at(position),
            WindowEvent::CursorLeft { .. } => self.follow_pointer(PointerEvent::Leave),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => self.click(state),
            WindowEvent::Touch(touch) if self.fingers.admit(&touch) => self.touch(touch),
            // A second finger makes a pinch, which is no move.
            WindowEvent::Touch(touch) if touch.phase == TouchPhase::Started => {
                self.follow_pointer(PointerEvent::Cancel)
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::Occluded(_) => self.context.gfx.window().request_redraw(),
            WindowEvent::Resized(_) => self.resized(),
            WindowEvent::RedrawRequested => self.draw()?,
            _ => {}
        }
        Ok(())
    }

    /// Sends `input` to the app, and asks for a frame. Even an input that shows nothing needs one,
    /// since it moves the clock and so may end an animation.
    fn send(&mut self, input: Input) {
        self.session.input(input);
        self.follow_app();
        self.context.gfx.window().request_redraw();
    }

    fn tick(&mut self) {
        self.ticked_at = Instant::now();
        for input in self.inbox.take_all() {
            self.session.input(input);
        }
        self.session.tick();
        self.follow_app();
    }

    fn key(&mut self, event: &KeyEvent) {
        let stroke =
            keys::keystroke(&event.logical_key, event.physical_key, self.modifiers, self.system);
        match stroke.filter(|_| event.state.is_pressed()) {
            Some(stroke) if event.repeat => self.send(Input::KeyRepeat(stroke)),
            Some(stroke) => self.send(Input::KeyDown(stroke)),
            None => {}
        }
    }

    fn resized(&mut self) {
        let window = self.context.gfx.window();
        let size = window.inner_size();
        // The window has asked not to grow so far, but not every window manager listens.
        if let Some(allowed) = surface::shrunk(size) {
            let _ = window.request_inner_size(allowed);
        }
        let is_full_screen = full_screen::state(window, self.system) == Switch::On;
        if surface::can_hold_frame(size) && !is_full_screen && !window.is_maximized() {
            let size = size.to_logical(window.scale_factor());
            self.size = Some(WindowSize(size.width, size.height));
        }
        window.request_redraw();
    }

    /// Carries out what the app wants of the desktop.
    fn follow_app(&mut self) {
        for effect in self.session.take_frontend_effects() {
            match effect {
                Effect::Sound(cue, volume) => self.speaker.play(cue, volume),
                Effect::Paste => {
                    let text = self.clipboard.text();
                    self.send(Input::Paste(text));
                }
                Effect::Copy(text) => {
                    let copied = self.clipboard.set_text(text);
                    if copied.is_err() {
                        self.send(Input::NotCopied);
                    }
                }
                Effect::Dialog(dialog) => {
                    self.dialogs.show(dialog, self.context.gfx.window(), self.inbox.clone());
                }
                Effect::ToggleFullScreen => {
                    full_screen::toggle(self.context.gfx.window(), self.system);
                }
                // The session carries out the others, or the app asks no window for them.
                _ => {}
            }
        }
    }

    fn draw(&mut self) -> GameResult {
        let window = self.context.gfx.window();
        let size = window.inner_size();
        let scale = window.scale_factor() as f32;
        let is_minimized = window.is_minimized() == Some(true);
        self.session.input(Input::FullScreen(full_screen::state(window, self.system)));
        self.tick();
        if is_minimized || !self.visibility.allows_frame(size) {
            return Ok(());
        }
        // ggez is told of a resize only here, so that it never sees a size that it cannot draw at.
        let frame = self.context.gfx.frame();
        if size != (frame.width(), frame.height()).into() {
            self.context.follow_resize();
        }
        if let Err(problem) = self.gpu.load_picture(&self.context.gfx, self.session.app().theme()) {
            self.session.input(Input::Problem(problem));
        }
        if self.painter.coast(self.session.elapsed()) {
            self.context.gfx.window().request_redraw();
        }
        let app = self.session.app();
        let viewport = Viewport { size: size.into(), scale };
        self.painter.paint(&app.scene(), app.theme(), viewport, self.pointer);
        self.gpu.draw(&mut self.context.gfx, self.painter.frame(), app.theme())?;
        self.update_cursor();
        Ok(())
    }

    fn wake_at(&self) -> Option<Instant> {
        self.session.wake_at(self.ticked_at + SHORTEST_FRAME)
    }
}

fn appearance(theme: Theme) -> Input {
    Input::Appearance(if theme == Theme::Dark { Appearance::Dark } else { Appearance::Light })
}
