import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test as base } from './fixtures.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.avif': 'image/avif',
};

/**
 * A file server with no rule of its own. `folder` is where it puts the game, `addsSlash` redirects to a directory's
 * proper address, and `missing` is the status and file that it sends for an address with nothing at it.
 */
export async function startHost({ folder = '/', addsSlash = true, missing = [404] } = {}) {
  const host = { dist: 'dist', requests: [] };
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, host.origin);
    host.requests.push(pathname);
    function send(status, file) {
      response.writeHead(status, { 'Content-Type': TYPES[extname(file ?? '')] ?? 'text/plain' });
      response.end(file ? readFileSync(join(host.dist, file)) : 'Not found');
    }
    const file = pathname.slice(folder.length);
    const found =
      `${pathname}/`.startsWith(folder) && statSync(join(host.dist, file), { throwIfNoEntry: false });
    if (!found) send(...missing);
    else if (found.isFile()) send(200, file);
    else if (addsSlash && !pathname.endsWith('/'))
      response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    else send(200, join(file, 'index.html'));
  });
  await once(server.listen(0, 'localhost'), 'listening');
  host.origin = `http://localhost:${server.address().port}`;
  host.home = host.origin + folder;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

/** Serves the game from such a host, chosen with `test.use({ hosting })`. */
export const test = base.extend({
  hosting: [{}, { option: true }],
  host: async ({ hosting }, use) => {
    const host = await startHost(hosting);
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.origin),
});
