import { describe, expect, it } from 'vitest';
import { TankLeviathan } from '@/render/actors/leviathan/tank/TankLeviathan';
import { cruisingLength } from '@/render/actors/leviathan/tank/course';
import { QUALITY } from '@/render/core/quality';
import { TANK_MEDIUM } from '@/render/stages/tank/tankMaterial';
import { COLUMN_BULK, lookOf, placeStones } from '@/render/stages/tank/dressing/looks';
import { seabedY, SPREADS, SURFACE_Y } from '@/render/stages/tank/space';
import { scaleFor } from '@/render/stages/tank/swim/sizes';
import { TankFlock } from '@/render/stages/tank/swim/TankFlock';
import { fleshOn } from './flesh.js';

const LAP_SECONDS = 50;
const leviathan = new TankLeviathan(QUALITY.low, TANK_MEDIUM);

/** A chimney is carved within its ellipsoid, to two of the shares that its height was multiplied by. */
function isInside(stone, { x, y, z }) {
  const rise = (y - stone.y) / stone.halfHeight;
  if (stone.form === 'chimney' && rise > 2 / COLUMN_BULK) return false;
  return Math.hypot((x - stone.x) / stone.halfWidth, rise, (z - stone.z) / stone.halfDepth) < 1;
}

describe.each(SPREADS.map(({ spread }) => spread))('behind a window of spread %d', (spread) => {
  it('is over three times as long as any other fish can be', () => {
    expect(cruisingLength(spread)).toBeGreaterThan(3 * 7.5 * scaleFor([{ lengthCm: 750 }], spread, 2400));
  });

  it.each([8, 'all'])(
    'swims its whole course in the water of gallery %s, with every fin clear of the rock',
    async (gallery) => {
      const stones = placeStones(lookOf(gallery), spread);
      await leviathan.enter(spread);
      for (let second = 0; second < LAP_SECONDS; second++) {
        leviathan.swim(1);
        const flesh = fleshOn(leviathan.spine, leviathan.open.toArray());
        const dry = flesh.filter(({ x, y, z }) => z > 0 || y > SURFACE_Y || y < seabedY(x, z));
        expect(dry).toEqual([]);
        expect(flesh.filter((point) => stones.some((stone) => isInside(stone, point)))).toEqual([]);
      }
    },
  );

  it('draws itself up into the room that an inspected fish is given', async () => {
    await leviathan.enter(spread);
    const { x, y, z, length } = new TankFlock([], [], spread).standIn();
    Object.assign(leviathan, { length, isInspected: true }).position.set(x, y, z);
    leviathan.swim(0);
    leviathan.isInspected = false;
    const reaches = fleshOn(leviathan.spine, leviathan.open.toArray()).map(
      (point) => point.distanceTo(leviathan.position) / length,
    );
    expect(Math.max(...reaches)).toBeGreaterThan(0.45);
    expect(Math.max(...reaches)).toBeLessThan(0.62);
  });
});

it('the other fish part round it', async () => {
  const fish = Array.from({ length: 150 }, (_, index) => ({
    species: `kind ${index}`,
    habit: 'cruise',
    lengthCm: 30,
  }));
  async function brushes(heeded) {
    await leviathan.enter(1);
    const { joints } = leviathan.spine;
    const flock = new TankFlock(fish, [], 1, heeded ? { lengthCm: 2400, backbone: joints } : undefined);
    let count = 0;
    for (let step = 0; step < 6 * LAP_SECONDS; step++) {
      leviathan.swim(0.2);
      flock.update(0.2);
      count += flock.swimmers.filter((swimmer) =>
        joints.some((joint) => joint.distanceTo(swimmer) < 1),
      ).length;
    }
    return count;
  }
  expect(await brushes(true)).toBeLessThan((await brushes(false)) / 4);
});
