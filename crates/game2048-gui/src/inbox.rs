//! Input that other threads have for the app.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use game2048_app::Input;
use ggez::winit::event_loop::EventLoopProxy;

/// A queue that wakes the event loop when something is posted to it. Clones share the queue.
#[derive(Clone, Default)]
pub struct Inbox {
    inputs: Arc<Mutex<Vec<Input>>>,
    /// The event loop to wake, once there is one. Until then, inputs just wait.
    pub event_loop: Arc<OnceLock<EventLoopProxy<()>>>,
}

impl Inbox {
    pub fn post(&self, input: Input) {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).push(input);
        if let Some(event_loop) = self.event_loop.get() {
            let _ = event_loop.send_event(());
        }
    }

    pub fn take_all(&self) -> Vec<Input> {
        std::mem::take(&mut self.inputs.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
