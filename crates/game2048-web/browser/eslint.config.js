// Lints every script of this crate, but for those listed. `.ci/web` runs it from the crate's folder.

import js from "@eslint/js";
import globals from "globals";

/** These are older than the check. `tsconfig.json` leaves out the same sources. Add none. */
const UNCHECKED = [
  "browser/{bench,player,site}.js",
  "browser/{coach,play,saving}.test.js",
  "site/app/{canvas,coach,history,host,input,main,mirror,speaker,weights,worker}.js",
  "site/service-worker.js",
];

export default [
  { ignores: UNCHECKED },
  js.configs.recommended,
  { files: ["site/**"], languageOptions: { globals: globals.browser } },
  // A test runs in Node, and sends some of its functions to the page.
  { files: ["browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
