// The screen reader Orca, with a log of what it says in place of a voice.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./desktop.js";

/** Orca runs this at its start. It then writes each line of its log at once, and starts no voice. */
const CUSTOMIZATIONS = `
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.speechServerFactory = ""
orca.settings.speechFactoryModules = []
`;

export class Orca {
  #log;
  /** How many of the utterances have been waited for, or passed over. */
  #heard = 0;

  static async start(desktop) {
    const orca = new Orca();
    orca.#log = join(desktop.home, "orca.log");
    const settings = join(desktop.home, ".local/share/orca");
    mkdirSync(settings, { recursive: true });
    writeFileSync(join(settings, "orca-customizations.py"), CUSTOMIZATIONS);

    desktop.launch("/usr/libexec/at-spi-bus-launcher", ["--launch-immediately", "--a11y=1", "--screen-reader=1"]);
    desktop.run("gdbus", "wait", "--session", "--timeout", "60", "org.a11y.Bus");
    desktop.launch("orca", ["--debug-file", orca.#log, "--disable", "braille"]);
    await orca.says(/Screen reader on/);
    return orca;
  }

  /** All that Orca has said, with an item for each utterance. */
  utterances() {
    const log = existsSync(this.#log) ? readFileSync(this.#log, "utf8") : "";
    return [...log.matchAll(/SPEECH OUTPUT: '([^]*?)' *(?:voice=|\{|None|$)/gm)].map(([, words]) => words.trim());
  }

  /** Waits until Orca says `words`, a text or a pattern, after what was last waited for. Returns that utterance. */
  async says(words) {
    const matches = (utterance) => (words instanceof RegExp ? words.test(utterance) : utterance === words);
    const unheard = () => this.utterances().slice(this.#heard);
    const describe = () => `Orca did not say ${words}, but:\n${unheard().join("\n")}`;
    const count = await eventually(() => unheard().findIndex(matches) + 1, describe);
    this.#heard += count;
    return this.utterances()[this.#heard - 1];
  }
}
