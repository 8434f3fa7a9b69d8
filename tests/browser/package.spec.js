import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { serveDist } from '../../bin/serve.js';

const BIN = 'bin/cast-into-the-deep.js';
const run = (...args) => spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8' });
const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) });

test('the command explains itself, and names a bad port or flag', () => {
  expect(run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('http://localhost:4128'),
  });
  for (const port of ['70000', '-1', '80.5', 'deep', ''])
    expect(run(`--port=${port}`)).toMatchObject(refusal(`"${port}"`));
  expect(run('--depth')).toMatchObject(refusal('--depth'));
});

test('the command refuses a busy port, and does not move to another', async () => {
  const first = await serveDist();
  const { port } = new URL(first.url);
  expect(run('--port', port)).toMatchObject(refusal(`Port ${port} is busy`));
  first.close();
});

test.describe('from a fresh clone', { tag: '@slow' }, () => {
  let folder, clone;
  const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

  // The working tree is copied, so that changes not yet committed are tried too.
  test.beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'cast-into-the-deep-'));
    clone = join(folder, 'clone');
    const files = shell('git ls-files --cached --others --exclude-standard').split('\n').filter(existsSync);
    for (const file of files) cpSync(file, join(clone, file));
    shell(
      'git init && git add . && git -c user.name=test -c user.email=test@example.com commit -m test',
      clone,
    );
  });
  test.afterEach(() => rmSync(folder, { recursive: true }));

  const SOURCES = {
    'npm pack': () => join(clone, shell('npm pack --silent', clone)),
    'a git URL': () => `git+${pathToFileURL(clone)}`,
  };

  for (const [name, source] of Object.entries(SOURCES)) {
    test(`installed from ${name}, it serves deep links on localhost`, async ({ request }) => {
      shell(`npm install --no-audit --prefix player "${source()}"`, folder);
      rmSync(clone, { recursive: true });
      const server = spawn(join(folder, 'player/node_modules/.bin/cast-into-the-deep'), ['--port', '0']);
      try {
        const [url] = String(await once(server.stdout, 'data')).match(/http:\/\/localhost:\d+/);
        for (const path of ['/', '/rods', '/aquarium?tier=all', '/no/such/page']) {
          const html = await (await request.get(url + path)).text();
          const [script] = html.match(/assets\/[^"]+\.js/);
          expect((await request.get(`${url}/${script}`)).headers()['content-type']).toContain(
            'text/javascript',
          );
        }
      } finally {
        server.kill();
      }
    });
  }

  test('a command that has to install first still prints only its JSON, and builds nothing', () => {
    expect(JSON.parse(shell('npm run --silent catalogue', clone))).toHaveLength(128);
    expect(existsSync(join(clone, 'dist'))).toBe(false);
  });
});
