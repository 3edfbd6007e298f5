//! The event loop, from its start to the last save. It sleeps unless something changes.

use std::{
    process::ExitCode,
    sync::mpsc::{self, Receiver},
};

use game2048_host::{
    Launch,
    signals::{self, Signal},
};
use ggez::winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::WindowId,
};

use crate::{Failure, context::Context, inbox::Inbox, window::Window, window_system::WindowSystem};

struct Handler {
    /// The window; `None` after the last save.
    window: Option<Window>,
    signals: Receiver<Signal>,
    exit_code: ExitCode,
}

pub fn run(
    event_loop: EventLoop<()>,
    context: Context,
    launch: Launch,
    inbox: Inbox,
) -> Result<ExitCode, Failure> {
    let proxy = event_loop.create_proxy();
    let wake = move || _ = proxy.send_event(());
    let (sender, signals) = mpsc::channel();
    let wake_for_signal = wake.clone();
    signals::listen(Signal::ENDINGS, move |signal| {
        let _ = sender.send(signal);
        wake_for_signal();
    })?;
    inbox.event_loop.get_or_init(|| event_loop.create_proxy());
    let system = WindowSystem::of(&event_loop);
    let window = Window::new(context, system, launch.start(wake), inbox);
    let mut handler = Handler { window: Some(window), signals, exit_code: ExitCode::SUCCESS };
    event_loop.run_app(&mut handler)?;
    Ok(handler.exit_code)
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.user_event(event_loop, ());
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        if let Some(window) = &mut self.window {
            window.wake();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // A graphics API that failed has left a window behind, whose end is not the game's.
        let Some(window) = self.window.as_mut().filter(|window| window.id() == id) else { return };
        if matches!(event, WindowEvent::Destroyed) {
            event_loop.exit();
        } else if let Err(error) = window.handle(event) {
            self.exit_code = crate::fail(error.into());
            event_loop.exit();
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = &mut self.window else { return };
        let wake_at = window.catch_up();
        event_loop.set_control_flow(wake_at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if window.has_quit() || self.signals.try_recv().is_ok() {
            event_loop.exit();
        }
    }

    /// Makes the last save. This cannot wait until `run_app` returns, since after Cmd-Q on macOS it
    /// never does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(Err(problem)) = self.window.take().map(Window::finish) {
            self.exit_code = crate::fail(problem.into());
        }
    }
}
