import { formOf } from '@/anatomy/form';
import { silhouetteOf } from '@/anatomy/silhouette';
import type { Specimen } from '@/game/fish/types';

/** Where the angler has a catch: on one hand, across her arms, or still afloat beside her. */
export type HoldKind = 'hand' | 'arms' | 'alongside';

export type Measured = Pick<Specimen, 'species' | 'lengthCm' | 'weightKg'>;

/** The most that each takes. `breadthCm` is the fish's height with its fins, or the width of one that lies flat. */
const HAND = { lengthCm: 40, breadthCm: 35, weightKg: 1 };
const ARMS = { lengthCm: 180, breadthCm: 72, weightKg: 25 };

/** The shares of the window that the angler and her catch leave free for its name and figures. */
export const CLEAR_OF_HOLD = { leftWhenWide: 0.38, bottomWhenTall: 0.36, topPixels: 64 };

/** A window of this width over height, or more, has the words beside the hold. Any other has them below it. */
export const WIDE_FROM = 1.2;

function breadthCmOf({ species, lengthCm }: Measured): number {
  // A ray's length is its span.
  if (formOf(species.id).wings) return lengthCm;
  const { width, height } = silhouetteOf(species.id);
  return lengthCm * Math.min(height / width, 1.5);
}

export function holdOf(fish: Measured): HoldKind {
  const fits = (most: typeof HAND): boolean =>
    fish.lengthCm <= most.lengthCm && fish.weightKg <= most.weightKg && breadthCmOf(fish) <= most.breadthCm;
  if (fits(HAND)) return 'hand';
  return fits(ARMS) ? 'arms' : 'alongside';
}
