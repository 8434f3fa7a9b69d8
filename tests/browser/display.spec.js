import { sampleState } from '../../scripts/sampleSaves.js';
import {
  CANVAS,
  countColours,
  expectDrawn,
  expectMoving,
  expectResting,
  loseContext,
  watchDrawing,
} from './canvas.js';
import { expect, expectScene, openChart, startWith, test } from './fixtures.js';

test.use({ viewport: { width: 400, height: 260 }, deviceScaleFactor: 0.5 });

/** Runs in the page. It stands in for a browser that links on other threads, and notes each shader that is used too soon. */
function linkSlowly() {
  const [LINK_MS, COMPLETION_STATUS_KHR] = [300, 0x91b1];
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension, linkProgram, getProgramParameter } = gl;
  const doneAt = new WeakMap();
  window.linking = { linked: 0, waitedFor: 0 };
  gl.getExtension = function (name) {
    return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
  };
  gl.linkProgram = function (program) {
    window.linking.linked++;
    doneAt.set(program, performance.now() + LINK_MS);
    linkProgram.call(this, program);
  };
  gl.getProgramParameter = function (program, name) {
    const isDone = performance.now() > doneAt.get(program);
    if (name === COMPLETION_STATUS_KHR) return isDone;
    if (name === this.LINK_STATUS && !isDone) window.linking.waitedFor++;
    return getProgramParameter.call(this, program, name);
  };
}

/** Runs in the page. Without these extensions, a buffer of half floats really is incomplete. */
function refuseHalfFloats() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name.startsWith('EXT_color_buffer') ? null : getExtension.call(this, name);
  };
}

test('a paused lake rests, and follows a zoom and a move to another monitor @slow', async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  const moveTo = (width, deviceScaleFactor) =>
    devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height: 260,
      deviceScaleFactor,
      mobile: false,
    });
  await page.addInitScript(watchDrawing);
  await page.goto('/fishing?quality=low&seed=1');
  await expectScene(page, 'ready');
  await expectMoving(page);
  await page.keyboard.press('Escape');
  await expectResting(page);

  for (const [width, density] of [
    [400, 0.25],
    [400, 0.75],
    [360, 1],
  ]) {
    const drawsBefore = await page.evaluate(() => window.drawing.draws);
    await moveTo(width, density);
    await expect(page.locator(CANVAS)).toHaveJSProperty('width', width * density);
    await expectResting(page);
    expect(await page.evaluate(() => window.drawing.draws)).toBeGreaterThan(drawsBefore);
  }
  await page.keyboard.press('Escape');
  await expectMoving(page);
});

test('with no half floats, high draws; a lost context comes back, and then a level lower @slow', async ({
  page,
}) => {
  await page.addInitScript(refuseHalfFloats);
  await page.goto('/aquarium?quality=high');
  await expectDrawn(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  for (const level of ['High', 'Medium']) {
    await loseContext(page);
    await expectScene(page, 'fallback');
    await expectScene(page, 'ready');
    await expect(page.getByRole('group', { name: 'This device' })).toContainText(`Level${level}`);
  }
});

for (const level of ['low', 'medium', 'high'])
  test(`where the browser links shaders in the background, no scene stops for one on ${level} @slow`, async ({
    page,
  }) => {
    await startWith(page, sampleState({ fish: 3 }));
    await page.addInitScript(linkSlowly);
    for (const path of ['/', '/aquarium', '/fishing']) {
      await page.goto(`${path}?quality=${level}&seed=1`);
      await expectScene(page, 'ready');
      const { linked, waitedFor } = await page.evaluate(() => window.linking);
      expect(linked, path).toBeGreaterThan(0);
      expect(waitedFor, path).toBe(0);
    }
    const lake = await page.evaluate(() => window.linking);

    await page.getByRole('link', { name: 'Aquarium' }).dispatchEvent('click');
    await expect(page).toHaveTitle(/^Aquarium/);
    await expectDrawn(page);
    const tank = await page.evaluate(() => window.linking);
    expect(tank.linked).toBeGreaterThan(lake.linked);
    expect(tank.waitedFor).toBe(0);
  });

test('the chart is printed again after a reset of the graphics @slow', async ({ page, browser }) => {
  const colours = async () => {
    const address = await page.getByRole('img', { name: /chart/ }).evaluate((canvas) => canvas.toDataURL());
    return countColours(page, Buffer.from(address.split(',')[1], 'base64'));
  };
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    // Every canvas is kept on the GPU, as where there is a real one.
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      this.addEventListener('contextrestored', () => (window.wasReset = true));
      return getContext.call(this, kind, { ...options, willReadFrequently: false });
    };
  });
  await openChart(page);
  await expect.poll(colours).toBeGreaterThan(1000);
  const before = await colours();
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await page.waitForFunction(() => window.wasReset);
  await expect.poll(colours).toBeGreaterThan(0.9 * before);
});
