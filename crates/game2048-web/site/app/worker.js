// The coach, away from the page. A message has a task, or else the weights if there are any.

import init, { Thinker } from "./thinker.js";

const loaded = init({ module_or_path: new URL("thinker.wasm", import.meta.url) });
let thinker;

function work({ weights, task }) {
  if (task) {
    thinker.answer(task);
    postMessage("done");
  } else {
    thinker = new Thinker(weights && new Uint8Array(new FileReaderSync().readAsArrayBuffer(weights)));
  }
}

onmessage = ({ data }) =>
  loaded.then(() => work(data), () => postMessage("unreachable")).catch(() => postMessage("damaged"));
