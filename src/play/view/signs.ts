import { formOf, hasForm } from '@/anatomy/form';
import type { Fish } from '@/game/fish/types';

/** What a fish gives away at the surface. */
export type Sign = 'RISE' | 'FLASH' | 'FIN' | 'FIZZ' | 'GLOW';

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
