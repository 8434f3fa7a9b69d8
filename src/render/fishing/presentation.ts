import { formOf } from '@/anatomy/form';
import { silhouetteOf } from '@/anatomy/silhouette';
import { liesFlat } from '@/render/fish/liesFlat';

/** How a landed fish is held up, snout to the left. */
export interface Presentation {
  /** Radians by which its back is tipped to the eye. */
  roll: number;
  /** The room that it then takes across the screen and down it, in its own lengths. */
  wide: number;
  tall: number;
}

/** Level, a ray or a flatfish would be a sliver. */
const FLAT_ROLL = 0.95;
/** In spans. A longer whip may trail out of the frame. */
const LONGEST_RAY = 1.3;

export function presentationOf(species: string): Presentation {
  const { width, height } = silhouetteOf(species);
  const depth = height / Math.max(width, height);
  if (!liesFlat(species)) return { roll: 0, wide: 1, tall: depth };
  const tipped = Math.sin(FLAT_ROLL);
  // A ray's length is its span, which runs up the screen.
  return formOf(species).wings
    ? { roll: FLAT_ROLL, wide: Math.min(width / height, LONGEST_RAY), tall: tipped }
    : { roll: FLAT_ROLL, wide: 1, tall: depth * tipped };
}
