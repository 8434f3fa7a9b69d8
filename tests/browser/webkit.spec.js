import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { findWebKit, withWebKit } from '../../scripts/webkit.js';
import { expect, readSave, test } from './fixtures.js';
import { landFish } from './player.js';

/** Its toolbar takes some of the height. */
const WINDOW = { width: 720, height: 480 };

/** Runs in the page. Hides or shows all but the scene. */
function showSceneAlone(isAlone) {
  document.body.style.visibility = isAlone ? 'hidden' : '';
  document.querySelector('canvas[data-engine]').style.visibility = 'visible';
}

async function countColours(picture) {
  const pixels = await sharp(picture).ensureAlpha().raw().toBuffer();
  return new Set(new Uint32Array(new Uint8Array(pixels).buffer)).size;
}

test('WebKit opens every page, and lands a fish in 3D @slow', async ({ baseURL }, testInfo) => {
  test.skip(process.platform !== 'linux', 'WebKit is driven as Linux packages it.');
  expect(findWebKit(), 'WebKit is missing: run `node scripts/browser.js webkit`').toBeTruthy();

  const errors = await withWebKit(WINDOW, async (page) => {
    const textOf = (selector) =>
      page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
    const see = (selector, words) => expect.poll(() => textOf(selector)).toMatch(words);
    const shoot = async (name) => writeFile(testInfo.outputPath(`${name}.png`), await page.screenshot());
    async function expectDrawn(name) {
      await expect.poll(() => page.evaluate(() => document.documentElement.dataset.scene)).toBe('ready');
      await page.evaluate(showSceneAlone, true);
      await expect.poll(async () => countColours(await page.screenshot())).toBeGreaterThan(2000);
      await page.evaluate(showSceneAlone, false);
      await shoot(name);
    }

    await page.goto(`${baseURL}/?quality=medium`);
    await see('h1', /cast\s*into\s*the\s*deep/i);
    await expectDrawn('landing');

    await page.goto(`${baseURL}/fishing?quality=low&seed=6`);
    await expectDrawn('lake');
    const { score } = await landFish(page);
    const { points, tank } = (await readSave(page)).state;
    expect([points, tank.length]).toEqual([score, 1]);
    await expectDrawn('catch');
    // Only WebKit gets this warning, which comes with the first fish and must not cover it.
    await see('#root > [role=status]', /seven days/);
    expect(
      await page.evaluate(() => getComputedStyle(document.querySelector('#root > [role=status]')).opacity),
    ).toBe('0');

    await page.goto(`${baseURL}/aquarium?species=${tank[0].species}&quality=high`);
    await see('title', /Aquarium/);
    await expectDrawn('aquarium');

    await page.goto(`${baseURL}/rods`);
    await see('h1', /Rod Upgrades/);
    await see('figure svg', /L1/);
    await shoot('rods');
    await page.click('button[aria-label=Settings]');
    await see('dialog[open]', /Renderer/);
    await shoot('settings');

    await page.goto(`${baseURL}/no/such/page`);
    await see('h1', /Uncharted water/);
  });
  expect(errors.filter((error) => !/404/.test(error))).toEqual([]);
});
