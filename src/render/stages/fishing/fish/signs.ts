import { formOf, hasForm } from '@/anatomy/form';
import type { Fish } from '@/game/fish/types';
import { fract, GOLDEN_RATIO, lerp } from '@/maths/scalar';

/** What a fish gives away at the surface. The shaders get these by name. */
export const SIGN = { RISE: 0, FLASH: 1, FIN: 2, FIZZ: 3, GLOW: 4 } as const;
export type Sign = keyof typeof SIGN;

const SECONDS: Record<Sign, number> = { RISE: 3.4, FLASH: 1.3, FIN: 4.5, FIZZ: 4, GLOW: 5 };
/** Seconds from one sign of a fish to its next, so that a full lie has about three at a time. */
const EVERY = [13, 21] as const;
/** Scene metres. A fish breaks the surface from above the first, and below the second only the light that it stirs up is seen. */
const DEPTH = { rises: 2.3, unseen: 13 };
const FINNED_CM = 90;

/** Working out a form is slow. */
const luminous = new Map<string, boolean>();

function isLuminous(species: string): boolean {
  if (!luminous.has(species) && hasForm(species)) {
    const { marks, attachments } = formOf(species);
    const hasLamp = attachments.some(
      (part) => part.kind === 'lamp' || (part.kind === 'tendril' && part.bulb),
    );
    luminous.set(species, hasLamp || marks.some(({ glow }) => glow));
  }
  return luminous.get(species) ?? false;
}

export function signOf({ species, station, lengthCm }: Fish): Sign {
  if (isLuminous(species.id)) return 'GLOW';
  if (species.habit === 'bottom') return 'FIZZ';
  if (station.depth < DEPTH.rises) return lengthCm >= FINNED_CM ? 'FIN' : 'RISE';
  return station.depth < DEPTH.unseen ? 'FLASH' : 'GLOW';
}

/** Which of this fish's signs is the latest, and how far through it is. Past 1 it is over. */
export function turnOf(fish: Fish, sign: Sign, time: number): { count: number; age: number } {
  const own = fract(fish.id * GOLDEN_RATIO);
  const every = lerp(...EVERY, fract(own * 7));
  const turns = time / every + own;
  return { count: Math.floor(turns), age: (fract(turns) * every) / SECONDS[sign] };
}
