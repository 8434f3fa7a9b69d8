import type { Fin } from '@/anatomy/types';

/** Degrees that a paired fin rows outward, and rolls. */
const ROW_SPREAD = 20;
const ROW_ROLL = 12;
/** A fleshy fin makes this share of the stroke, and a ray that is over this many body units long makes less of it too. */
const FLESHY_GIVE = 0.2;
const LONGEST_FREE_RAY = 22;
/** The share of its angle that a median membrane folds away. */
const FOLD = 0.3;

const PAIRED_FLUTTER = 1;
const MEDIAN_FLUTTER = 0.5;
/** Waves across a fin. A membrane has one more for every so many body units of its base. */
const FLESHY_RIPPLES = 0.1;
const FEWEST_RIPPLES = 0.45;
const RIPPLE_LENGTH = 22;

/** The same fin at the full stroke: a paired fin rowed outward, any other folded toward the body. */
export function stroked(fin: Fin): Fin {
  const { fleshy, spread = 0, roll = 0 } = fin;
  const give = fleshy ? FLESHY_GIVE : Math.min(1, LONGEST_FREE_RAY / Math.max(...fin.length));
  if (fin.paired) return { ...fin, spread: spread + ROW_SPREAD * give, roll: roll + ROW_ROLL * give };
  return fleshy ? fin : { ...fin, angle: fin.angle.map((degrees) => degrees * (1 - FOLD)) };
}

export const flutterOf = ({ flutter, paired }: Fin): number =>
  flutter ?? (paired ? PAIRED_FLUTTER : MEDIAN_FLUTTER);

export const ripplesOf = ({ fleshy }: Fin, base: number): number =>
  fleshy ? FLESHY_RIPPLES : FEWEST_RIPPLES + base / RIPPLE_LENGTH;
