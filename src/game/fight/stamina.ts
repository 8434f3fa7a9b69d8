import { clamp, lerp } from '@/maths/scalar';
import { STEP } from '../clock';
import type { World } from '../world';
import { difficultyOf } from './difficulty';
import { towShareOf } from './power';
import type { Fight } from './types';
import type { Fish } from '../fish/types';

/** As the meter shows it. How long it lasts is the fish's `Power`. */
const SHOWN = { normal: 78, cursed: 115, most: 138 };
const SIZE = { smallest: 0.88, largest: 1.12 };
const BULK = { perTenfold: 0.08, least: 0.92, most: 1.22 };
/** An anchor is worth most against a fish that could tow her. */
const ANCHORED = { light: 1.16, heavy: 1.42 };
/** Scene metres a second. A fish keeps enough stamina to be wound in at `usual`, and is never wound in faster than `most`. */
const WINDING = { usual: 5, most: 9 };
/** The share of its stamina that a giant has left at its last run. */
export const LAST_RUN_AT = 0.15;

/** Size within its species counts, and so, a little, does sheer weight. */
export function staminaOf({ cursed, size, weightKg }: Fish): number {
  const bulk = clamp(1 + BULK.perTenfold * Math.log10(weightKg), BULK.least, BULK.most);
  const scaled = SHOWN[cursed ? 'cursed' : 'normal'] * lerp(SIZE.smallest, SIZE.largest, size) * bulk;
  return Math.round(Math.min(scaled, SHOWN.most));
}

/**
 * Takes off what `seconds` of plain pumping would, or gives it back if they are negative. Winding takes in the same share
 * of the line as of the stamina, so both run out together.
 */
export function tire({ skiff }: World, fight: Fight, seconds: number, winding = false): void {
  if (fight.tireless) return;
  const { fish, rod, power, stamina, fullStamina, toHaul } = fight;
  const perSecond = ((fullStamina / power.seconds) * rod.retrieve) / difficultyOf(fight).retrieve;
  const anchor = skiff.anchored && seconds > 0 ? lerp(ANCHORED.light, ANCHORED.heavy, towShareOf(fish)) : 1;
  const forHaul = winding
    ? stamina * (1 - (WINDING.most * STEP) / toHaul)
    : perSecond * (toHaul / WINDING.usual + STEP);
  const kept = Math.max(forHaul, fight.lastRun === 'due' ? LAST_RUN_AT * fullStamina : 0);
  fight.stamina = clamp(stamina - seconds * anchor * perSecond, Math.min(kept, stamina), fullStamina);
  if (winding) fight.wound = 1 - fight.stamina / stamina;
}
