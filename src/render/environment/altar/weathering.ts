import { clamp, lerp } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Altar } from '@/waters/types';
import { TOP } from './face';

/** Metres. Beds of rock step in and out, and dip to one side by a share of this. */
export const BED_THICKNESS = 0.75;
const BED_DIP = 0.6;

// Shares of the stack's radius.
const GULLY_DEPTH = 0.17;
const BED_STEP = 0.07;
const TOP_RADIUS = 0.88;

// Each multiplies the rock's colour. Ribs are light, and gullies dark.
const USUAL_TONE = 0.9;
const GULLY_TONE = 1.1;
const BED_TONE = 0.3;
const DARKEST = 0.3;
export const LIGHTEST = 1.3;

/** The wild rock at height `y`, in the direction (`left`, `out`) from its axis: its share of the radius, and its tone. */
export function weatheringAt(
  { x, z }: Altar,
  left: number,
  out: number,
  y: number,
): [girth: number, tone: number] {
  // Noise that changes slowly with height runs down the rock, and its absolute value has sharp creases.
  const creases = Math.abs(noise(left * 2.6 + x, y * 0.16, out * 2.6 + z));
  const flutes = noise(left * 6, y * 0.6 + x, out * 6);
  const rib = creases + 0.5 * flutes - 0.3;
  const bed = noise(left * 1.3 + z, Math.floor(y / BED_THICKNESS + BED_DIP * left), out * 1.3);
  return [
    lerp(1, TOP_RADIUS, y / TOP) * (1 + GULLY_DEPTH * rib + BED_STEP * bed),
    clamp(USUAL_TONE + GULLY_TONE * rib + BED_TONE * bed, DARKEST, LIGHTEST),
  ];
}
