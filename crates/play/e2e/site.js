// A plain file host with the static site under a sub-path, on a loopback port of its own.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const FOLDER = process.env.GRUNDY_SITE || fileURLToPath(new URL("../../../target/www", import.meta.url));
const PATH = "/some/sub-path/";
/** WebAssembly and books get no type of their own, as on the plainest hosts. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Site {
  url = "";
  /** The method and the file of each request that has come. */
  log = [];
  /** Files to serve in place of the folder's. Null is a missing file. */
  replaced = {};
  #server;

  async start() {
    this.#server = createServer(async ({ method, url }, response) => {
      const name = new URL(url, this.url).pathname.replace(PATH, "") || "index.html";
      this.log.push(`${method} ${name}`);
      const file = name in this.replaced ? this.replaced[name] : await readFile(join(FOLDER, name)).catch(() => null);
      response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(file);
    });
    await once(this.#server.listen(this.url ? new URL(this.url).port : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${PATH}`;
  }

  async stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
