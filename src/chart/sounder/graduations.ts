import { convert } from '@/ui/format';
import { sceneDepthOf, trueDepthOf } from '@/waters/column';
import type { Water } from '@/waters/types';

export interface Graduation {
  /** In scene metres. */
  depth: number;
  trueM: number;
}

/** The greatest of 1, 2 or 5 times a power of ten that is no more than `most`. */
function roundStep(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

/** True depths that are round in the player's units, about `pitch` scene metres apart, from under the surface to the foot of the column. */
export function graduationsOf(water: Water, pitch: number): Graduation[] {
  const foot = water.column.bands[2][1];
  const perMetre = convert(1, 'm');
  const marks: Graduation[] = [];
  for (let last: Graduation = { depth: 0, trueM: 0 }; ;) {
    const wanted = perMetre * trueDepthOf(water, last.depth + pitch);
    const step = roundStep(wanted - perMetre * last.trueM);
    // Up, and not to the nearest: where the scale changes, a smaller figure may lie hard against the last.
    const trueM = Number((Math.ceil(wanted / step - 0.1) * step).toFixed(1)) / perMetre;
    last = { depth: sceneDepthOf(water, trueM), trueM };
    if (last.depth > foot + 1e-6) return marks;
    marks.push(last);
  }
}
