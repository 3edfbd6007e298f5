// Backups for the tests and the benchmark: made on the desktop, and moved through the page.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { desktopSays, inWords } from "./player.js";

/** The backup that the terminal game writes after these flags and commands. */
export function desktopBackup(flags, lines) {
  const folder = mkdtempSync(join(tmpdir(), "game2048-"));
  try {
    desktopSays(flags, [...lines, `backup ${join(folder, "backup")}`]);
    return readFileSync(join(folder, "backup"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A backup with `count` copies of one real game of 1,000 moves, each under an id of its own. */
export function longHistory(count) {
  const backup = desktopBackup(["--size", "8", "--seed", "9"], inWords("UDLR".repeat(250)));
  const [title, ...lines] = backup.toString().trim().split("\n");
  const [header, entry] = lines.map((line) => line.slice("01234567 ".length));
  const { last } = JSON.parse(header);
  const idOf = (number) => number.toString(16).padStart(16, "0");
  const copies = Array.from({ length: count }, (_, number) => entry.replaceAll(last, idOf(number)));
  const newHeader = header.replace(last, idOf(0)).replace('"records":1,', `"records":${count},`);
  let checksum = 0;
  const checked = [newHeader, ...copies].map((json) => {
    checksum = crc32(json, checksum);
    return `${checksum.toString(16).padStart(8, "0")} ${json}\n`;
  });
  return Buffer.from(`${title}\n${checked.join("")}`);
}

/** Picks `buffer` as the file to restore. The page of backups must be open. */
export async function restore(player, buffer) {
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("Restore")]);
  await picker.setFiles({ name: "mine.2048backup", buffer, mimeType: "application/octet-stream" });
}

/** Downloads a backup, and returns its path. The page of backups must be open. */
export async function backUp(player) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.choose(/^Back up$/)]);
  return download.path();
}
