import { LEVIATHAN_ID, SPECIES } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { Random } from '@/maths/random';
import { lookOf, placeStones } from '@/render/stages/tank/dressing/looks';
import { seabedY, SURFACE_Y } from '@/render/stages/tank/space';
import { TankFlock } from '@/render/stages/tank/swim/TankFlock';

export const GALLERIES = [...TIERS.map(({ number }) => number), 'all'];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y, one.z - other.z);

/** Longest first, as the tank gives them. */
export function stock(roster, count) {
  const random = new Random(count);
  return Array.from({ length: count }, (_, index) => {
    const { id, habit, appetite, minLengthCm, maxLengthCm } = roster[(index * 7) % roster.length];
    const lengthCm = random.between(minLengthCm, maxLengthCm);
    return { species: id, habit, appetite, lengthCm, isSpare: index >= roster.length };
  }).sort((one, other) => other.lengthCm - one.lengthCm);
}

export function fill(gallery, count, spread = 1) {
  const stones = placeStones(lookOf(gallery), spread);
  const roster = SPECIES.filter(
    ({ id, tier }) => id !== LEVIATHAN_ID && (gallery === 'all' || tier === gallery),
  );
  return { stones, flock: new TankFlock(stock(roster, count), stones, spread) };
}

/** Calls `look` twice a second, and returns what it saw. */
export const watch = (flock, seconds, look) =>
  Array.from({ length: seconds * 2 }, () => {
    flock.update(0.5);
    return look(flock.swimmers);
  });

export const isInside = (stone, { x, y, z }) =>
  Math.hypot(
    (x - stone.x) / stone.halfWidth,
    (y - stone.y) / stone.halfHeight,
    (z - stone.z) / stone.halfDepth,
  ) < 1;

/** Snout, middle and tail. */
const backboneOf = ({ x, y, z, heading, pitch, length }) =>
  [0.5, 0, -0.5].map((along) => ({
    x: x + along * length * Math.cos(pitch) * Math.sin(heading),
    y: y + along * length * Math.sin(pitch),
    z: z - along * length * Math.cos(pitch) * Math.cos(heading),
  }));

export const trespasses = (stones) => (swimmer) =>
  backboneOf(swimmer).some(
    (point) =>
      !(point.z <= 0 && point.y > seabedY(point.x, point.z) && point.y < SURFACE_Y) ||
      stones.some((stone) => isInside(stone, point)),
  );
