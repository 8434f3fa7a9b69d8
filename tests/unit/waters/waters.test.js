import { describe, expect, it } from 'vitest';
import { waterOf } from '@/waters';
import { DEEPEST_WADE } from '@/waters/measures';
import { surfaceHeight } from '@/waters/waves';
import { clearance, distance, GRID, WATERS } from './layout';

const SKIFF_RADIUS = 1;

const gap = (one, other) => distance(one, other) - one.radius - other.radius;
const speedAt = (water, { x, z }) => distance(water.currentAt(x, z, { x: 0, z: 0 }), { x: 0, z: 0 });

/** Everything that can be reached from `first`. A Set's iterator visits what is added on the way. */
function flood(first, neighboursOf) {
  const reached = new Set([first]);
  for (const each of reached) neighboursOf(each).forEach((next) => reached.add(next));
  return reached;
}

describe.each(WATERS)('water $tier', (water) => {
  const { obstacles, mooring, dock } = water;

  it('moors the skiff in open water near the dock', () => {
    expect(clearance(water, mooring)).toBeGreaterThan(2 * SKIFF_RADIUS);
    expect(Math.abs(mooring.x - dock.x)).toBeLessThan(8);
  });

  it('leaves 9 m of open water ahead of the start', () => {
    const { x, z, heading } = water.wadingStart ?? mooring;
    for (let ahead = 0; ahead <= 9; ahead++) {
      const point = { x: x + ahead * Math.sin(heading), z: z - ahead * Math.cos(heading) };
      expect(clearance(water, point)).toBeGreaterThan(2);
    }
  });

  it('has water over the bed everywhere', () => {
    expect(GRID.filter(({ x, z }) => !(water.depthAt(x, z) > 0.2))).toEqual([]);
  });

  it('leaves 4 m between clusters of obstacles', () => {
    for (const obstacle of obstacles) {
      const cluster = flood(obstacle, (each) => obstacles.filter((other) => gap(each, other) < 0));
      expect(obstacles.filter((other) => !cluster.has(other) && gap(obstacle, other) < 4)).toEqual([]);
    }
  });

  it('lets the skiff reach all of its open water', () => {
    const key = ({ x, z }) => Math.round(x) * 1000 + Math.round(z);
    const open = new Set(GRID.filter((point) => clearance(water, point) >= SKIFF_RADIUS).map(key));
    const steps = [1, -1, 1000, -1000];
    const reached = flood(key(mooring), (at) => steps.map((step) => at + step).filter((to) => open.has(to)));
    expect(reached.size).toBe(open.size);
  });

  it('has a pier that ends on land, or from tier 6 a raft', () => {
    const landward = { x: dock.x, z: dock.toZ };
    const isOnLand = obstacles.some((each) => distance(each, landward) < each.radius);
    expect([dock.kind, isOnLand]).toEqual(water.tier < 6 ? ['pier', true] : ['raft', false]);
  });

  it('has at most five waves, gentle enough to stand in a skiff', () => {
    expect(water.waves.length).toBeLessThanOrEqual(5);
    for (let time = 0; time < 60; time += 0.25) {
      const rise = surfaceHeight(water, 0, -2, time) - surfaceHeight(water, 0, 1.5, time);
      expect(Math.abs(rise) / 3.5).toBeLessThan(0.2);
    }
  });
});

describe('the eight waters', () => {
  it('start her on foot only in the first, thigh-deep with the skiff alongside', () => {
    const [first] = WATERS;
    expect(WATERS.filter((water) => water.wadingStart)).toEqual([first]);
    expect(first.depthAt(first.wadingStart.x, first.wadingStart.z)).toBeCloseTo(0.6, 1);
    expect(first.depthAt(first.mooring.x, first.mooring.z)).toBeLessThan(DEEPEST_WADE);
    expect(distance(first.wadingStart, first.mooring)).toBeLessThan(2.5);
  });

  it('go deeper tier by tier', () => {
    const deepest = WATERS.map((water) => Math.max(...GRID.map(({ x, z }) => water.depthAt(x, z))));
    deepest.slice(1).forEach((depth, index) => expect(depth).toBeGreaterThan(deepest[index]));
  });

  it('each draw a different chart', () => {
    const deeperHalves = WATERS.map((water) => {
      const depths = GRID.map(({ x, z }) => water.depthAt(x, z));
      const median = depths.toSorted((a, b) => a - b)[depths.length >> 1];
      return depths.map((depth) => depth > median);
    });
    deeperHalves.forEach((one, index) => {
      for (const other of deeperHalves.slice(index + 1)) {
        expect(one.filter((isDeep, at) => isDeep !== other[at]).length / one.length).toBeGreaterThan(0.15);
      }
    });
  });

  it('carry the lure everywhere in the river, and race under the arch', () => {
    const speeds = GRID.map((point) => speedAt(waterOf(2), point));
    expect(Math.min(...speeds)).toBeGreaterThanOrEqual(0.25);
    expect(Math.max(...speeds)).toBeLessThanOrEqual(0.45);

    const narrows = waterOf(4);
    const [left, right] = narrows.obstacles.filter(({ form }) => form === 'archPier');
    const underArch = { x: (left.x + right.x) / 2, z: left.z };
    expect(clearance(narrows, underArch)).toBeGreaterThan(4);
    expect(speedAt(narrows, underArch)).toBeGreaterThan(2 * speedAt(narrows, narrows.mooring));
  });
});
