import { expect, test } from '../fixtures.js';
import { sweep } from './checks.js';
import { contrastFaults } from './contrast.js';
import { LIVE_TOURS } from './liveTours.js';
import { LAPTOP, PHONE } from './screens.js';

test.use({ viewport: { width: PHONE.width, height: PHONE.height } });

for (const [name, tour] of Object.entries(LIVE_TOURS))
  test(`text keeps its contrast over the 3D of ${name} @slow`, async ({ page }) => {
    const faults = [];
    await tour(page, async (state, prepare) => {
      const found = await sweep(page, [LAPTOP, PHONE], async () => {
        await prepare?.();
        await page.evaluate(() => window.tick(0.02));
        return contrastFaults(page);
      });
      faults.push(...found.map((fault) => `${state}: ${fault}`));
    });
    expect(faults).toEqual([]);
  });
