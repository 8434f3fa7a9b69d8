import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RODS } from '@/catalogue/rods';
import { deepestOpenTier, openerOf, quoteUpgrade } from '@/game/rods/tackle';
import {
  buyLevel,
  chooseTier,
  equipRod,
  recordCatch,
  releaseFish,
  SPARE_LIMIT,
  wakeAltar,
} from '@/save/operations';
import { parseSave } from '@/save/parse';
import { formatSave, NEW_PROGRESS } from '@/save/schema';

const fishOf = (changes) => ({
  species: 'roach',
  lengthCm: 20,
  weightKg: 0.1,
  cursed: false,
  caughtAt: '2026-01-01T00:00:00.000Z',
  ...changes,
});
const after = (operations, from = NEW_PROGRESS) =>
  operations.reduce((progress, next) => next(progress), from);

describe('a catch', () => {
  test('is paid, counted and kept, and a cursed one sets no size record', () => {
    const fish = [fishOf(), fishOf({ cursed: true, lengthCm: 40 })];
    const { points, species, tank } = after(fish.map((each) => recordCatch(each, 12)));
    expect(points).toBe(24);
    expect(species.roach).toEqual({ caught: 2, cursed: 1, bestLengthCm: 20, bestWeightKg: 0.1 });
    expect(tank).toEqual(fish);
  });

  test('that is released leaves the tank but not the record, unless it is the last of its kind', () => {
    const fish = [fishOf(), fishOf({ lengthCm: 21 })];
    const progress = after([...fish.map((each) => recordCatch(each, 12)), ...fish.map(releaseFish)]);
    expect(progress).toMatchObject({ points: 24, species: { roach: { caught: 2 } }, tank: [fish[1]] });
  });

  test('of the Leviathan is paid and kept once, even if two tabs each took theirs for the first', () => {
    const fish = [fishOf({ species: 'leviathan' }), fishOf({ species: 'leviathan', lengthCm: 21 })];
    const progress = after(fish.map((each) => recordCatch(each, 2000)));
    expect(progress).toMatchObject({ points: 2000, species: { leviathan: { caught: 2 } }, tank: [fish[0]] });
  });

  test('past the limit of spares is still paid, and the first of a species still fits', () => {
    const full = { ...NEW_PROGRESS, tank: Array(SPARE_LIMIT).fill(fishOf()) };
    const progress = after([recordCatch(fishOf(), 12), recordCatch(fishOf({ species: 'rudd' }), 12)], full);
    expect([progress.points, progress.tank.length, progress.tank.at(-1).species]).toEqual([24, 4873, 'rudd']);
  });
});

describe('the rods', () => {
  test('refuse an upgrade that she cannot afford, and say how much is missing', () => {
    const poor = { ...NEW_PROGRESS, points: 30 };
    expect(buyLevel('reedcutter', 2)(poor)).toBe(poor);
    expect(quoteUpgrade(poor.rods, poor.points, 'reedcutter')).toMatchObject({ kind: 'short', missing: 5 });
  });

  test.each([2, 3, 4, 5, 6, 7, 8])('name, for tier %i, a rod that can be bought before it opens', (tier) => {
    let rods = NEW_PROGRESS.rods;
    for (let next = 2; next < tier; next++) {
      const { rod, level } = openerOf(rods, next);
      rods = { ...rods, [rod.id]: level };
    }
    expect(quoteUpgrade(rods, 1e6, openerOf(NEW_PROGRESS.rods, tier).rod.id).kind).toBe('affordable');
  });

  test('open tier 2 at the level that the closed tier names', () => {
    const { rod, level, cost } = openerOf(NEW_PROGRESS.rods, 2);
    const saved = { ...NEW_PROGRESS, points: cost };
    expect(after([buyLevel(rod.id, level - 1), chooseTier(2)], saved).tier).toBe(1);
    const opened = after([buyLevel(rod.id, level - 1), buyLevel(rod.id, level), chooseTier(2)], saved);
    expect(opened).toMatchObject({ points: 0, tier: 2 });
  });
});

test('altars are kept in the order that she woke them, each once', () => {
  expect(after([5, 3, 5].map(wakeAltar)).altars).toEqual([5, 3]);
});

test('whatever is earned and bought, points never go negative, are all accounted for, and survive a save', () => {
  const rodId = fc.constantFrom(...RODS.map(({ id }) => id));
  const action = fc.oneof(
    fc.integer({ min: 1, max: 2500 }).map((earned) => ({ earned, operation: recordCatch(fishOf(), earned) })),
    {
      weight: 4,
      arbitrary: rodId.map((id) => ({ operation: (now) => buyLevel(id, (now.rods[id] ?? 0) + 1)(now) })),
    },
    rodId.map((id) => ({ operation: equipRod(id) })),
    fc.integer({ min: 1, max: 8 }).map((tier) => ({ operation: chooseTier(tier) })),
    fc.integer({ min: 3, max: 7 }).map((tier) => ({ operation: wakeAltar(tier) })),
  );
  const property = fc.property(fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
    let [progress, income] = [NEW_PROGRESS, 0];
    for (const { operation, earned = 0 } of actions) {
      progress = operation(progress);
      income += earned;
      expect(progress.points).toBeGreaterThanOrEqual(0);
    }
    const bought = RODS.flatMap(({ id, levels }) => levels.slice(0, progress.rods[id] ?? 0));
    expect(bought.reduce((total, { cost }) => total + cost, progress.points)).toBe(income);
    expect(progress.rods[progress.equippedRod]).toBeGreaterThan(0);
    expect(progress.tier).toBeLessThanOrEqual(deepestOpenTier(progress.rods));
    expect(parseSave(formatSave(progress))).toEqual({
      kind: 'sound',
      fields: Object.keys(progress),
      save: { progress, envelope: {} },
    });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
