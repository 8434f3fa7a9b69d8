import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { watchDrawing } from './canvas.js';
import { expect, test } from './fixtures.js';

/** Time for many frames, if any were going to be drawn. */
const A_WHILE_MS = 2000;

/** Playwright keeps its own pages visible whatever happens, so this window is opened and read over its head. */
async function openWindow(browser, url) {
  const devtools = await browser.newBrowserCDPSession();
  const { targetId } = await devtools.send('Target.createTarget', {
    url,
    newWindow: true,
    width: 500,
    height: 400,
  });
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  const { windowId } = await devtools.send('Browser.getWindowForTarget', { targetId });
  return {
    async evaluate(script) {
      const params = { expression: `(${script})()`, returnByValue: true };
      const [[{ message }]] = await Promise.all([
        once(devtools, 'Target.receivedMessageFromTarget'),
        devtools.send('Target.sendMessageToTarget', {
          sessionId,
          message: JSON.stringify({ id: 1, method: 'Runtime.evaluate', params }),
        }),
      ]);
      return JSON.parse(message).result?.result.value;
    },
    set: (windowState) => devtools.send('Browser.setWindowBounds', { windowId, bounds: { windowState } }),
    close: () => devtools.send('Target.closeTarget', { targetId }),
  };
}

test('in a hidden tab nothing is drawn and no fish moves @slow', async ({ browser, baseURL }) => {
  const tab = await openWindow(browser, `${baseURL}/fishing?quality=low`);
  const look = () => tab.evaluate(() => ({ draws: window.drawing.draws, fish: window.getGameState().fish }));
  await expect.poll(() => tab.evaluate(() => document.documentElement.dataset.scene)).toBe('ready');
  await tab.evaluate(watchDrawing);

  await tab.set('minimized');
  await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true);
  const left = await look();
  await wait(A_WHILE_MS);
  expect(await look()).toEqual(left);

  await tab.set('normal');
  await expect.poll(async () => (await look()).draws).toBeGreaterThan(left.draws);
  await tab.close();
});
