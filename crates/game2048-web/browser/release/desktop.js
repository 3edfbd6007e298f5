// A private desktop for a real browser: a display, a window manager, a message bus and a home.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { TARGET } from "../site.js";

const PATIENCE = 60_000;

/** Returns the first truthy answer of `ask`. If none comes, `describe` gives the failure's message. */
export async function eventually(ask, describe) {
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(100);
  }
  assert.fail(await describe());
}

async function firstLine(program) {
  const [line] = await once(createInterface(program.stdout), "line");
  return line;
}

export class Desktop {
  home = mkdtempSync(join(tmpdir(), "game2048-"));
  /** The environment of the desktop's programs. It has nothing of the user's own desktop. */
  env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: this.home, XDG_RUNTIME_DIR: this.home };
  #programs = [];

  static async start() {
    const desktop = new Desktop();
    const display = desktop.launch("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"], "pipe");
    desktop.env.DISPLAY = `:${await firstLine(display)}`;
    const bus = desktop.launch("dbus-daemon", ["--session", "--nofork", "--print-address"], "pipe");
    desktop.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);
    desktop.launch("openbox", []);
    return desktop;
  }

  /** Starts a program in a process group of its own, so that `stop` ends its children too. */
  launch(name, flags, output = "ignore") {
    const program = spawn(name, flags, { env: this.env, stdio: ["ignore", output, "ignore"], detached: true });
    this.#programs.push(program);
    return program;
  }

  /** Runs a program to its end, and returns what it printed. */
  run(name, ...flags) {
    return execFileSync(name, flags, { env: this.env, encoding: "utf8" });
  }

  /** Takes a screenshot into `target/web-screenshots`, to be looked at. */
  shoot(name) {
    this.run("mkdir", "-p", join(TARGET, "web-screenshots"));
    this.run("import", "-window", "root", join(TARGET, "web-screenshots", `${name}.png`));
  }

  async stop() {
    for (const program of this.#programs.toReversed()) {
      if (program.exitCode !== null || program.signalCode !== null) continue;
      process.kill(-program.pid, "SIGKILL");
      await once(program, "exit");
    }
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }
}
