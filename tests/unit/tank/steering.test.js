import { describe, expect, it } from 'vitest';
import { speciesOf } from '@/catalogue/species';
import { Random } from '@/maths/random';
import { lookOf, placeStones } from '@/render/stages/tank/dressing/looks';
import { stoneGeometry } from '@/render/stages/tank/dressing/stones';
import { EYE, seabedY, SPREADS, WINDOW } from '@/render/stages/tank/space';
import { patchOf, spacing } from '@/render/stages/tank/swim/stillLayout';
import { TankFlock } from '@/render/stages/tank/swim/TankFlock';
import { apart, fill, GALLERIES, isInside, mean, stock, trespasses, watch } from './flocks.js';

function isInView({ x, y, z }, spread = 1) {
  const shrink = EYE.distance / (EYE.distance - z);
  return (
    Math.abs(x * shrink) < 0.5 * WINDOW.width * spread &&
    EYE.height + (y - EYE.height) * shrink < WINDOW.height
  );
}

it('every shelf of coral on the Reef Wall grows out of a crag', () => {
  const stones = placeStones(lookOf(5), 1);
  const shelves = stones.filter(({ form, x, y, z }) => form === 'coral' && y > seabedY(x, z));
  // A crag is carved down to 0.7 of its ellipsoid at the deepest.
  const holds = (crag, { x, y, z }) =>
    crag.form === 'crag' &&
    Math.hypot((x - crag.x) / crag.halfWidth, (y - crag.y) / crag.halfHeight, (z - crag.z) / crag.halfDepth) <
      0.7;
  expect(shelves).toHaveLength(3);
  expect(shelves.filter((shelf) => !stones.some((crag) => holds(crag, shelf)))).toEqual([]);
});

describe.each(GALLERIES)('in gallery %s', (gallery) => {
  it('every stone is drawn inside the ellipsoid that fish avoid', () => {
    for (const stone of placeStones(lookOf(gallery), 1)) {
      const { position } = stoneGeometry(stone, new Random(1), 0.3).attributes;
      const roomy = {
        ...stone,
        halfWidth: stone.halfWidth + 0.001,
        halfHeight: stone.halfHeight + 0.001,
        halfDepth: stone.halfDepth + 0.001,
      };
      const vertices = Array.from({ length: position.count }, (_, at) => ({
        x: position.getX(at),
        y: position.getY(at),
        z: position.getZ(at),
      }));
      expect(vertices.filter((vertex) => !isInside(roomy, vertex))).toEqual([]);
    }
  });

  it.each([1, 3, 40])('%i fish keep out of rock, sand and glass, keep moving, and stay in view', (count) => {
    for (const { spread } of SPREADS) {
      const { stones, flock } = fill(gallery, count, spread);
      const frames = watch(flock, 60, (swimmers) => swimmers.map((swimmer) => ({ ...swimmer })));
      expect(frames.flat().filter(trespasses(stones))).toEqual([]);
      expect(mean(frames.flat().map((swimmer) => isInView(swimmer, spread)))).toBeGreaterThan(0.95);
      const ranges = flock.swimmers.map((last, fish) =>
        Math.max(...frames.slice(50).map((frame) => apart(frame[fish], last))),
      );
      expect(Math.min(...ranges)).toBeGreaterThan(1);
    }
  });

  it('a called fish comes near the glass without touching anything', () => {
    const { stones, flock } = fill(gallery, 12);
    for (const swimmer of flock.swimmers) {
      flock.call(swimmer, false);
      expect(watch(flock, 5, (swimmers) => swimmers.filter(trespasses(stones))).flat()).toEqual([]);
      expect(swimmer.z + swimmer.radius).toBeGreaterThan(-2.5);
    }
  });
});

it('is as good in the sixth minute as in the first', () => {
  const { stones, flock } = fill('all', 150);
  const judge = (swimmers) => ({
    inView: mean(swimmers.map((swimmer) => isInView(swimmer))),
    sideOn: mean(swimmers.map(({ heading }) => Math.abs(Math.sin(heading)))),
    breadth: mean(swimmers.map(({ x }) => Math.abs(x))),
    depth: mean(swimmers.map(({ z }) => -z)),
    speed: mean(swimmers.map(({ speed }) => speed)),
    trespassers: swimmers.filter(trespasses(stones)).length,
  });
  const first = watch(flock, 60, judge);
  flock.update(240);
  const sixth = watch(flock, 60, judge);
  const average = (minute, measure) => mean(minute.map((frame) => frame[measure]));
  for (const measure of ['inView', 'sideOn', 'breadth', 'depth', 'speed']) {
    expect(Math.abs(average(sixth, measure) / average(first, measure) - 1), measure).toBeLessThan(0.1);
  }
  expect(average(sixth, 'sideOn')).toBeGreaterThan(0.75);
  expect(average(sixth, 'trespassers')).toBe(0);
});

it('500 fish keep clear, and each to its habit, with the small ones near the glass', () => {
  const { stones, flock } = fill('all', 500);
  expect(watch(flock, 20, (swimmers) => swimmers.filter(trespasses(stones))).flat()).toEqual([]);
  const heightOf = (habit) =>
    mean(flock.swimmers.filter((each) => each.habit === habit).map(({ x, y, z }) => y - seabedY(x, z)));
  expect(heightOf('bottom')).toBeLessThan(1.3);
  expect(heightOf('surface')).toBeGreaterThan(8);
  const depthOf = (isWanted) => mean(flock.swimmers.filter(isWanted).map(({ z }) => -z));
  expect(depthOf(({ length }) => length < 1)).toBeLessThan(0.5 * depthOf(({ length }) => length > 3));
});

it.each([3, 16])(
  '%i fish held still are side-on, clear of the rock, and hardly hide one another',
  (count) => {
    for (const gallery of GALLERIES) {
      const { stones, flock } = fill(gallery, count);
      flock.hold();
      expect(flock.swimmers.filter(trespasses(stones))).toEqual([]);
      expect(flock.swimmers.map(({ heading }) => Math.abs(heading))).toEqual(Array(count).fill(Math.PI / 2));
      const patches = flock.swimmers.map((each) => patchOf(each, each.x, each.y, each.z));
      const hidden = patches.filter((one) =>
        patches.some((other) => other !== one && spacing(one, other) < 0.5),
      );
      expect(hidden.length, `gallery ${gallery}`).toBe(0);
    }
  },
);

it('shoaling fish stay together and face one way, and solitary ones do not', () => {
  const roster = [speciesOf('roach'), speciesOf('goldfish')];
  const flock = new TankFlock(stock(roster, 60), placeStones(lookOf(1), 1), 1);
  const frames = watch(flock, 120, (swimmers) =>
    ['shoal', 'cruise'].map((habit) => {
      const kind = swimmers.filter((each) => each.habit === habit);
      return {
        scatter: mean(kind.map((each) => apart(each, kind[15]))),
        accord: Math.abs(mean(kind.map(({ heading }) => Math.sin(heading)))),
      };
    }),
  );
  const average = (kind, measure) => mean(frames.map((frame) => frame[kind][measure]));
  expect(average(0, 'scatter')).toBeLessThan(0.6 * average(1, 'scatter'));
  expect(average(0, 'accord')).toBeGreaterThan(0.6);
  expect(average(1, 'accord')).toBeLessThan(0.3);
});
