import { describe, expect, it } from 'vitest';
import { Giant } from '@/render/actors/leviathan/tank/TankLeviathan';
import { cruisingLength } from '@/render/actors/leviathan/tank/course';
import { QUALITY } from '@/render/core/quality';
import { COLUMN_BULK, lookOf, placeStones } from '@/render/stages/tank/dressing/looks';
import { seabedY, SPREADS, SURFACE_Y } from '@/render/stages/tank/space';
import { shownLengths } from '@/render/stages/tank/swim/sizes';
import { Throng } from '@/render/stages/tank/swim/TankFlock';
import { fleshOn } from './flesh.js';

const LAP_SECONDS = 30;
const giant = new Giant(QUALITY.low);

/** A chimney is carved within its bulk, to two of the shares that its height was multiplied by. */
function isInside(stone, { x, y, z }) {
  const rise = (y - stone.y) / stone.halfHeight;
  if (stone.form === 'chimney' && rise > 2 / COLUMN_BULK) return false;
  return Math.hypot((x - stone.x) / stone.halfWidth, rise, (z - stone.z) / stone.halfDepth) < 1;
}

describe.each(SPREADS.map(({ spread }) => spread))('behind a window of spread %d', (spread) => {
  it('is over three times as long as any other fish can be', () => {
    expect(cruisingLength(spread)).toBeGreaterThan(3 * shownLengths([700], spread)[0]);
  });

  it.each([8, 'all'])(
    'swims its whole course in the water of gallery %s, with every fin clear of the rock',
    async (gallery) => {
      const stones = placeStones(lookOf(gallery), spread);
      await giant.enter(spread);
      for (let second = 0; second < LAP_SECONDS; second++) {
        giant.swim(1);
        const flesh = fleshOn(giant.spine, giant.open.toArray());
        const dry = flesh.filter(({ x, y, z }) => z > 0 || y > SURFACE_Y || y < seabedY(x, z));
        expect(dry).toEqual([]);
        expect(flesh.filter((point) => stones.some((stone) => isInside(stone, point)))).toEqual([]);
      }
    },
  );

  it('draws itself up into the room that an inspected fish is given', async () => {
    await giant.enter(spread);
    const { x, y, z, length } = new Throng([], [], spread).standIn();
    Object.assign(giant, { length, isInspected: true }).position.set(x, y, z);
    giant.swim(0);
    giant.isInspected = false;
    const reaches = fleshOn(giant.spine, giant.open.toArray()).map(
      (point) => point.distanceTo(giant.position) / length,
    );
    expect(Math.max(...reaches)).toBeGreaterThan(0.45);
    expect(Math.max(...reaches)).toBeLessThan(0.62);
  });
});

it('the other fish part round it', async () => {
  const entrants = Array.from({ length: 150 }, (_, index) => ({
    species: `kind ${index}`,
    habit: 'cruise',
    lengthCm: 30,
  }));
  async function brushes(heeded) {
    await giant.enter(1);
    const { joints } = giant.spine;
    const throng = new Throng(entrants, [], 1, heeded ? joints : []);
    let count = 0;
    for (let step = 0; step < 10 * LAP_SECONDS; step++) {
      giant.swim(0.2);
      throng.update(0.2);
      count += throng.swimmers.filter((swimmer) =>
        joints.some((joint) => joint.distanceTo(swimmer) < 1),
      ).length;
    }
    return count;
  }
  expect(await brushes(true)).toBeLessThan((await brushes(false)) / 4);
});
