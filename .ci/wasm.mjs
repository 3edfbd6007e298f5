// Runs a test program built for wasm32-unknown-unknown. Tests print nothing there, and the first
// that fails traps. To find which, build it with `--config profile.dev.package.game2048-core.opt-level=0`
// and read the stack.
import { readFileSync } from "node:fs";

Error.stackTraceLimit = Infinity;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exit(instance.exports.main(0, 0));
