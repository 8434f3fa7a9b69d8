import { expect, test } from 'vitest';
import { MAX_LEVEL, RODS } from '@/catalogue/rods';
import { TIERS } from '@/catalogue/tiers';
import { deepestOpenTier, levelOf, quoteUpgrade } from '@/game/rods/tackle';
import { Random } from '@/maths/random';
import { buyLevel } from '@/save/operations';
import { NEW_PROGRESS } from '@/save/schema';
import { playCampaign } from '../../../scripts/balance/campaign';
import { SHOPPERS } from '../../../scripts/balance/shoppers';

test.each([1, 2])(
  'from an empty save she lands a fish in 45 s, upgrades by the third, and opens tier 2 in ten minutes (seed %i)',
  (seed) => {
    const { catches, firstUpgrade, opened } = playCampaign(SHOPPERS.random, seed, 240);
    expect(catches[0].at).toBeLessThan(45);
    expect(firstUpgrade).toBeLessThanOrEqual(3);
    expect(opened[2]).toBeLessThan(600);
    expect(Math.max(...catches.map(({ at }, index) => at - (catches[index - 1]?.at ?? 0)))).toBeLessThan(60);
  },
);

test('no order of buying closes the way to any rod or water', () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = new Random(seed);
    let progress = { ...NEW_PROGRESS, points: 1e6 };
    const forSale = () =>
      RODS.filter(({ id }) => quoteUpgrade(progress.rods, progress.points, id).kind === 'affordable');
    while (forSale().length > 0) {
      const { id } = random.pick(forSale());
      progress = buyLevel(id, levelOf(progress.rods, id) + 1)(progress);
    }
    expect(Object.values(progress.rods)).toEqual(RODS.map(() => MAX_LEVEL));
    expect(deepestOpenTier(progress.rods)).toBe(TIERS.length);
  }
});
