import { samples, splineThrough } from '@/maths/curves';
import { clamp } from '@/maths/scalar';
import type { Shading } from '../types';

/** Display (sRGB) channels from 0 to 1. */
export type Rgb = readonly number[];

export function rgb(hex: string): Rgb {
  if (!/^#([\da-f]{3}){1,2}$/i.test(hex)) throw new Error(`"${hex}" is not a colour like #a1b2c3`);
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((start) => parseInt(digits.slice(start, start + 2), 16) / 255);
}

const STEPS = 512;

/** Countershading: the colour at each level. */
export function shadingOf(stops: Shading): (level: number) => Rgb {
  const rising = stops.toReversed();
  const channels = [0, 1, 2].map((channel) =>
    splineThrough(rising.map(([level, hex]) => [level, rgb(hex)[channel]])),
  );
  const table = samples(STEPS, (share) => channels.map((curve) => curve(share * 2 - 1)));
  return (level) => table[Math.round((clamp(level, -1, 1) + 1) * (STEPS / 2))];
}
