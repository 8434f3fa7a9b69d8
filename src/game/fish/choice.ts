import { isWithinReach } from '../line/reach';
import { distance } from '../space/body';
import type { Kit, World } from '../world';
import { isSought, marksOffered } from './marks';
import type { Fish } from './types';

/** Metres that each counts as nearer than it is: more than the water is wide, so that rank comes before distance. */
const PREFERENCE = { inReach: 8000, quarry: 4000, uncaught: 2000, forMark: 1000, staying: 500 };
/** Metres. A fish for two marks is worth going past others of the same lie. */
const EACH_MARK = 10;

/** The fish most worth going for: one that the line can reach, then her quarry, a new species, a mark, and the nearest. */
export function bestOf({ lure, water, quarry }: World, kit: Kit, among: readonly Fish[]): Fish | null {
  function costOf(fish: Fish): number {
    const marks = marksOffered(kit, fish).length;
    return (
      distance(fish, lure) -
      PREFERENCE.inReach * Number(isWithinReach(water, kit.rod, fish)) -
      PREFERENCE.quarry * Number(fish.species === quarry && isSought(kit, fish)) -
      PREFERENCE.uncaught * Number(!kit.caughtSpecies.has(fish.species.id)) -
      (marks > 0 ? PREFERENCE.forMark + EACH_MARK * marks : 0) -
      PREFERENCE.staying * Number(fish.stay > 0)
    );
  }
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
