import { chromium } from '@playwright/test';
import { expect, expectScene, readSave, test } from './fixtures.js';
import { landFish, look } from './player.js';

const POINTS_FOR_TIER_2 = 125;

/** A player moves the focus first. Two presses of Enter with nothing between them may be one that stuttered. */
async function enter(page, role, name) {
  await page.keyboard.press('Tab');
  await page.getByRole(role, { name }).first().press('Enter');
}

/** Opens a browser without WebGL, on the profile that this test keeps. */
async function openBrowser({ launchOptions, baseURL, watch }, { outputDir }) {
  const args = [...launchOptions.args, '--disable-3d-apis'];
  const browser = watch(
    await chromium.launchPersistentContext(outputDir, { ...launchOptions, args, baseURL }),
  );
  return { browser, page: await browser.newPage() };
}

/** Returns the name of her first fish. */
async function keepFirstFish(page) {
  let firstName;

  await test.step('enter from Landing', async () => {
    await page.goto('/?seed=1');
    await expectScene(page, 'fallback');
    await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName(/cast into the deep/i);
    await expect(page.getByRole('button', { name: 'Retry 3D' })).toBeVisible();
    await enter(page, 'link', 'Enter the water');
    await expect(page.getByRole('img', { name: /chart/ })).toBeVisible();
    await expect(page.getByText('Nothing caught yet.')).toBeVisible();
  });

  await test.step('board the skiff and steer', async () => {
    await page.keyboard.press('e');
    await expect.poll(async () => (await look(page)).player.stance).toBe('aboard');
    await page.keyboard.down('w');
    await page.waitForFunction(() => window.getGameState().player.z < -2);
    await page.keyboard.up('w');
  });

  await test.step('land a fish, which is stored at once', async () => {
    const { score } = await landFish(page);
    expect((await readSave(page)).state).toMatchObject({ points: score, tank: [{ cursed: false }] });
    const moment = page.getByRole('region', { name: 'Catch' });
    await expect(moment).toContainText(/caught/i);
    firstName = await moment.getByRole('heading').getAttribute('aria-label');
  });

  await test.step('find it in the aquarium', async () => {
    await enter(page, 'link', 'Aquarium');
    const tank = page.getByRole('list', { name: 'Specimens in the tank' });
    await expect(tank.getByRole('listitem', { name: firstName })).toBeVisible();
    await enter(page, 'button', `${firstName}, tier 1`);
    await expect(page.getByRole('heading', { name: firstName })).toBeVisible();
  });
  return firstName;
}

async function openTier2(page) {
  await test.step('earn two upgrades', async () => {
    await enter(page, 'link', 'Fishing');
    await expect(page.getByRole('button', { name: 'CAST' })).toBeVisible();
    while ((await look(page)).points < POINTS_FOR_TIER_2) {
      await landFish(page);
      await enter(page, 'button', 'Keep');
      await expect(page.getByRole('region', { name: 'Catch' })).toBeHidden();
    }
    await enter(page, 'link', 'Rod Upgrades');
    await enter(page, 'button', 'Upgrade Reedcutter, 35 points');
    await enter(page, 'button', 'Upgrade Reedcutter, 90 points');
    await enter(page, 'button', 'Upgrade Reedcutter, 220 points');
    await expect(page.getByRole('alert')).toContainText(/points? short/);
  });

  await test.step('open tier 2', async () => {
    await enter(page, 'link', 'Fishing');
    await enter(page, 'button', /^Water/);
    await page.getByRole('radio', { name: /Reed Shallows/ }).press('ArrowDown');
    await enter(page, 'button', 'Fish River Mouth');
    expect(await look(page)).toMatchObject({ tier: 2, score: 0, paused: false });
  });
}

const JOURNEYS = [
  { to: 'a kept fish', tag: [], tier: 1, level: 1 },
  { to: 'tier 2', tag: ['@slow'], tier: 2, level: 3 },
];

for (const { to, tag, tier, level } of JOURNEYS)
  test(
    `without WebGL, by keys alone: from an empty save to ${to}, and back after closing the browser`,
    { tag },
    async ({ launchOptions, baseURL, watch }, info) => {
      const open = () => openBrowser({ launchOptions, baseURL, watch }, info);
      let { browser, page } = await open();
      const firstName = await keepFirstFish(page);
      if (tier === 2) await openTier2(page);

      await test.step('close the browser, and find it all again', async () => {
        const saved = await readSave(page);
        expect(saved.state).toMatchObject({ rods: { reedcutter: level }, tier });
        await browser.close();
        ({ browser, page } = await open());
        await page.goto('/');
        await enter(page, 'link', /Continue/);
        await expect(page.getByRole('button', { name: `Rod: Reedcutter, level ${level}` })).toBeVisible();
        expect(await look(page)).toMatchObject({ tier, points: saved.state.points });
        await page.goto('/aquarium?tier=1');
        await expect(page.getByRole('button', { name: `${firstName}, tier 1` })).toBeVisible();
        expect(await readSave(page)).toEqual(saved);
        await browser.close();
      });
    },
  );
