import { expect, test } from 'vitest';
import { hasAltar } from '@/catalogue/altars';
import { TIERS } from '@/catalogue/tiers';
import { lookOf } from '@/render/environment/lake/looks';
import { waterOf } from '@/waters';

test('each water keeps the number that saves and addresses know it by', () => {
  expect(Object.fromEntries(TIERS.map(({ id, number }) => [id, number]))).toEqual({
    reedShallows: 1,
    riverMouth: 2,
    drownedForest: 3,
    brackishNarrows: 4,
    reefWall: 5,
    openBlue: 6,
    twilight: 7,
    abyss: 8,
  });
});

test.each(TIERS)(
  'the parts of $name agree on which water it is, and on whether it has an altar',
  ({ id, number }) => {
    const water = waterOf(number);
    expect(water).toMatchObject({ id, tier: number });
    expect(water.altar !== undefined).toBe(hasAltar(number));
    expect(lookOf(id).altarRock !== null).toBe(hasAltar(number));
  },
);
