import { smoothstep } from '@/maths/scalar';
import type { Point } from './types';

/** A round feature of the bed. */
export type Patch = readonly [x: number, z: number, radius: number];

/** 1 over the middle of a patch, easing to 0 at its rim. */
export const within = (x: number, z: number, patch: Patch): number =>
  smoothstep(patch[2], patch[2] * 0.2, Math.sqrt((x - patch[0]) ** 2 + (z - patch[1]) ** 2));

export function withinAny(x: number, z: number, patches: readonly Patch[]): number {
  let outside = 1;
  for (const patch of patches) outside *= 1 - within(x, z, patch);
  return 1 - outside;
}

/** Rolls between -1 and 1, with hills about `size` metres across, so that no contour is a ruled line. */
export function rolling(x: number, z: number, size: number): number {
  const across = (Math.PI * x) / size;
  const along = (Math.PI * z) / size;
  return (
    0.65 * Math.sin(across + 1.3 * Math.sin(along * 0.7)) * Math.cos(along * 0.9 + 0.6) +
    0.35 * Math.sin(across * 1.7 - along * 2.1 + 2)
  );
}

export function stillWater(_x: number, _z: number, out: Point): Point {
  out.x = out.z = 0;
  return out;
}

/** Writes a flow of `speed` along a channel that moves `bend` metres in x for each metre in z. */
export function flowAlong(bend: number, speed: number, out: Point): Point {
  out.z = speed / Math.sqrt(1 + bend ** 2);
  out.x = bend * out.z;
  return out;
}
