//! The web page's coach, as `game2048-web/site/app/worker.js` runs it.

use std::time::Duration;

use game2048_ai::{Coach, Weights};
use game2048_app::{CoachReply, CoachTask, Packed};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(reply: Vec<u8>);
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_start() -> f64;
}

/// Answers the tasks of one page.
#[wasm_bindgen]
pub struct Thinker(Coach);

#[wasm_bindgen]
impl Thinker {
    /// Without `weights`, it takes no task on 4×4.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: Option<Vec<u8>>) -> Result<Thinker, JsError> {
        let coach = Coach::without_weights();
        Ok(Thinker(match weights {
            Some(bytes) => coach.with_weights(Weights::from_bytes(&bytes)?),
            None => coach,
        }))
    }

    /// Posts each reply. A task is stopped by ending the worker.
    pub fn answer(&self, task: &[u8]) {
        let task = CoachTask::unpack(task).unwrap_throw();
        let coach = self.0.clone().with_four_chance(task.rules().four_chance());
        let post = |reply: CoachReply| post_message(reply.pack());
        let progress = CoachReply::progress(post, || true);
        let clock = || Duration::from_secs_f64(milliseconds_since_start() / 1000.0);
        task.answer(&coach, &progress, clock).into_iter().for_each(post);
    }
}
