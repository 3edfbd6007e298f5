// The coach, away from the page. It gets the page's compiled code, then weights and tasks.

import { initSync, Thinker } from "./game.js";

let thinker;

onmessage = ({ data: { module, weights, task } }) => {
  try {
    if (module) initSync({ module });
    if (task) {
      thinker.answer(task);
      postMessage({ isDone: true });
    } else {
      thinker = new Thinker(weights && new Uint8Array(new FileReaderSync().readAsArrayBuffer(weights)));
    }
  } catch {
    postMessage({ hasFailed: true });
  }
};
