// `nio serve`: the site's files, and nothing else, for this computer alone.
import { once } from "node:events";
import { createServer } from "node:http";
import { basename, dirname } from "node:path";
import sirv from "sirv";
import { explainFailure, Failure } from "./failure.js";
import { PAGE_FILES, prepareRuntimes } from "./site.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { SiteFile } from "./site.js" */

const MOST_PORT = 65535;

/** @param {IncomingMessage} request @param {ServerResponse} response @param {SiteFile | undefined} found */
function send(request, response, found) {
  if (!found) return response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  request.url = `/${basename(found.file)}`;
  // In this mode sirv looks at the disk for each request, so a rebuild shows on the next reload.
  sirv(dirname(found.file), { dev: true, etag: true })(request, response);
}

/** @param {number} port @param {boolean} withRuntimes */
export async function serve(port, withRuntimes) {
  if (port > MOST_PORT) throw new Failure(`nio: The port must be from 0 to ${MOST_PORT}, not ${port}.`);
  /** The page is served at once; only requests for these wait. @type {Promise<SiteFile[]>} */
  let runtimes = Promise.resolve([]);
  const server = createServer(async (request, response) => {
    const wanted = request.url?.split("?")[0].slice(1) || "index.html";
    const files = wanted.startsWith("runtimes/") ? await runtimes : PAGE_FILES;
    send(
      request,
      response,
      files.find(({ path }) => path === wanted),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Failure(`nio: Port ${port} is in use. Choose another with --port, or any free one with --port 0.`);
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Open http://localhost:${address.port}/ in a browser. Stop with Ctrl+C.`);
  if (withRuntimes)
    runtimes = prepareRuntimes().catch((error) => {
      console.error(explainFailure(error).message);
      return [];
    });
}
