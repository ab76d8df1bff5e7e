import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const dist = fileURLToPath(new URL("../../dist", import.meta.url));

/** Serves `handler` on a free loopback port. */
export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves the production build under a sub-path, with no CORS headers, as a static host would. */
export async function serveSite(path = "/course/brink/", folder = dist) {
  const files = sirv(folder, { dev: true });
  const server = await listen((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  return { ...server, url: server.origin + path };
}
