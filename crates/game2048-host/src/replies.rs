//! The way back from a thread to the app.

use std::sync::{Arc, mpsc::Sender};

use game2048_app::Reply;

/// Carries a thread's replies back, and wakes the frontend to take them.
#[derive(Clone)]
pub struct Replies {
    sender: Sender<Reply>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Replies {
    pub fn new(sender: Sender<Reply>, wake: impl Fn() + Send + Sync + 'static) -> Replies {
        Replies { sender, wake: Arc::new(wake) }
    }

    pub fn send_all(&self, replies: Vec<Reply>) {
        for reply in replies {
            self.send(reply);
        }
    }

    pub fn send(&self, reply: Reply) {
        // With the receiver gone, the program is ending.
        if self.sender.send(reply).is_ok() {
            (self.wake)();
        }
    }
}
