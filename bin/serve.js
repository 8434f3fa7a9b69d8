import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, STATUS_CODES } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import compression from 'compression';
import express from 'express';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/** Does what docs/hosting.md asks of a host. Files are read on each request, so a rebuild needs no restart. */
function hostOf(root) {
  return (
    express()
      .disable('x-powered-by')
      // A range counts the bytes of the file as it is stored.
      .use(
        compression({
          filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
        }),
      )
      .use(
        '/assets',
        express.static(join(root, 'assets'), { immutable: true, maxAge: '1y', redirect: false }),
      )
      .use((request, response, next) => {
        response.set('Cache-Control', 'no-cache');
        // A page is answered where it was asked for, with no redirect to a closing slash.
        if (/^\/\w+$/.test(request.path)) request.url = `${request.path}/`;
        next();
      })
      .use(express.static(root, { redirect: false }))
      .use((request, response) => {
        if (extname(request.path) && request.accepts(['text', 'html']) !== 'html') response.sendStatus(404);
        else response.status(404).sendFile('404.html', { root, acceptRanges: false });
      })
      // eslint-disable-next-line no-unused-vars -- Express knows an error handler by its four parameters.
      .use(({ status = 500 }, request, response, next) => {
        if (response.headersSent) return response.destroy();
        // Express's own answer would show the stack, and with it this machine's paths.
        response.status(status).set('Cache-Control', 'no-store').type('text').send(STATUS_CODES[status]);
      })
  );
}

/** Serves the built game. Port 0 takes any free port. */
export async function serveDist({ port = 0, host = 'localhost', root = DIST } = {}) {
  if (!existsSync(join(root, 'index.html')))
    throw new Error('The game has not been built. Run "npm run build" first.');
  const server = createServer(hostOf(root));
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
