import { Random } from '@/maths/random';
import { lerp, TAU } from '@/maths/scalar';
import { BOUNDS, LIE_RADIUS } from './measures';
import type { Form, Obstacle, Point } from './types';

/** Any two obstacles either overlap or leave this much water, so that the skiff never wedges between them. */
const PASSAGE = 4.2;
/** Scattered things keep out of the water where she starts, which holds the dock too. */
const CLEARING = { x: 0, z: -2.5, radius: 11.5 };
const TRIES_EACH = 30;

const KINDS: Record<Form, Obstacle['kind']> = {
  boulder: 'rock',
  islet: 'rock',
  stack: 'rock',
  coralRock: 'rock',
  spire: 'rock',
  deadTree: 'trunk',
  archPier: 'pillar',
  column: 'pillar',
  buoy: 'pillar',
  monolith: 'pillar',
  altar: 'rock',
};

type Placing = readonly [x: number, z: number, radius: number, height: number];
type Range = readonly [least: number, most: number];

interface Scattering {
  form: Form;
  seed: number;
  count: number;
  radius: Range;
  height: Range;
  /** The chance that a smaller one leans against it. */
  paired?: number;
  where?: (x: number, z: number) => boolean;
}

export const standing = (form: Form, placings: readonly Placing[]): Obstacle[] =>
  placings.map(([x, z, radius, height]) => ({ kind: KINDS[form], form, x, z, radius, height }));

type Circle = Point & { radius: number };
const gapBetween = (one: Circle, other: Circle): number =>
  Math.hypot(one.x - other.x, one.z - other.z) - one.radius - other.radius;

function companionOf(parent: Obstacle, random: Random): Obstacle {
  const share = random.between(0.4, 0.65);
  const bearing = random.between(0, TAU);
  const reach = parent.radius * (1 + share * 0.45);
  return {
    ...parent,
    x: parent.x + reach * Math.cos(bearing),
    z: parent.z + reach * Math.sin(bearing),
    radius: parent.radius * share,
    height: parent.height * share,
  };
}

/** The composed landmarks, and then each scattering in whatever room is left outside the lies. */
export function scatterAround(
  landmarks: readonly Obstacle[],
  lies: readonly Point[],
  ...scatterings: Scattering[]
): Obstacle[] {
  const placed = [...landmarks];
  const hasRoom = (each: Obstacle): boolean =>
    gapBetween(each, CLEARING) > 0 &&
    lies.every(({ x, z }) => gapBetween(each, { x, z, radius: LIE_RADIUS }) > 0) &&
    Math.max(Math.abs(each.x), Math.abs(each.z)) + each.radius < BOUNDS - PASSAGE / 2 &&
    placed.every((other) => gapBetween(each, other) >= PASSAGE);

  for (const { form, seed, count, radius, height, paired = 0, where } of scatterings) {
    const random = new Random(seed);
    for (let left = count, tries = count * TRIES_EACH; left > 0 && tries > 0; tries--) {
      const [x, z] = [random.between(-BOUNDS, BOUNDS), random.between(-BOUNDS, BOUNDS)];
      const size = random.next() ** 1.5;
      const tall = lerp(...height, (size + random.next()) / 2);
      const group = standing(form, [[x, z, lerp(...radius, size), tall]]);
      if (random.chance(paired)) group.push(companionOf(group[0], random));
      if (where?.(x, z) === false || !group.every(hasRoom)) continue;
      placed.push(...group);
      left--;
    }
  }
  return placed;
}

/** True away from the lane of water that the moon's path runs down, as seen from the start. */
export const offMoonPath = (x: number, z: number): boolean => z > 0 || Math.abs(x) > 3 - 0.09 * z;
