import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import semver from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { against, ratioOf } from '../../scripts/bench/figures.js';
import { findChromium } from '../../scripts/chromium.js';
import { installersFor } from '../../scripts/installers.js';
import { CHUNKS } from '../../scripts/site/chunks.js';

const groupOf = (path) =>
  CHUNKS.find(({ test }) => (test instanceof RegExp ? test.test(path) : test(path)))?.name;

test("only the project's own `src` decides which file a module is built into", () => {
  expect(groupOf(resolve('src/game/step.ts'))).toBe('rules');
  expect(groupOf(resolve('/usr/src/game/src/pages/rods/RodsPage.tsx'))).toBeUndefined();
  expect(groupOf(resolve('node_modules/other/src/main.js'))).toBeUndefined();
});

test('a figure is over its budget even when it is printed as equal to it', () => {
  expect(against(ratioOf([[2001, 1000]]), 2)).toBe('2 / 2 OVER');
  expect(against(ratioOf([[2000, 1000]]), 2)).toBe('2 / 2');
});

function folderWith(file, text = '') {
  const folder = mkdtempSync(join(tmpdir(), 'cast-into-the-deep-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
  return folder;
}

test.each([
  ['linux', 'PATH', 'google-chrome'],
  ['linux', 'PATH', 'microsoft-edge'],
  ['darwin', 'HOME', 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['win32', 'PROGRAMFILES', 'Google/Chrome/Application/chrome.exe'],
  ['win32', 'LOCALAPPDATA', 'Google/Chrome/Application/chrome.exe'],
  ['win32', 'PROGRAMFILES(X86)', 'Microsoft/Edge/Application/msedge.exe'],
])('on %s, a browser is found in %s at %s', (platform, variable, file) => {
  const folder = folderWith(file);
  // A Mac that runs this test may have a Chrome of its own, which comes first.
  expect([join(folder, file), `/${file}`]).toContain(findChromium({ platform, env: { [variable]: folder } }));
});

test('only root is given apt, and nobody sudo', () => {
  const env = { PATH: folderWith('apt-get') };
  const fromPlaywright = expect.stringMatching(/^npx playwright install/);
  const fromApt = expect.stringMatching(/^apt-get (?!.*sudo)/);
  expect(installersFor('chromium', { getuid: () => 0, env })).toEqual([fromApt, fromPlaywright]);
  for (const machine of [{ getuid: () => 1000, env }, { env }, { getuid: () => 0, env: {} }]) {
    expect(installersFor('chromium', machine)).toEqual([fromPlaywright]);
    expect(installersFor('firefox', machine)).toEqual([]);
  }
});

test('a clone with the line endings of Windows still gets the ones that Prettier wants', () => {
  const cwd = folderWith('.gitattributes', readFileSync('.gitattributes'));
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd, stdio: 'pipe' });
  writeFileSync(join(cwd, 'a.ts'), 'one\ntwo\n');
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=clone/');
  expect(readFileSync(join(cwd, 'clone/a.ts'), 'utf8')).toBe('one\ntwo\n');
});

test('every tool accepts each version of Node that `engines` admits', () => {
  const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
  const admitted = readJson('package.json').engines.node;
  const edges = Array.from({ length: 12 * 30 }, (_, n) => `${18 + Math.floor(n / 30)}.${n % 30}.0`);
  const versions = edges.filter((version) => semver.satisfies(version, admitted));
  const refusing = Object.entries(readJson('package-lock.json').packages).filter(
    ([, { optional, engines }]) =>
      !optional && versions.some((version) => !semver.satisfies(version, engines?.node ?? '*')),
  );
  expect(versions).toContain('20.19.0');
  expect(refusing.map(([path]) => path)).toEqual([]);
});
