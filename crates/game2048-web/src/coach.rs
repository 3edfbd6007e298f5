//! The coach, as `worker.js` runs it. Tasks and replies travel as JSON.

use game2048_ai::{Coach, Weights};
use game2048_app::{CoachReply, CoachTask};
use wasm_bindgen::prelude::*;

use crate::browser;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(reply: &str);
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
    pub fn answer(&self, task: &str) -> Result<(), JsError> {
        let task: CoachTask = serde_json::from_str(task)?;
        let coach = self.0.clone().with_four_chance(task.rules().four_chance());
        let post = |reply| post_message(&serde_json::to_string(&reply).unwrap_throw());
        let progress = CoachReply::progress(post, || true);
        task.answer(&coach, &progress, browser::elapsed).into_iter().for_each(post);
        Ok(())
    }
}
