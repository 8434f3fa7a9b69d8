import { expect, it } from 'vitest';
import { LIE_LOOKS, sow } from '@/chart/lies/looks';
import { distance } from '@/game/space/body';
import { waterOf } from '@/waters';
import { LIE_RADIUS } from '@/waters/measures';

const WATERS = [1, 2, 3, 4, 5, 6, 7, 8].map(waterOf);
const LIES = WATERS.flatMap(({ lies }) => lies);

it('has a look for every lie, and none to spare', () => {
  expect(Object.keys(LIE_LOOKS).sort()).toEqual(LIES.map(({ id }) => id).sort());
});

it('gives no two lies of one water the same symbol', () => {
  for (const { lies } of WATERS)
    expect(new Set(lies.map(({ id }) => LIE_LOOKS[id].plan[0])).size).toBe(lies.length);
});

it('sows inside the lie, and alike for every tile that prints a part of it', () => {
  for (const lie of LIES) {
    const sprouts = sow(lie, LIE_LOOKS[lie.id].plan);
    expect(sow(lie, LIE_LOOKS[lie.id].plan)).toEqual(sprouts);
    expect(Math.max(...sprouts.map((sprout) => distance(sprout, lie)))).toBeLessThan(LIE_RADIUS);
  }
});
