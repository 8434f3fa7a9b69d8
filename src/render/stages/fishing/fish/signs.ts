import type { Fish } from '@/game/fish/types';
import { fract, GOLDEN_RATIO, lerp } from '@/maths/scalar';
import type { Sign } from '@/play/view/signs';

/** The shaders get these by name. */
export const SIGN = { RISE: 0, FLASH: 1, FIN: 2, FIZZ: 3, GLOW: 4 } as const satisfies Record<Sign, number>;

const SECONDS: Record<Sign, number> = { RISE: 3.4, FLASH: 1.3, FIN: 4.5, FIZZ: 4, GLOW: 5 };
/** Seconds from one sign of a fish to its next, so that a full lie has about three at a time. */
const EVERY = [13, 21] as const;

/** Which of this fish's signs is the latest, and how far through it is. Past 1 it is over. */
export function turnOf(fish: Fish, sign: Sign, time: number): { count: number; age: number } {
  const own = fract(fish.id * GOLDEN_RATIO);
  const every = lerp(...EVERY, fract(own * 7));
  const turns = time / every + own;
  return { count: Math.floor(turns), age: (fract(turns) * every) / SECONDS[sign] };
}
