import { isWithinReach } from '../line/reach';
import { distance } from '../space/body';
import type { Kit, World } from '../world';
import type { Fish } from './types';

/** Metres that each counts as nearer than it is: more than the water is wide, so that rank comes before distance. */
const PREFERENCE = { inReach: 8000, uncaught: 2000, staying: 500 };

/** The fish most worth going for: one that the line can reach, then a new species, then the nearest. */
export function bestOf({ lure, water }: World, kit: Kit, among: readonly Fish[]): Fish | null {
  const costOf = (fish: Fish): number =>
    distance(fish, lure) -
    PREFERENCE.inReach * Number(isWithinReach(water, kit.rod, fish)) -
    PREFERENCE.uncaught * Number(!kit.caughtSpecies.has(fish.species.id)) -
    PREFERENCE.staying * Number(fish.stay > 0);
  let best: Fish | null = null;
  let least = Infinity;
  for (const fish of among) {
    const cost = costOf(fish);
    if (cost >= least) continue;
    least = cost;
    best = fish;
  }
  return best;
}
