import { formOf } from '@/anatomy/form';
import { silhouetteOf } from '@/anatomy/silhouette';
import { liesFlat } from '@/render/fish/liesFlat';

/** In a silhouette's units. */
const HALF_BODY = 50;

/** Working out a form makes much garbage, and fish keep arriving. */
const known = new Map<string, number>();

/** How far its snout is ahead of its middle, in its own lengths. A ray's length is its span, which may be twice its body. */
export function snoutAheadOf(species: string): number {
  const ahead =
    known.get(species) ??
    (liesFlat(species) && formOf(species).wings ? HALF_BODY / silhouetteOf(species).height : 0.5);
  known.set(species, ahead);
  return ahead;
}
