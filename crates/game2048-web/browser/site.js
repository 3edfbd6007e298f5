// Serves the built site on loopback as a host would: from a folder, gzipped, and cached.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export const TARGET = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../../target");
const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

function readBuild() {
  const root = join(TARGET, "web");
  const entries = readdirSync(root, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(root, path), readFileSync(path)]));
}

const BUILD = readBuild();
const packed = new WeakMap();

function pack(bytes) {
  if (!packed.has(bytes)) packed.set(bytes, gzipSync(bytes));
  return packed.get(bytes);
}

export class Site {
  /** Contents by name. A test may change them. */
  files = new Map(BUILD);
  /** Each request's `url`, and the `length` of its answer. */
  requests = [];
  /** If it returns true, it has answered the request itself. */
  intercept = () => false;
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const site = new Site();
    await new Promise((done) => site.#server.listen(0, "127.0.0.1", done));
    site.url = `http://127.0.0.1:${site.#server.address().port}${FOLDER}`;
    return site;
  }

  #answer(request, response) {
    const name = request.url.split("?")[0].replace(FOLDER, "") || "index.html";
    const logged = { url: request.url, length: 0 };
    this.requests.push(logged);
    if (this.intercept(name, response)) return;
    const bytes = this.files.get(name);
    if (!bytes) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "max-age=600");
    if (name.endsWith(".weights")) return response.end(bytes);
    logged.length = pack(bytes).length;
    response.setHeader("Content-Encoding", "gzip").end(pack(bytes));
  }

  /** Puts a new version in the old one's place, and returns the old one's folder. */
  deploy() {
    const old = [...this.files.keys()].find((name) => name.startsWith("app-")).split("/")[0];
    const renamed = ([name, bytes]) => [
      name.replace(old, "app-new"),
      /^(index|service)/.test(name) ? Buffer.from(`${bytes}`.replaceAll(old, "app-new")) : bytes,
    ];
    this.files = new Map([...this.files].map(renamed));
    return old;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
