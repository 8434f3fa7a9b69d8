import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

const BIN = 'bin/cast-into-the-deep.js';

test('the command explains itself, and names a bad port or flag', () => {
  const run = (...args) => spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8' });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port N') });
  expect(run('--port', '70000')).toMatchObject({ status: 1, stderr: expect.stringContaining('"70000"') });
  expect(run('--depth')).toMatchObject({ status: 1, stderr: expect.stringContaining('--depth') });
});

test(
  'packed and installed elsewhere, it serves deep links and refuses a busy port',
  { tag: '@slow' },
  async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'cast-into-the-deep-'));
    const tarball = execSync(`npm pack --silent --pack-destination "${folder}"`, { encoding: 'utf8' }).trim();
    execSync(`npm install --silent --no-audit --prefix . ./${tarball}`, { cwd: folder });
    const command = join(folder, 'node_modules/cast-into-the-deep', BIN);
    const server = spawn(process.execPath, [command, '--port', '0']);
    try {
      const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
      await page.goto(`${url}/rods`);
      await expect(page.getByRole('heading', { name: 'Rod Upgrades' })).toBeVisible();
      const second = spawnSync(process.execPath, [command, '--port', new URL(url).port], {
        encoding: 'utf8',
      });
      expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('is busy') });
    } finally {
      server.kill();
      rmSync(folder, { recursive: true });
    }
  },
);
