import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { weathered } from '../paints';
import type { Paint, Shape } from '../shapes/sheets';
import { beam } from '../shapes/sweep';
import type { Site } from '../Site';

export const ASHLAR: Paint = { colour: [0.44, 0.43, 0.38], figure: 0.42 };
const MOSS = 0.42;

/** Weed darkens all that the tide reaches, and moss takes the ledges above it. */
export const stained: Shape = ({ at, colour, grain }) => {
  grain.set(MOSS, 0);
  if (at.y < 1) colour.multiplyScalar(0.55);
};

/** One dressed stone, laid from one point to another. */
export function layStone(
  site: Site,
  random: Random,
  stone: { path: readonly Vector3[]; width: number; thickness: number; up?: Vector3 },
): void {
  beam(site.builders.stone, weathered(ASHLAR, random, 0.28), { ...stone, touchUp: stained });
}
