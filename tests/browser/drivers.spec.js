import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { findMesa, launchOnMesa } from '../../scripts/mesa.js';
import { inWater, openGame } from '../../scripts/sampleSaves.js';
import { FILMING, keepFrame } from '../../scripts/shots/film.js';
import { expect, test } from './fixtures.js';

const SCREEN = { width: 640, height: 360, deviceScaleFactor: 0.75 };
const SCENE_ALONE = 'body * { visibility: hidden !important; } canvas { visibility: visible !important; }';
/** Seconds played before each picture. The cast follows the first. */
const VIEWS = { above: 0.5, waterline: 1.15, below: 2.5 };
/** Drivers differ in single pixels, so patches of 8 are compared. One differs if a channel is this far out, of 255. */
const PATCHES = { across: 60, tolerance: 20, mostDiffering: 0.005 };

/** Runs in the page. */
function rendererName() {
  const gl = document.querySelector('canvas[data-engine]').getContext('webgl2');
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
}

/** Runs in the page. Mesa 22's llvmpipe takes minutes over one frame of water with it, so both drivers go without. */
function hideAnisotropy() {
  const { prototype } = WebGL2RenderingContext;
  const { getExtension } = prototype;
  prototype.getExtension = function (name) {
    return name.includes('anisotropic') ? null : getExtension.call(this, name);
  };
}

async function film(browser, url, tier) {
  const prepare = `${FILMING} (${hideAnisotropy})();`;
  const page = await openGame(browser, url, { ...SCREEN, state: inWater(tier), prepare });
  await page.waitForLoadState('networkidle');
  const pictures = { renderer: await page.evaluate(rendererName) };
  for (const [view, seconds] of Object.entries(VIEWS)) {
    await page.evaluate(async (seconds) => {
      for (let left = seconds; left > 0; left -= 0.05) await window.tick(0.05);
    }, seconds);
    pictures[view] = await keepFrame(page, { style: SCENE_ALONE });
    expect(await page.evaluate(() => window.getGameState().view)).toBe(view);
    if (view === 'above') await page.evaluate(() => window.setGameState({ casting: true }));
  }
  await page.close();
  return pictures;
}

async function shareDiffering(...pictures) {
  const [one, other] = await Promise.all(
    pictures.map((picture) => sharp(picture).resize(PATCHES.across).removeAlpha().raw().toBuffer()),
  );
  const patches = new Set();
  one.forEach(
    (value, at) => Math.abs(value - other[at]) > PATCHES.tolerance && patches.add(Math.floor(at / 3)),
  );
  return patches.size / (one.length / 3);
}

for (const [quality, tier] of [
  ['low', 1],
  ['high', 5],
]) {
  test(`SwiftShader and Mesa draw water ${tier} alike on ${quality}: above, at the waterline and below @slow`, async ({
    browser,
    baseURL,
  }, testInfo) => {
    test.skip(process.platform !== 'linux', 'Mesa is a driver for Linux.');
    expect(findMesa(), 'Mesa is missing: run `node scripts/browser.js mesa`').toBe(true);
    const url = `${baseURL}/fishing?quality=${quality}&seed=1`;
    const second = await launchOnMesa();
    const mesa = await film(second, url, tier).finally(() => second.close());
    const swiftShader = await film(browser, url, tier);
    expect(mesa.renderer).toMatch(/llvmpipe/);
    expect(swiftShader.renderer).toMatch(/SwiftShader/);

    for (const view of Object.keys(VIEWS)) {
      for (const [driver, pictures] of Object.entries({ mesa, swiftShader }))
        await writeFile(testInfo.outputPath(`${view}-${driver}.png`), pictures[view]);
      const share = await shareDiffering(mesa[view], swiftShader[view]);
      console.log(`${view}: ${(100 * share).toFixed(2)}% of the picture differs`);
      expect.soft(share, view).toBeLessThan(PATCHES.mostDiffering);
    }
    // Two blank pictures would be alike too.
    expect(await shareDiffering(mesa.above, mesa.below)).toBeGreaterThan(0.2);
  });
}
