// The coach, away from the page. It is sent its weights, and then tasks.

import init, { CoachWorker } from "./thinker.js";

let coach;

function takeWeights({ data: { weights } }) {
  try {
    coach = new CoachWorker(weights && new Uint8Array(new FileReaderSync().readAsArrayBuffer(weights)));
    onmessage = takeTask;
    postMessage("ready");
  } catch {
    postMessage("damaged");
  }
}

/** A message with no reply says that the task is over. */
function takeTask({ data: { ticket, task } }) {
  globalThis.postReply = (reply) => postMessage({ ticket, reply });
  coach.answer(task);
  postMessage({ ticket });
}

onmessage = takeWeights;
init({ module_or_path: new URL("thinker.wasm", import.meta.url) }).then(() => postMessage("loaded"), reportError);
