import { inWater, sampleState } from '../../scripts/sampleSaves.js';
import { expect, openChart, readSave, startWith, test } from './fixtures.js';
import { look, playUntil } from './player.js';

const ALL_BUT_THE_LEVIATHAN = sampleState({ fish: 127, ...inWater(6) });

const button = (page, name) => page.getByRole('button', { name });
const guidance = (page) => page.getByRole('note', { name: 'Guidance' });

test.use({ viewport: { width: 800, height: 600 } });

test('she wakes the fifth altar and rings the Bell, and a reload ends the midnight', async ({ page }) => {
  await startWith(page, { ...ALL_BUT_THE_LEVIATHAN, altars: [3, 4, 5, 7] });
  await openChart(page);
  await button(page, 'Go there, to the altar').click();
  await button(page, 'Climb to the altar').click();

  const scroll = page.getByRole('dialog', { name: 'The Line' });
  await expect(scroll).toContainText(/flyingfish.*mahi-mahi.*tuna.*blue shark/);
  await button(scroll, 'Blue Shark').click();
  await expect(scroll.getByRole('status')).toContainText('Begin again');
  for (const fish of ['flyingfish', 'mahi-mahi', 'tuna']) await button(scroll, fish).click();
  await button(scroll, 'blue shark').dblclick();
  await expect(page.getByRole('heading', { name: 'The Bell of the Deep' })).toBeVisible();
  expect((await readSave(page)).state.altars).toEqual([3, 4, 5, 7, 6]);

  await page.keyboard.press('e');
  await button(page, 'Ring the Bell').click();
  await expect(guidance(page)).toContainText(/passing under you|It rises/);
  await expect(page.getByRole('region', { name: 'This outing' })).toBeHidden();

  await page.reload();
  await expect(button(page, 'Ring the Bell')).toBeVisible();
  expect((await look(page)).midnight).toBeNull();
});

test('the assist lands the Leviathan by both ways, and the ending plays once @slow', async ({ page }) => {
  test.setTimeout(600_000);
  await startWith(page, { ...ALL_BUT_THE_LEVIATHAN, altars: [3, 4, 5, 6, 7] });
  await openChart(page, { assist: 'on' });
  await page.keyboard.press('b');
  await expect(guidance(page)).toContainText('The Leviathan waits');

  await playUntil(page, ({ midnight }) => midnight.stage === 'sounding');
  await page.keyboard.press('c');
  await page.keyboard.press('c');
  const contest = page.getByRole('region', { name: 'The Leviathan' });
  for (const left of [3, 2, 1]) {
    await expect(contest).toContainText(`Guardians left: ${left}`);
    await playUntil(page, ({ phase }) => phase === 'landed');
    await button(page, 'Keep').click();
    await expect(button(page, 'Keep')).toBeHidden();
  }
  await playUntil(page, ({ midnight }) => midnight.stage === 'landed');
  await button(page, 'Keep').click();

  await expect(page.getByRole('dialog', { name: '128 of 128' })).toContainText('Fish landed131');
  await button(page, 'One more cast').click();
  await page.reload();
  await expect(page.getByRole('img', { name: 'All 128 species caught' })).toBeVisible();
  await expect(guidance(page)).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});
