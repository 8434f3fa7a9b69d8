import { describe, expect, it } from 'vitest';
import { STEP } from '@/game/clock';
import { BOUND, presenceOf } from '@/game/deer/deer';
import { createHerd, WARY } from '@/game/deer/herd';
import { bearing, distance } from '@/game/space/body';
import { TAU, wrapAngle } from '@/maths/scalar';
import { around, BANKS, FAR_AWAY, pester, wait } from './visits';

const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);
/** Metres from its middle to its farthest hoof. */
const FOOTPRINT = 0.45;

it('has deer in waters 1 and 3', () => {
  expect(BANKS.map(({ water }) => water.tier)).toEqual([1, 3]);
});

describe.each(BANKS)('the deer of water $tier', (place) => {
  const { bank, water } = place;
  const ashore = water.obstacles.filter(({ form }) => form === 'islet');
  const solids = water.obstacles.filter(({ form }) => form !== 'islet');
  const nearestTo = (herd, her) => Math.min(...herd.deer.map((deer) => distance(deer, her)));

  it('all drink while she stays where she starts', () => {
    const herd = createHerd(bank, 1);
    const drinkers = new Set();
    wait(herd, water.wadingStart ?? water.mooring, 30, () => {
      for (const deer of herd.deer) if (deer.stoop > 0.95) drinkers.add(deer);
    });
    expect(drinkers.size).toBe(bank.stands.length);
  });

  it('lift their heads and watch her as she nears, and drink again when she goes', () => {
    const herd = createHerd(bank, 1);
    const her = around(bank, 2.3, WARY.alert);
    wait(herd, her, 2);
    for (const deer of herd.deer) {
      expect([deer.stoop < 0.05, deer.along]).toEqual([true, 0]);
      const off = wrapAngle(bearing(deer, her) - deer.heading);
      expect(Math.abs(off - deer.gaze)).toBeLessThan(0.3 * Math.abs(off));
    }
    wait(herd, FAR_AWAY, 12);
    expect(herd.deer.some(({ stoop }) => stoop > 0.9)).toBe(true);
  });

  it('run away from her to cover, from whichever side she startles them, and stay while she does', () => {
    const refuges = new Set();
    for (let toward = 0; toward < TAU; toward += 0.1) {
      const herd = createHerd(bank, 2);
      const her = around(bank, toward, 5.5);
      const before = nearestTo(herd, her);
      if (before > WARY.flight || ashore.some((islet) => distance(islet, her) < islet.radius)) continue;
      for (const seconds of [6, 20]) {
        wait(herd, her, seconds);
        expect(herd.deer.map(presenceOf)).toEqual(herd.deer.map(() => 0));
      }
      expect(nearestTo(herd, her)).toBeGreaterThan(Math.max(before + 3, WARY.flight));
      refuges.add(herd.refuge);
    }
    expect(refuges.size).toBe(2);
  });

  it('never leave the land, touch a rock or a trunk, or jump, and always come back', () => {
    const worst = { inland: Infinity, clear: Infinity, step: 0, along: 0 };
    for (const seed of SEEDS) {
      const herd = pester(place, seed, ({ deer: all }) => {
        for (const deer of all.filter(({ speed }) => speed > 0)) {
          const inland = Math.max(...ashore.map((each) => each.radius - distance(each, deer)));
          worst.inland = Math.min(worst.inland, inland);
          for (const each of solids) worst.clear = Math.min(worst.clear, distance(each, deer) - each.radius);
          worst.step = Math.max(worst.step, distance(deer, deer.was));
          worst.along = Math.max(worst.along, deer.along);
        }
      });
      wait(herd, FAR_AWAY, 50);
      for (const deer of herd.deer) expect(distance(deer, deer.stand)).toBe(0);
    }
    expect(worst.along).toBeGreaterThan(10);
    expect(worst.inland).toBeGreaterThan(0);
    expect(worst.clear).toBeGreaterThan(2 * FOOTPRINT);
    expect(worst.step).toBeLessThan(1.01 * BOUND.speed * STEP);
  });

  it('seldom brush against one another in the open', () => {
    let [steps, brushes] = [0, 0];
    for (const seed of SEEDS) {
      pester(place, seed, ({ deer }) => {
        const seen = deer.filter((each) => presenceOf(each) === 1);
        if (seen.some(({ along }) => along > 0)) steps++;
        if (seen.some((one, at) => seen.slice(at + 1).some((other) => distance(one, other) < FOOTPRINT)))
          brushes++;
      });
    }
    expect(brushes / steps).toBeLessThan(0.01);
  });

  it('do the same again from the same seed', () => {
    expect(pester(place, 5, () => {})).toEqual(pester(place, 5, () => {}));
  });
});
