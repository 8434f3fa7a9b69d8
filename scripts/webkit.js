// WebKit, the engine of Safari, as Linux packages it. Playwright drives only its own patched build, so this speaks WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import { inFolders, LIBRARY_FOLDERS, onPath } from './chromium.js';

const START = { tries: 100, everyMs: 200 };
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** The driver and its browser, if both are installed and there is a display or the means to make one. */
export function findWebKit() {
  const driver = onPath(['WebKitWebDriver']).find(existsSync);
  const versions = ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'];
  const browser = inFolders(
    [...LIBRARY_FOLDERS, '/usr/libexec'],
    versions.map((version) => `${version}/MiniBrowser`),
  ).find(existsSync);
  const hasDisplay = process.env.DISPLAY || onPath(['xvfb-run']).some(existsSync);
  return driver && browser && hasDisplay ? { driver, browser } : undefined;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(url, method, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit refused ${url}: ${value.error}. ${value.message}`);
  return value;
}

async function startSession(url, binary) {
  for (let tries = 0; !(await fetch(`${url}/status`).catch(() => null)); tries++) {
    if (tries === START.tries) throw new Error('WebKitWebDriver did not start.');
    await wait(START.everyMs);
  }
  const args = ['--automation', '--enable-write-console-messages-to-stdout=true'];
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args } } };
  return `${url}/session/${(await send(`${url}/session`, 'POST', { capabilities })).sessionId}`;
}

/** As much of Playwright's page as the tests need. */
function pageOf(session) {
  const post = (path, body = {}) => send(session + path, 'POST', body);
  const key = (type) => (name) =>
    post('/actions', {
      actions: [{ type: 'key', id: 'keys', actions: [{ type, value: name === 'Space' ? ' ' : name }] }],
    });
  return {
    goto: (url) => post('/url', { url }),
    evaluate: (act, argument = null) =>
      post('/execute/sync', { script: `return (${act})(arguments[0])`, args: [argument] }),
    async click(selector) {
      const element = await post('/element', { using: 'css selector', value: selector });
      await post(`/element/${element[ELEMENT]}/click`);
    },
    keyboard: { down: key('keyDown'), up: key('keyUp') },
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`, 'GET'), 'base64'),
    waitForTimeout: wait,
  };
}

/** Opens a window for `use(page)`, and gives the errors that its console showed. */
export async function withWebKit({ width, height }, use) {
  const { driver, browser } = findWebKit();
  const port = await freePort();
  const [command, ...args] = [...(process.env.DISPLAY ? [] : ['xvfb-run', '-a']), driver, `--port=${port}`];
  // In a group of their own, the display, the driver and the browser can be ended together.
  const child = spawn(command, args, { detached: true });
  const end = () => process.kill(-child.pid);
  process.once('exit', end);
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  try {
    const session = await startSession(`http://127.0.0.1:${port}`, browser);
    await send(`${session}/window/rect`, 'POST', { width, height });
    await use(pageOf(session));
    await send(session, 'DELETE');
  } finally {
    process.off('exit', end);
    end();
  }
  return printed.split('\n').filter((line) => /CONSOLE.* ERROR/.test(line));
}
