//! The web page's coach, as `game2048-web/site/app/worker.js` runs it.

use std::time::Duration;

use game2048_ai::{Coach, Weights, internal::coach_with};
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
pub struct Thinker(Coach);

#[wasm_bindgen]
impl Thinker {
    /// Fails if the `weights` are damaged.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Thinker, JsError> {
        Ok(Thinker(coach_with(Weights::from_bytes(weights)?)))
    }

    /// Posts each reply. A task is stopped by ending the worker.
    pub fn answer(&self, task: &[u8]) {
        let task = CoachTask::unpack(task).unwrap_throw();
        let coach = self.0.clone().with_four_chance(task.rules().four_chance());
        let post = |reply: CoachReply| post_reply(reply.pack());
        let progress = CoachReply::progress(post, || true);
        let clock = || Duration::from_secs_f64(milliseconds_since_start() / 1000.0);
        task.answer(&coach, &progress, clock).into_iter().for_each(post);
    }
}
