import { expect, test } from '@playwright/test';
import { openStudio } from './studio.js';

test('under the lake a cursed fish is rose, and any other is sea green', async ({ browser }) => {
  const studio = await openStudio(browser, 'shadeStudio.js');
  async function rednessOf(patch) {
    const [red, green] = await studio.evaluate((patch) => window.studio.shade(patch), patch);
    return red / green;
  }
  for (const depth of [0.3, 1.5]) {
    expect(await rednessOf({ cursed: true, depth })).toBeGreaterThan(1.5);
    expect(await rednessOf({ cursed: false, depth })).toBeLessThan(0.7);
  }
  await studio.close();
});
