import type { Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';

const COAT: Rgb = [0.44, 0.26, 0.14];
const BELLY: Rgb = [0.6, 0.48, 0.34];
const RUMP: Rgb = [0.85, 0.76, 0.58];
const DARK: Rgb = [0.07, 0.045, 0.03];

const mix = (from: Rgb, to: Rgb, share: number): Rgb => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
  lerp(from[2], to[2], share),
];

/** Red-brown, paler beneath and on the rump, and dark at the hooves and nose. */
export function colourAt({ y, z }: Vector3): Rgb {
  const belly = smoothstep(0.9, 0.65, y) * smoothstep(0.4, 0.6, y);
  const rump = smoothstep(0.55, 0.64, z) * smoothstep(0.65, 0.8, y);
  const hoof = smoothstep(0.35, 0, y);
  const nose = smoothstep(-1.02, -1.11, z);
  return mix(mix(mix(COAT, BELLY, belly), RUMP, rump), DARK, Math.max(hoof, nose));
}
