import type { Mark, Pair } from '../types';
import { blotch } from '../vocabulary';

const COATS = [1.25, 1, 0.78, 0.55];

/** A patch of colour that fades away on every side, built from thin coats, each smaller than the last. */
export const flush = (color: string, at: Pair, size: Pair, opacity = 0.36): Mark[] =>
  COATS.map((scale) => blotch(color, { at, size: [size[0] * scale, size[1] * scale], opacity }));
