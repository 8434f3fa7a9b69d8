import { describe, expect, test } from 'vitest';
import { ROD_BY_ID } from '@/catalogue/rods';
import { speciesInTier, speciesOf } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { isChoice, rollSpecimen } from '@/game/fish/specimen';
import { angler, blind, NEWCOMER, PEOPLE, reader, threshold } from '../../../scripts/balance/bots';
import { campaignFaults, descentFaults, sizeFaults, tierFaults } from '../../../scripts/balance/bounds';
import { casts } from '../../../scripts/balance/casts';
import { measureSizes } from '../../../scripts/balance/fights';
import { waiter } from '../../../scripts/balance/tempters';
import { isOrdinary, quantile, sumOf, trial } from '../../../scripts/balance/trial';

// `npm run balance` searches for the best weak bots on many more fish. These are the settings that it tends to find.
const THRESHOLDS = [29, 68].map((easeAt) => threshold({ easeAt, reelAt: easeAt - 5 }));
const RHYTHM = blind({ period: 0.7, duty: 0.69 });

const sized =
  (id, size, cursed = false) =>
  (random) => {
    const species = speciesOf(id);
    return rollSpecimen(species, cursed, {
      between: (least, most) => (most === 1 ? size : random.between(least, most)),
    });
  };
const secondsOver = (setup) => quantile(trial({ ...angler(), ...setup }, 3).seconds, 0.5);

describe('the table', () => {
  test.each(TIERS)('the word alone lands the ordinary fish of the $name', ({ number: tier }) => {
    expect(trial({ tier, fits: isOrdinary, ...reader() }, 14).rate).toBeGreaterThanOrEqual(0.85);
  });

  // Too few fights to judge one water by, so these are of the five together.
  const rateOf = (setup) =>
    sumOf(TIERS.slice(3).map(({ number: tier }) => trial({ tier, ...setup }, 15).rate)) / 5;

  test('from the fourth water a prize needs the lean', () => {
    expect(rateOf({ fits: isChoice, ...reader() })).toBeLessThanOrEqual(0.5);
    expect(rateOf({ fits: isChoice, ...angler() })).toBeGreaterThanOrEqual(0.9);
  });

  test('from the fourth water neither tension alone nor a rhythm is enough', () => {
    for (const bot of THRESHOLDS) expect(rateOf(bot)).toBeLessThanOrEqual(0.5);
    expect(rateOf(RHYTHM)).toBeLessThanOrEqual(0.3);
  });

  test('a broken bound is named', () => {
    const row = {
      reader: 0.84,
      newcomer: 0.44,
      assist: 0.99,
      leaning: 1,
      prize: { reader: 0.51, angler: 0.89 },
      seconds: { reader: 10, angler: 7.6 },
      threshold: { rate: 0.51 },
      blind: { rate: 0.31 },
    };
    expect(tierFaults({ tier: 2, ...row })).toContain('Tier 2: the reader lands too few ordinary fish');
    expect(tierFaults({ tier: 3, ...row })).toHaveLength(6);
    expect(tierFaults({ tier: 4, ...row })).toHaveLength(9);
    expect(sizeFaults({ minnowSeconds: 21, giantSeconds: 120, run: 14 })).toHaveLength(4);
    const catches = Array(401).fill({ first: false, waited: 20 });
    expect(campaignFaults({ species: 127, hours: 6.1, catches, firstUpgrade: 4, opened: {} })).toHaveLength(
      7,
    );
  });
});

describe('the descent', () => {
  test('a newcomer who only taps, waits and strikes hooks a first fish within 15 s', () => {
    const results = casts({ tier: 1, tempter: waiter(0.6), opening: true, seconds: 15 }, 20);
    expect(results.filter(({ hooked }) => hooked).length).toBeGreaterThanOrEqual(19);
  });

  test('a broken bound is named', () => {
    expect(
      descentFaults({ tier: 1, newcomer: 0.94, biteSeconds: 12, angler: 0.79, idleRare: 0.26 }),
    ).toHaveLength(4);
    expect(descentFaults({ tier: 1, newcomer: 0.95, biteSeconds: 11, angler: 0.8, idleRare: 0.25 })).toEqual(
      [],
    );
  });
});

describe('the first waters', () => {
  test.each([1, 2])('tier %i loses nothing to one who obeys 0.45 s late, even on a cursed night', (tier) => {
    expect(trial({ tier, outing: { sanity: 0 }, ...PEOPLE.late }, 16).rate).toBe(1);
  });

  test('a newcomer who misreads two cues in five still lands most fish', () => {
    expect(trial({ tier: 1, ...NEWCOMER }, 30).rate).toBeGreaterThanOrEqual(0.85);
  });
});

describe('size', () => {
  test('takes a fight from seconds to a minute, and a giant far from the skiff', () => {
    expect(sizeFaults(measureSizes(9))).toEqual([]);
  });

  test('makes a longer fight', () => {
    const [small, large] = [0, 1].map((size) =>
      secondsOver({ tier: 3, specimen: sized('wels-catfish', size) }),
    );
    expect(large).toBeGreaterThan(small * 1.3);
  });

  test.each([
    [6, 'giant-manta'],
    [8, 'greenland-shark'],
  ])('keeps the largest cursed fish of tier %i under two minutes on the slowest rod', (tier, id) => {
    const rod = ROD_BY_ID.stillwater.levels[tier - 5];
    expect(secondsOver({ tier, rod, specimen: sized(id, 1, true) })).toBeLessThan(120);
  });
});

test.each([
  [1, 'run'],
  [2, 'jump'],
  [3, 'dive'],
  [4, 'charge'],
])('most species of tier %i teach the %s, which no earlier water has', (tier, move) => {
  const makers = (number) => speciesInTier(number).filter(({ moves }) => moves.includes(move));
  expect(makers(tier).length).toBeGreaterThan(8);
  expect(TIERS.slice(0, tier - 1).flatMap(({ number }) => makers(number))).toEqual([]);
});
