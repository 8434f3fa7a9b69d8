import { expect, test } from 'vitest';
import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { QUALITY } from '@/render/core/quality';
import { buildSet } from '@/render/environment/underwater/kit/buildSet';
import { Plot } from '@/render/environment/underwater/kit/Plot';
import { DEEP_SETS } from '@/render/environment/underwater/sets';
import { waterOf } from '@/waters';
import { gapInPass } from '../unit/leviathan/glimpsed.js';
import { wander } from '../unit/leviathan/wander.js';

const SEEDS = [1, 2];
/** Metres from its backbone. Its flank is 0.9 m out at the thickest, and its wings are folded. */
const BERTH = 2;
const HEADINGS = [0, 1.5, 3, 4.5];

test.each([1, 2, 3, 4, 5, 6, 7, 8])('wherever she rings and rows in water %i, it touches nothing', (tier) => {
  for (const seed of SEEDS) {
    const random = new Random(100 * tier + seed);
    const { x, z } = random.pick(
      waterOf(tier).lies.filter((lie) => waterOf(tier).depthAt(lie.x, lie.z) > 1.5),
    );
    const { touches, seen } = wander({ tier, seed, from: { x, z, heading: random.between(0, TAU) } });
    expect(seen).toEqual(expect.arrayContaining(['guardians', 'leaving']));
    expect.soft(touches, `seed ${seed}`).toEqual([]);
  }
});

test.each([7, 8])('in water %i it is glimpsed from most places, and clears all the rock', (tier) => {
  const water = waterOf(tier);
  const plot = new Plot(water, QUALITY.low, DEEP_SETS[water.id]);
  Array.from(buildSet(plot));
  const rock = toGeometry(plot.stone);
  const eyes = water.lies.flatMap(({ x, z }) => HEADINGS.map((heading) => ({ x, y: -11, z, heading })));
  const gaps = eyes.map((eye) => gapInPass(water, rock, eye)).filter((gap) => gap !== null);
  expect(gaps.length / eyes.length).toBeGreaterThan(0.8);
  expect(Math.min(...gaps)).toBeGreaterThan(BERTH);
});
