import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveDist } from '../../bin/serve.js';

const SCRIPT = 'cast();\n'.repeat(1000);
const FILES = {
  'private.txt': 'private',
  'dist/index.html': 'start',
  'dist/404.html': 'way back',
  'dist/rods/index.html': 'rods',
  'dist/sw.js': SCRIPT,
  'dist/assets/index-a1b2c3d4.js': SCRIPT,
};
const HASHED = '/assets/index-a1b2c3d4.js';

let folder, site;
beforeAll(async () => {
  // npx installs under a folder whose name begins with a dot.
  folder = mkdtempSync(join(tmpdir(), '.cast-into-the-deep-'));
  for (const [file, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  site = await serveDist({ root: join(folder, 'dist'), host: '127.0.0.1' });
});
afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

async function get(path, headers) {
  const response = await fetch(site.url + path, { headers, redirect: 'manual' });
  return { status: response.status, text: await response.text(), ...Object.fromEntries(response.headers) };
}

/** Sends what `fetch` would tidy or refuse. */
async function sendRaw(line, ...headers) {
  const socket = connect(new URL(site.url).port, '127.0.0.1');
  let answer = '';
  socket.on('data', (data) => (answer += data));
  socket.write([`${line} HTTP/1.1`, 'Host: localhost', 'Connection: close', ...headers, '', ''].join('\r\n'));
  await once(socket, 'close');
  return answer;
}

test.each([
  ['/', 'start'],
  ['/rods', 'rods'],
  ['/rods/', 'rods'],
  ['/rods?seed=1', 'rods'],
  ['/sw.js', SCRIPT],
])('%s is served where it is, and checked again at each visit', async (path, text) => {
  expect(await get(path)).toMatchObject({
    status: 200,
    text,
    'cache-control': 'no-cache',
    etag: expect.any(String),
  });
});

test.each(['gzip', 'br'])('a hashed file is kept for good, and compressed with %s', async (encoding) => {
  expect(await get(HASHED, { 'Accept-Encoding': encoding })).toMatchObject({
    text: SCRIPT,
    'content-encoding': encoding,
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

test('a file that has not changed is not sent again', async () => {
  const { etag } = await get('/sw.js');
  expect(await sendRaw('GET /sw.js', `If-None-Match: ${etag}`)).toMatch(/^HTTP\/1.1 304/);
});

test.each(['/assets/index-gone.js', '/rods/assets/index.css', '/icon.png'])(
  'the missing file %s is a 404, and no page',
  async (path) => {
    expect(await get(path)).toMatchObject({ status: 404, text: 'Not Found', 'cache-control': 'no-cache' });
  },
);

test.each(['/nowhere', '/assets', '/no/such/water.html'])(
  'a visit to %s is offered the way back',
  async (path) => {
    expect(await get(path, { Accept: 'text/html,*/*;q=0.8', Range: 'bytes=0-1' })).toMatchObject({
      status: 404,
      text: 'way back',
    });
  },
);

test('a range is counted in the bytes of the file itself', async () => {
  const answer = await sendRaw(`GET ${HASHED}`, 'Range: bytes=0-3999', 'Accept-Encoding: gzip');
  expect(answer).toMatch(/^HTTP\/1.1 206/);
  expect(answer.split('\r\n\r\n')[1]).toBe(SCRIPT.slice(0, 4000));
});

test.each([
  ['GET /sw.js', 'Range: bytes=10-5'],
  [`GET ${HASHED}`, 'Range: bytes=99999-'],
  ['GET /sw.js', 'If-Match: "other"'],
  ['GET /%'],
  ['GET /assets/%E0%A4%A'],
  ['GET /%00'],
  ['GET /../private.txt'],
  ['GET /assets/..%2f..%2fprivate.txt'],
  ['GET /sw.js/more'],
  [`GET /${'a'.repeat(5000)}`],
  ['GET http://['],
  ['POST /'],
  ['NONSENSE'],
])('request %# is refused, tells nothing of the machine, and leaves the server up', async (...request) => {
  const answer = await sendRaw(...request);
  expect(answer).toMatch(/^HTTP\/1.1 4\d\d/);
  expect(answer).not.toMatch(/private|immutable|node_modules|cast-into-the-deep-/);
  expect(await get('/')).toMatchObject({ status: 200 });
});
