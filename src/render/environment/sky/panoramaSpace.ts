import { MathUtils } from 'three';
import { DEGREE } from '@/maths/scalar';

/** As CROWDING in lake/glsl/common.glsl: how much denser the texels are at the moon's bearing, and at the horizon. */
const CROWDING = { across: 0.35, up: 2.2 } as const;

/** The same bearing, from -180 to 180 degrees. */
export const wrapBearing = (degrees: number): number => MathUtils.euclideanModulo(degrees + 180, 360) - 180;

/** The bearing, in degrees, at a share of the panorama's width. */
export function bearingAt(share: number): number {
  const crowded = 2 * share - 1;
  return (180 * crowded) / (1 + CROWDING.across * (1 - Math.abs(crowded)));
}

/** The share of the panorama's height at an elevation in degrees. */
export function shareOfHeight(elevation: number): number {
  const rise = Math.sin(Math.max(elevation, 0) * DEGREE);
  return (rise * (1 + CROWDING.up)) / (1 + CROWDING.up * rise);
}
