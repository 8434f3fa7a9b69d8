import { MathUtils } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { Mass, Ridge } from '@/render/environment/lake/looks/types';
import { wrapBearing } from './panoramaSpace';

const perlin = new ImprovedNoise();

/** Where there is no land, the skyline lies this far under the horizon. */
const SUNK = -0.12;

/** The share of its height that a mass has reached, at a share of the way up its flank. */
const PROFILES: Record<Mass['profile'], (inland: number) => number> = {
  stepped: (inland) =>
    0.12 * smoothstep(-0.11, 0.06, inland) +
    0.36 * smoothstep(0, 0.11, inland) +
    0.24 * smoothstep(0.17, 0.31, inland) +
    0.28 * smoothstep(0.28, 1, inland),
  peak: (inland) => clamp(inland) ** 1.75 * 1.08,
  stack: (inland) => smoothstep(0, 0.85, inland) ** 0.7,
};

/** Noise read round a circle, so that it meets itself behind the viewer. `frequency` is in cells per radian. */
function noiseAround(bearing: number, frequency: number, seed: number): number {
  const angle = MathUtils.degToRad(bearing);
  return perlin.noise(frequency * Math.cos(angle) + 100, frequency * Math.sin(angle) + 100, seed);
}

function crags(bearing: number, seed: number): number {
  let total = 0;
  for (let octave = 0; octave < 6; octave++) {
    total += 0.5 * 0.5 ** octave * (0.5 - 2 * Math.abs(noiseAround(bearing, 5 * 2.1 ** octave, seed)));
  }
  return total;
}

function massHeight({ from, to, height, flank, profile }: Mass, bearing: number, roughness: number): number {
  const fromMiddle = Math.abs(wrapBearing(bearing - (from + to) / 2));
  const inland = (to - from) / 2 - fromMiddle + roughness * Math.min(flank * 0.2, 1);
  return height * PROFILES[profile](inland / flank);
}

/** A row of pointed trees of uneven height, in stands with gaps between them. */
function pineHeight(bearing: number, height: number, seed: number): number {
  const place = bearing / (height * 0.42);
  const tree = Math.floor(place);
  const point = 1 - Math.abs(2 * (place - tree) - 1);
  const tall = 0.55 + Math.abs(perlin.noise(tree * 0.618, seed, 0.5));
  return height * (0.25 + 0.75 * point) * tall * smoothstep(-0.35, 0.1, noiseAround(bearing, 14, seed));
}

/** The elevation of a ridge's crest at a bearing, both in degrees. */
export function skylineAt({ masses, pines, falls = [], haze }: Ridge, bearing: number): number {
  const seed = 0.4 + haze * 97;
  const roughness = noiseAround(bearing, 30, seed) + 0.5 * noiseAround(bearing, 75, seed);
  let height = 0;
  for (const mass of masses) height = Math.max(height, massHeight(mass, bearing, roughness));
  if (height === 0) return SUNK;
  height *= 0.95 + 0.3 * crags(bearing, seed);
  if (pines) height += pineHeight(bearing, pines, seed) * smoothstep(0, 0.5, height);
  for (const fall of falls) {
    const outside = Math.abs(wrapBearing(bearing - fall.bearing)) - fall.width / 2;
    height = lerp(height, fall.top - SUNK, smoothstep(0.8 + 0.1 * fall.width, 0, outside));
  }
  return height + SUNK;
}
