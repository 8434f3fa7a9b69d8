import { BoxGeometry } from 'three';
import { expect, it } from 'vitest';
import { waterOf } from '@/waters';
import { gapInPass } from './glimpsed.js';

const ABYSS = waterOf(8);
const EYE = { x: 0, y: -12, z: 8, heading: 0 };

/** A block that stands in the way, from the bed to the height `top`. */
const blockOf = (depth, top) =>
  new BoxGeometry(6, 30, depth, 6, 30, depth).translate(3, top - 15, EYE.z - 19);

it.each([
  ['round a spire', blockOf(4, 0)],
  ['over a ridge', blockOf(50, -9)],
])('the glimpse goes %s', (_, rock) => {
  const gap = gapInPass(ABYSS, rock, EYE);
  expect(gap).toBeGreaterThan(2);
  expect(gap).toBeLessThan(8);
});

it('the glimpse stays away from a wall that it cannot pass', () => {
  expect(gapInPass(ABYSS, blockOf(50, 0), EYE)).toBeNull();
});
