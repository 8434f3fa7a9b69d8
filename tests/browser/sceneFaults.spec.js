import { expectDrawn, loseContext } from './canvas.js';
import { expect, expectScene, readSave, test, withSettings } from './fixtures.js';
import { closePauseMenu, expectFightGoesOn, hookAndHold, letItLand, openPauseMenu } from './heldFight.js';

test.use({ viewport: { width: 480, height: 320 } });
test.beforeEach(({ page }) => withSettings(page, { assist: 'on', quality: 'low', controlsDismissed: true }));

/** Runs in the page. The browser then misbehaves in whichever way `window.fault` names. */
function installFaults() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (window.fault === 'no WebGL' && kind === 'webgl2') return null;
    // As when canvas memory runs out. She paints her clothes on a canvas of this kind.
    if (window.fault === 'heroine' && options?.willReadFrequently) return null;
    return getContext.call(this, kind, options);
  };
  const gl = WebGL2RenderingContext.prototype;
  const { shaderSource, drawElements } = gl;
  gl.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, window.fault === 'shader' ? `${source}\nnonsense` : source);
  };
  gl.drawElements = function (...call) {
    if (window.fault === 'frame') throw new Error('The driver gave up');
    drawElements.apply(this, call);
  };
}

const setFault = (page, fault) => page.evaluate((fault) => (window.fault = fault), fault);

/** A paused lake rests, so it is asked for a frame, as when a page is shown again. */
async function breakFrame(page) {
  await setFault(page, 'frame');
  await page.evaluate(() => dispatchEvent(new Event('pageshow')));
}

const retryButton = (page) => page.getByRole('button', { name: 'Retry 3D' });

async function expectChart(page, reason) {
  await expect(page.getByRole('status').filter({ hasText: reason })).toBeVisible();
  await expectScene(page, 'fallback');
  await expect(page.getByRole('img', { name: /chart/ })).toBeVisible();
}

const expectKept = async (page, { species }) =>
  expect((await readSave(page)).state.tank).toMatchObject([{ species }]);

test('one fight outlives every way in which the scene can fail, and a retry mends each @slow', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/The driver gave up/, /nonsense|syntax error/, /null \(reading 'save'\)/);
  await page.addInitScript(installFaults);
  await page.route('**/builder.worker-*', async (route) => {
    const missing = await page.evaluate(() => window.fault === 'worker');
    await (missing ? route.abort() : route.continue());
  });
  await page.goto('/fishing?quality=low&seed=3');
  await expectScene(page, 'ready');
  let hooked = await hookAndHold(page);
  await openPauseMenu(page);

  async function retryWith(fault) {
    await setFault(page, fault);
    await retryButton(page).click();
  }
  async function breakRebuild(fault) {
    await loseContext(page);
    await expectChart(page, 'The browser took the 3D view away.');
    await retryWith(fault);
  }
  const FAULTS = [
    ['frame', () => breakFrame(page), 'The 3D scene stopped.'],
    ['no WebGL', breakRebuild, 'This browser has no WebGL.'],
    ['shader', breakRebuild, 'A shader would not compile on this device.'],
    ['heroine', breakRebuild, 'The 3D scene could not be built.'],
    ['worker', breakRebuild, 'The 3D fish could not be loaded.'],
  ];
  for (const [fault, cause, reason] of FAULTS) {
    await test.step(fault, async () => {
      await cause(fault);
      await expectChart(page, reason);
      await closePauseMenu(page);
      hooked = await expectFightGoesOn(page, hooked);
      await openPauseMenu(page);
      await retryWith(null);
      await expectDrawn(page);
    });
  }

  await breakFrame(page);
  await expectChart(page, 'The 3D scene stopped.');
  await closePauseMenu(page);
  await letItLand(page);
  await expectKept(page, hooked);
});

test('when the 3D code will not load, a retry waits for the fight and for the connection, then brings the scene @slow', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_(FAILED|INTERNET_DISCONNECTED)|Failed to fetch dynamically imported module/);
  await page.route('**/SceneCanvas-*.js', async (route) => {
    // The page's own code is fetched at the same time, and must have come.
    await page.getByRole('heading', { name: 'Fishing' }).waitFor({ state: 'attached' });
    await context.setOffline(true);
    await route.abort();
  });
  await page.goto('/fishing?seed=3');
  await expectChart(page, 'The 3D scene could not be loaded.');
  await page.unrouteAll();

  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.resourceType() === 'fetch'),
    retryButton(page).click(),
  ]);
  await expect(retryButton(page)).toBeVisible();
  await context.setOffline(false);

  const hooked = await hookAndHold(page);
  await openPauseMenu(page);
  await retryButton(page).click();
  await expectChart(page, 'The page will reload once your line is in');
  await closePauseMenu(page);
  await expectFightGoesOn(page, hooked);
  await letItLand(page);
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Keep' }).click()]);
  await expectDrawn(page);
  await expectKept(page, hooked);
});

test('a context lost behind Rod Upgrades comes back by itself; lost again on low, the drawn tank stands in @slow', async ({
  page,
}) => {
  await page.goto('/aquarium');
  await expectScene(page, 'ready');
  await page.getByRole('link', { name: 'Rod Upgrades' }).click();
  await expect(page).toHaveTitle(/^Rod Upgrades/);
  await loseContext(page);
  await page.getByRole('link', { name: 'Aquarium' }).click();
  await expectDrawn(page);
  await loseContext(page);
  await expectScene(page, 'fallback');
  await expect(page.getByRole('link', { name: 'Go fishing' })).toBeVisible();
  await retryButton(page).click();
  await expectDrawn(page);
});
