import type { Vector3 } from 'three';
import { lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import { point } from '../sculpt/shapes';

// A place on her head is a bearing round it, in radians from the nose, an elevation, and a lift off the skin in metres.

export const SCALP = { centre: point(0, 0.028, -0.006), radii: point(0.082, 0.1, 0.096) };
/** Below its widest, the scalp hangs almost straight, and tucks in by this much. */
const TUCK = 0.1;
/** The hairline falls from the brow's elevation to the nape's between two bearings. */
const HAIRLINE = { brow: 0.62, nape: -0.8, from: 0.75, to: 2.3 };

export function onScalp(bearing: number, elevation: number, lift = 0): Vector3 {
  const girth = elevation > 0 ? Math.cos(elevation) : 1 - TUCK * elevation ** 2;
  const height = elevation > 0 ? Math.sin(elevation) : elevation;
  const direction = point(Math.sin(bearing) * girth, height, Math.cos(bearing) * girth);
  return direction.multiply(SCALP.radii.clone().addScalar(lift)).add(SCALP.centre);
}

export const hairline = (bearing: number): number =>
  lerp(HAIRLINE.brow, HAIRLINE.nape, smoothstep(HAIRLINE.from, HAIRLINE.to, Math.abs(wrapAngle(bearing))));

/** The direction straight out from her head. */
export const offScalp = ({ x, y, z }: Vector3): Vector3 =>
  point(x, Math.max(y - SCALP.centre.y, 0), z - SCALP.centre.z).normalize();
