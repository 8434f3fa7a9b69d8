import { formOf } from '@/anatomy/form';
import { silhouetteOf } from '@/anatomy/silhouette';
import { liesFlat } from '@/render/actors/fish/liesFlat';

/** In its own lengths. A ray's length is its span, which may be twice its body. */
export interface Proportions {
  /** How far its snout is ahead of its middle. */
  snoutAhead: number;
  /** How far under the surface its middle must be, for its back to be covered. */
  draught: number;
}

/** In a form's units. */
const BODY = 100;
export const SLENDER: Proportions = { snoutAhead: 0.5, draught: 0.1 };

/** Working out a form is slow, and every fish asks in every frame. */
const known = new Map<string, Proportions>();

/** A species whose anatomy is at fault is reported by its body's status, and not here. */
function measure(species: string): Proportions {
  try {
    const { wings, profile } = formOf(species);
    if (liesFlat(species))
      return wings ? { ...SLENDER, snoutAhead: BODY / 2 / silhouetteOf(species).height } : SLENDER;
    return { ...SLENDER, draught: Math.max(SLENDER.draught, ...profile.map(([, back]) => back / BODY)) };
  } catch {
    return SLENDER;
  }
}

export function proportionsOf(species: string): Proportions {
  const proportions = known.get(species) ?? measure(species);
  known.set(species, proportions);
  return proportions;
}
