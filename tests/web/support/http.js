// Small servers on free loopback ports, to stand before or beside the real one.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';

export async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${port}`, port, stop };
}

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A static host that has `folder` under `prefix`, and knows no type for WebAssembly. */
export async function serveFolder(folder, prefix) {
  const host = await listen(async (incoming, outgoing) => {
    const path = new URL(incoming.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    const file = path.startsWith(`${prefix}/`) && join(folder, path.slice(prefix.length));
    const bytes = file && (await readFile(file).catch(() => null));
    if (!bytes) return outgoing.writeHead(404).end();
    outgoing.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'text/plain' }).end(bytes);
  });
  return { ...host, url: host.url + prefix };
}

/** A proxy that serves `server` under `prefix`, and notes what passes in `exchanges`. */
export async function startProxy(server, prefix = '') {
  const exchanges = [];
  const proxy = await listen(async (incoming, outgoing) => {
    if (!incoming.url.startsWith(`${prefix}/`)) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const target = incoming.url.slice(prefix.length);
    const body = await buffer(incoming);
    const forwarded = request(server.url, { method, headers, path: target }).end(body);
    const [response] = await once(forwarded, 'response');
    const bytes = await buffer(response);
    exchanges.push({
      request: { method, target, body: String(body) },
      reply: {
        status: response.statusCode,
        type: response.headers['content-type'],
        text: String(bytes),
      },
    });
    outgoing.writeHead(response.statusCode, response.headers).end(bytes);
  });
  return { ...proxy, exchanges };
}
