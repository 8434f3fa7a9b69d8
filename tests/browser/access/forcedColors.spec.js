import { sampleState } from '../../../scripts/sampleSaves.js';
import { expect, test } from '../fixtures.js';
import { press, visit } from './tours.js';

/** It has few fish, since each screenshot paints the whole drawn tank again. */
const SAVE = sampleState({ fish: 4, rods: { reedcutter: 3 }, points: 400 });

/** Takes the state from the first element that has it, and nothing else, so only the state can change the picture. */
async function expectToShow(page, attribute, value, otherwise) {
  const element = await page.locator(`[${attribute}='${value}']:visible`).first().elementHandle();
  await element.scrollIntoViewIfNeeded();
  const clip = await element.boundingBox();
  const set = (to) => element.evaluate((each, pair) => each.setAttribute(...pair), [attribute, to]);
  const on = await page.screenshot({ clip });
  await set(otherwise);
  expect(on.equals(await page.screenshot({ clip })), `${attribute} does not show`).toBe(false);
  await set(value);
}

for (const [colorScheme, tag] of Object.entries({ dark: [], light: ['@slow'] }))
  test(
    `choices, selections and meters show in a ${colorScheme} high-contrast theme`,
    { tag },
    async ({ page }) => {
      await page.emulateMedia({ forcedColors: 'active', colorScheme, reducedMotion: 'reduce' });
      await visit(page, '/rods?quality=chart', { save: SAVE });
      await expectToShow(page, 'aria-current', 'page', 'false');
      await expectToShow(page, 'data-earned', 'true', 'false');
      await expectToShow(page, 'data-standing', 'owned', 'later');
      await expectToShow(page, 'data-quote', 'affordable', 'short');

      await press(page, 'Settings');
      const assist = page.getByRole('group', { name: 'Assist' });
      async function pictureWith(name) {
        await assist.getByRole('radio', { name, exact: true }).dispatchEvent('click');
        return assist.screenshot();
      }
      expect((await pictureWith('On')).equals(await pictureWith('Off'))).toBe(false);

      await visit(page, '/aquarium?quality=chart&tier=all');
      await expectToShow(page, 'data-known', 'true', 'false');
      await press(page, /^Gallery/);
      await expectToShow(page, 'aria-pressed', 'true', 'false');
    },
  );

test('Dark Reader is asked to leave each page alone', async ({ request }) => {
  for (const path of ['/', '/fishing', '/nowhere'])
    expect(await (await request.get(path)).text()).toContain('<meta name="darkreader-lock"');
});
