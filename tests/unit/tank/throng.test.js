import { describe, expect, it } from 'vitest';
import { baitBallFor, SPREADS } from '@/render/stages/tank/space';
import { patchOf } from '@/render/stages/tank/swim/stillLayout';
import { apart, fill, mean, watch } from './flocks.js';

/** Nearer than this, the water hardly veils a fish. */
const CLEAR_TO = -12;
/** On the glass, over the rocks and under the surface. */
const OPEN_WATER = { low: 5, high: 11.5 };

const isInTheOpen = (swimmer) => {
  const { y } = patchOf(swimmer, swimmer.x, swimmer.y, swimmer.z);
  return swimmer.z > CLEAR_TO && y > OPEN_WATER.low && y < OPEN_WATER.high;
};

describe.each([SPREADS[0], SPREADS[2]])('every species, behind a window of spread $spread', ({ spread }) => {
  const { flock } = fill('all', 127, spread);
  const ball = baitBallFor(spread);
  const giants = flock.swimmers.filter(({ habit }) => habit !== 'bottom').slice(0, 5);
  const rest = flock.swimmers.filter((each) => !giants.includes(each));
  const frames = watch(flock, 90, () => ({
    atTheGlass: giants.filter(({ z }) => z > CLEAR_TO).length,
    closest: Math.min(...giants.map((giant, place) => apart(giant, giants.at(place - 1)))),
    strays: rest.filter((each) => isInTheOpen(each) && apart(each, ball) > 1.3 * ball.radius).length,
  }));
  const all = (measure) => frames.map((frame) => frame[measure]);

  it('always has giants at the glass, and they never bunch', () => {
    expect(Math.min(...all('atTheGlass'))).toBeGreaterThanOrEqual(2);
    expect(Math.min(...all('closest'))).toBeGreaterThan(3 * spread);
  });

  it('leaves them the open water', () => {
    expect(mean(all('strays'))).toBeLessThan(0.04 * rest.length);
  });
});

it('a throng that is held still keeps its picture, side-on', () => {
  const { flock } = fill('all', 127);
  const places = () => flock.swimmers.map(({ x, y, z }) => [x, y, z]);
  const before = places();
  flock.hold();
  expect(places()).toEqual(before);
  expect(new Set(flock.swimmers.map(({ heading }) => Math.abs(heading)))).toEqual(new Set([Math.PI / 2]));
});

it('a fish that is called from far off in the blue comes to the glass', () => {
  const { flock } = fill('all', 127);
  for (const swimmer of flock.swimmers.toSorted((one, other) => one.z - other.z).slice(0, 4)) {
    flock.call(swimmer, false);
    flock.update(5);
    expect(swimmer.z + swimmer.radius).toBeGreaterThan(-2.5);
  }
});
