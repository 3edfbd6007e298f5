//! The web page's coach, as `game2048-web/site/app/worker.js` runs it.

use std::time::Duration;

use game2048_ai::{Coach, Weights};
use game2048_app::{CoachReply, CoachTask, Packed};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postReply)]
    fn post_reply(reply: Vec<u8>);
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_start() -> f64;
}

/// Answers the tasks of one page.
#[wasm_bindgen]
pub struct CoachWorker(Coach);

#[wasm_bindgen]
impl CoachWorker {
    /// Creates the worker from the contents of a weights file, or with no weights. Fails if they are
    /// damaged.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: Option<Vec<u8>>) -> Result<CoachWorker, JsError> {
        Ok(CoachWorker(match weights {
            Some(bytes) => Coach::from_weights(Weights::from_bytes(&bytes)?),
            None => Coach::untrained(),
        }))
    }

    /// Runs a packed task, and posts its progress and its result to the page. The page cancels a
    /// task by terminating the worker.
    pub fn answer(&self, task: &[u8]) {
        let task = CoachTask::unpack(task).unwrap_throw();
        let coach = self.0.clone().with_four_chance(task.rules().four_chance());
        let post = |reply: CoachReply| post_reply(reply.pack());
        let progress = CoachReply::progress(post, || true);
        let clock = || Duration::from_secs_f64(milliseconds_since_start() / 1000.0);
        if let Some(reply) = task.answer(&coach, &progress, clock) {
            post(reply);
        }
    }
}
