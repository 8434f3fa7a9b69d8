import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/** Serves the built game, with every route leading to it. Port 0 takes any free port. */
export async function serveDist({ port = 0, host = 'localhost' } = {}) {
  if (!existsSync(`${DIST}/index.html`))
    throw new Error('The game has not been built. Run "npm run build" first.');
  // `dev` reads the folder on each request, so a rebuild needs no restart.
  const server = createServer(sirv(DIST, { dev: true, etag: true, single: '404.html', ignores: false }));
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
