import { takeClock } from '../../scripts/shots/clock.js';
import { importSource } from '../../scripts/source.js';
import { expect, expectScene, test } from './fixtures.js';
import { appetiteOf, byKeys, byMouse, standOver, tempt } from './tempter.js';

const MOST_CASTS = 6;

test.use({ viewport: { width: 568, height: 320 } });

/** Waiting would never hook it, and no easy fish of its kind could be hooked in its place. */
const wantsWork = (fish, _, shoal) =>
  ['twitch', 'chase'].includes(appetiteOf(fish)) &&
  shoal.every(({ species, picky }) => picky || species !== fish.species);

const { createWorld } = await importSource('game/createWorld.ts');
const { RODS } = await importSource('catalogue/rods.ts');
const NEW_KIT = { rod: RODS[0].levels[0], caughtSpecies: new Set(), catches: 0, altars: new Set() };

/** The first seed that stocks such a fish, so that a change of odds does not leave the test with none. */
const SEED = Array.from({ length: 200 }, (_, index) => index + 1).find((seed) =>
  createWorld(1, seed, NEW_KIT).holdings.some(
    ({ lie, fish }) =>
      lie && fish.map(({ species, picky }) => ({ species: species.id, picky })).some(wantsWork),
  ),
);

async function findPicky(page, game) {
  for (const lie of (await game.tick()).lies) {
    await standOver(page, lie);
    const fish = (await game.tick()).fish.find(wantsWork);
    if (fish) return fish;
  }
  throw new Error('No lie holds a picky fish that wants the lure worked.');
}

for (const [name, quality, scene, takeHands] of [
  ['by keys on the chart', 'chart', 'fallback', byKeys],
  ['by mouse in 3D', 'low', 'ready', byMouse],
])
  test(`a picky fish is tempted and hooked ${name}`, async ({ page }) => {
    await page.goto(`/fishing?quality=${quality}&seed=${SEED}`);
    await expectScene(page, scene);
    const hands = await takeHands(page);
    const game = await takeClock(page);

    let target, hooked;
    for (let casts = 0; casts < MOST_CASTS && !(hooked && hooked.species === target.species); casts++) {
      target = await findPicky(page, game);
      ({ hooked } = await tempt(page, game, target, hands));
    }
    expect(hooked?.species).toBe(target.species);
    await expect(page.getByRole('region', { name: 'Fight' })).toContainText('something new');
  });
