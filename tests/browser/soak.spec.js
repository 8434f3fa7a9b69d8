import finished from '../../docs/finished-save.json' with { type: 'json' };
import { takeClock } from '../../scripts/shots/clock.js';
import { expect, expectScene, readSave, startWith, test, withSettings } from './fixtures.js';
import { holdingsOf, watchHoldings } from './holdings.js';
import { rummage } from './rummage.js';

const PAGES = ['Aquarium', 'Rod Upgrades', 'Cast Into the Deep', 'Fishing'];
/** The save grows a little, and the models that are kept differ in size from fish to fish. */
const SLACK_MB = { heap: 1, arrays: 3 };
/** React and the browser each keep hold of a few nodes that were last touched. Landing alone has several times as many. */
const SLACK_NODES = 300;

test.use({ viewport: { width: 900, height: 500 }, deviceScaleFactor: 0.25 });
test.beforeEach(({ page }) => page.addInitScript(watchHoldings));

async function expectLevelAfter(page, soak) {
  const before = await holdingsOf(page);
  await soak();
  const after = await holdingsOf(page);
  console.table([before, after].map(({ counts, nodes, megabytes }) => ({ ...counts, nodes, ...megabytes })));
  expect.soft(after.nodes, 'DOM nodes').toBeLessThan(before.nodes + SLACK_NODES);
  for (const [kind, count] of Object.entries(before.counts))
    expect.soft(after.counts[kind], kind).toBeLessThanOrEqual(count);
  for (const [kind, size] of Object.entries(before.megabytes))
    expect.soft(after.megabytes[kind], kind).toBeLessThan(size + SLACK_MB[kind]);
}

async function goToPage(page, name) {
  await page
    .locator('header')
    .getByRole('link', { name, exact: true, includeHidden: true })
    .dispatchEvent('click');
  await expect(page).toHaveTitle(new RegExp(`^${name}`));
  await expectBuilt(page);
}

async function goToWater(page, tier) {
  await page.getByRole('button', { name: /^Water: / }).press('Enter');
  await page.getByRole('radio', { name: `Tier ${tier},` }).press('Enter');
  await page.getByRole('button', { name: /^Fish / }).press('Enter');
  await expect(page.getByRole('button', { name: `Water: tier ${tier},` })).toBeVisible();
  await expectBuilt(page);
}

/** A scene says that it is loading only in the frame after its page has changed. */
async function expectBuilt(page) {
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  await expectScene(page, 'ready');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
}

/** Takes the clock, and returns a way to fish with the assist until she has kept so many. */
async function startFishing(page, quality) {
  await startWith(page, { rods: { reedcutter: 5 } });
  await withSettings(page, { assist: 'on' });
  await page.goto(`/fishing?quality=${quality}&seed=1`);
  await expectScene(page, 'ready');
  const clock = await takeClock(page);
  return async (kept, stateBeforeCast = {}) => {
    while (((await readSave(page)).state.tank?.length ?? 0) < kept) {
      await page.evaluate((patch) => window.setGameState(patch), stateBeforeCast);
      await clock.cast();
      await page.evaluate(async () => {
        while (['casting', 'bite', 'fighting'].includes(window.step(0.5).phase))
          await new Promise(setTimeout);
      });
      await clock.wait(1);
    }
  };
}

const shadersInFights = (page) => page.evaluate(() => window.shadersInFights);

test('50 changes of page and water leave nothing behind', { tag: '@slow' }, async ({ page }) => {
  async function tour(tiers) {
    for (const name of PAGES) await goToPage(page, name);
    for (const tier of tiers) await goToWater(page, tier);
  }
  await startWith(page, finished.state);
  await page.goto('/fishing?quality=low&seed=1');
  await expectBuilt(page);
  await tour([1, 2, 3, 4, 5, 6, 7, 8]);

  await expectLevelAfter(page, async () => {
    for (let lap = 0; lap < 5; lap++) await tour([1, 2, 3, 4, 5, 6, 7, 8].toSpliced(lap, 2));
  });
});

// Chance decides which fish and waters it builds, so it leaves WebGL's counts to the other soaks.
test('750 rapid actions on all four pages leave no DOM behind', { tag: '@slow' }, async ({ page }) => {
  /** Fiber holds on to the last page that it drew, so both counts follow the same tour. */
  async function countNodes() {
    await page.keyboard.press('Escape');
    for (const name of ['Rod Upgrades', ...PAGES]) await goToPage(page, name);
    return (await holdingsOf(page)).nodes;
  }
  await startWith(page, finished.state);
  await page.goto('/rods?quality=low&seed=1');
  await expectBuilt(page);
  const before = await countNodes();

  const pressed = await page.evaluate(rummage, { actions: 750, seed: 4128 });
  const after = await countNodes();
  console.table({ ...pressed, 'nodes before': before, 'nodes after': after });
  for (const path of ['/', '/fishing', '/aquarium', '/rods']) expect(pressed[path]).toBeGreaterThan(50);
  expect(after).toBeLessThan(before + SLACK_NODES);
});

test(
  '100 catches leave nothing behind, and build no shader in a fight',
  { tag: '@slow' },
  async ({ page }) => {
    const fishUntil = await startFishing(page, 'low');
    // Dread brings shapes and phantoms, whose meshes are uploaded when they are first seen.
    await fishUntil(20, { sanity: 20 });
    await expectLevelAfter(page, () => fishUntil(120));
    expect(await shadersInFights(page)).toBe(0);
  },
);

for (const quality of ['medium', 'high']) {
  test(`on ${quality} too, no shader is built in a fight`, { tag: '@slow' }, async ({ page }) => {
    const fishUntil = await startFishing(page, quality);
    await fishUntil(3);
    expect(await shadersInFights(page)).toBe(0);
  });
}
