import { clamp } from '@/maths/scalar';
import type { World } from '../world';
import type { Fight } from './types';

/** Scene metres down, where a leap begins and ends. */
export const LAUNCH_DEPTH = 0.15;
/** Metres high, and the shares of the move between which it is in the air. */
const LEAP = { least: 0.55, most: 2, perMetreOfFish: 0.6, from: 0.08, to: 0.92 };

export const isLeaping = ({ beat, move, leaps }: Fight): boolean =>
  beat !== 'rest' && move === 'jump' && leaps;

/** Sets the height of a fish that is making its jump. */
export function leap({ events }: World, { fish, beatTime, beatLength }: Fight): void {
  const flight = clamp((beatTime / beatLength - LEAP.from) / (LEAP.to - LEAP.from));
  const height = Math.min(LEAP.least + (LEAP.perMetreOfFish * fish.lengthCm) / 100, LEAP.most);
  fish.depth = LAUNCH_DEPTH - 4 * height * flight * (1 - flight);
  if (fish.depth < 0 !== fish.wasDepth < 0) events.push({ kind: 'breach', x: fish.x, z: fish.z });
}
