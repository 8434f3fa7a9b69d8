import { describe, expect, it } from 'vitest';
import { BODY, gapBetween, intrudes } from '@/render/stages/tank/swim/avoidance';
import { TankFlock } from '@/render/stages/tank/swim/TankFlock';
import { apart, fill, GALLERIES, mean, trespasses, watch } from './flocks.js';

const APPETITES = ['drop', 'still', 'twitch', 'chase'];
const MIDDLE = { x: 0, y: 8, z: -2 };
const member = (appetite, lengthCm = 40, habit = 'cruise') => ({
  species: appetite,
  habit,
  appetite,
  lengthCm,
});

/** Feeds them, and returns each take: the fish, and what its morsel was doing a moment before. */
function feed(flock, seconds, place = MIDDLE) {
  flock.feed({ ...place });
  const [doing, takes] = [new Map(flock.feeding.morsels.map((morsel) => [morsel, null])), []];
  for (let step = 0; step < seconds * 15; step++) {
    flock.update(1 / 15);
    for (const [morsel, tempted] of doing) {
      if (!morsel.taker) doing.set(morsel, morsel.tempts ?? 'still');
      else if (doing.delete(morsel)) takes.push({ taker: morsel.taker, tempted });
    }
  }
  return takes;
}

describe('food', () => {
  it.each(APPETITES)(
    'is taken by a lone fish whose appetite is %s, whatever its size and habit',
    (appetite) => {
      for (const habit of ['cruise', 'hover', 'bottom', 'surface']) {
        for (const lengthCm of [8, 60, 500]) {
          const flock = new TankFlock([member(appetite, lengthCm, habit)], [], 1);
          expect(feed(flock, 20).length, `${habit}, ${lengthCm} cm`).toBeGreaterThan(0);
          expect(flock.feeding.meal).toEqual({ taker: flock.swimmers[0] });
        }
      }
    },
  );

  it('is taken by each fish only as its appetite has it', () => {
    const takes = feed(fill('all', 127).flock, 15);
    expect(takes.filter(({ taker, tempted }) => taker.appetite !== tempted)).toEqual([]);
    expect(new Set(takes.map(({ tempted }) => tempted))).toEqual(new Set(APPETITES));
  });

  it.each(GALLERIES)(
    'dropped on the rocks of gallery %s is eaten, and draws no fish into them',
    (gallery) => {
      const { stones, flock } = fill(gallery, 16);
      expect(feed(flock, 8, { x: 12, y: 1, z: -2 }).length).toBeGreaterThan(0);
      expect(watch(flock, 15, (swimmers) => swimmers.filter(trespasses(stones))).flat()).toEqual([]);
      expect(flock.feeding.morsels).toEqual([]);
    },
  );

  it('has a fish put to it at once, where nothing swims', () => {
    const { stones, flock } = fill(1, 16);
    flock.hold();
    flock.feed({ ...MIDDLE });
    const { taker } = flock.feeding.meal;
    expect(apart(taker, MIDDLE)).toBeLessThan(taker.length);
    expect(trespasses(stones)(taker)).toBe(false);
  });
});

it('small fish give a hunter a wider berth than a grazer of its size', () => {
  function berth(appetite) {
    const fry = Array(40).fill(member('drop', 15, 'shoal'));
    const flock = new TankFlock([{ ...member(appetite, 250), species: 'large' }, ...fry], [], 0.52);
    const [large, ...small] = flock.swimmers;
    return watch(flock, 90, () => {
      const snout = large.snout(large.wish.clone());
      return small.filter((each) => apart(each, snout) < 0.4 * large.length).length;
    }).reduce((sum, count) => sum + count);
  }
  expect(berth('chase')).toBeLessThan(0.6 * berth('still'));
});

it.each([1, 6, 'all'])('the fish of a crowded gallery %s keep out of one another', (gallery) => {
  const { flock } = fill(gallery, 100, 1.25);
  flock.update(2);
  const isInside = (one, other) =>
    one !== other && gapBetween(one, other).length() < 0.7 * BODY.girth * (one.length + other.length);
  const shares = watch(flock, 15, (all) => mean(all.map((one) => all.some((other) => isInside(one, other)))));
  expect(mean(shares)).toBeLessThan(0.005);
});

it('every fish that is still shown keeps a length away from an inspected one, and most go there', () => {
  const { flock } = fill('all', 60);
  const called = flock.swimmers[20];
  flock.call(called, true);
  flock.update(20);
  const shown = flock.swimmers.filter((each) => !intrudes(each, called));
  expect(shown.length).toBeGreaterThan(40);
  for (const each of shown) expect(apart(each, called) - each.radius).toBeGreaterThanOrEqual(called.length);
});
