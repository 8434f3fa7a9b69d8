import { weightKgAt } from '@/catalogue/species';
import type { Species } from '@/catalogue/types';
import { interpolate } from '@/maths/curves';
import type { Fish } from '../fish/types';
import type { Power } from './types';

// prettier-ignore
const byHeft = interpolate([
  // heft, seconds, speed, bore, stretch, load, turnSeconds
  [-2.5, 2.4, 1.3, 0.8, 0.7,  0.85, 0.6],
  [-1.7, 4.7, 1.9, 0.9, 0.82, 0.91, 0.72],
  [-1,   8,   2.6, 1.1, 0.92, 0.96, 0.82],
  [-0.3, 12,  4,   1.3, 1.07, 1.03, 0.98],
  [0.3,  25,  7,   1.6, 1.27, 1.13, 1.23],
  [0.7,  35,  8.5, 1.8, 1.4,  1.2,  1.4],
  [1.5,  47,  10,  2,   1.4,  1.25, 1.4],
]);
/** Seconds of pumping that each scene metre of depth adds. */
const HAUL_A_METRE = 0.12;
const CURSED_SECONDS = 1.2;
/** A soft mouth has to be nursed, for `seconds` longer. */
const SOFT = { fromTier: 7, underKg: 0.5, seconds: 3 };
/** The skiff and her in it, with the water that the hull drags. */
const SKIFF_KG = 140;
/** A fish that gave no ground at all would drag her through any rock that she had fetched up on. */
const MOST_TOW = 0.85;

export const hasSoftMouth = (species: Species): boolean =>
  species.tier >= SOFT.fromTier && weightKgAt(species, species.maxLengthCm) < SOFT.underKg;

/** A fish that outweighs the rod's strength. */
export const isGiant = ({ heft }: Power): boolean => heft >= 0;

/** The share of the line's pull that moves the skiff and not the fish. */
export const towShareOf = ({ weightKg }: Fish): number =>
  Math.min(weightKg / (weightKg + SKIFF_KG), MOST_TOW);

export function powerOf({ species, weightKg, depth, cursed }: Fish, strengthKg: number): Power {
  const heft = Math.log10(weightKg / strengthKg);
  const seconds = byHeft(heft, 1) + depth * HAUL_A_METRE + (hasSoftMouth(species) ? SOFT.seconds : 0);
  return {
    heft,
    seconds: seconds * (cursed ? CURSED_SECONDS : 1),
    speed: byHeft(heft, 2),
    bore: byHeft(heft, 3),
    stretch: byHeft(heft, 4),
    load: byHeft(heft, 5),
    turnSeconds: byHeft(heft, 6),
  };
}
