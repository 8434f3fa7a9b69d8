// The third round: it comes up under the skiff, and she leans on the high side to keep from being swamped.
import { clamp, damp, lerp, smoothstep } from '@/maths/scalar';
import { STEP } from '../clock';
import type { Fight, Side } from '../fight/types';
import type { World } from '../world';
import { dealBlow } from './blows';
import type { Bout, Heave } from './types';

/** The water boils for this long before a heave. */
export const BOIL_SECONDS = 1.1;

/** `rise` is the seconds that its back takes to come up or go down. */
const HEAVE = { seconds: [1.5, 2.1], force: [1.55, 2], rise: 0.3 } as const;
/** Seconds between heaves, when it is fresh and when it is spent. */
const LULL = { fresh: 2.4, spent: 0.5, scatter: 0.7 };
/** Heel a second: from her weight, and from the hull's righting itself at the gunwale. A lean with nothing to meet will swamp her too. */
const HULL = { lean: 1.2, righting: 1 };
/** With the gunwale awash, pumping tires it this share as fast. */
const HEELED = 0.75;
const BAILING_SECONDS = 1.5;
/** She is told to lean from these seconds before a heave until these before its end. */
const ADVICE = { before: 0.7, ending: 0.35 };

/** How far its back is up, from 0 to 1. */
export const liftOf = ({ time, seconds }: Heave): number =>
  smoothstep(0, HEAVE.rise, time) * smoothstep(seconds, seconds - HEAVE.rise, time);

function gather({ random }: World, { swing }: Bout): Heave {
  return {
    side: swing > 0 === random.chance(0.7) ? -1 : 1,
    time: -BOIL_SECONDS,
    seconds: random.between(...HEAVE.seconds),
    force: random.between(...HEAVE.force),
  };
}

function subside({ random, events }: World, fight: Fight, bout: Bout, { side, time }: Heave): void {
  const lull = lerp(LULL.spent, LULL.fresh, fight.stamina / fight.fullStamina);
  bout.due = bout.time + lull + random.between(0, LULL.scatter);
  bout.heave = null;
  if (bout.sinceBlow > time) events.push({ kind: 'bout', news: 'met', side });
}

export function stepHeaves(world: World, fight: Fight, bout: Bout): Side | 0 {
  if (bout.time >= bout.due) bout.heave ??= gather(world, bout);
  const { heave } = bout;
  const lift = heave ? -heave.side * heave.force * liftOf(heave) : 0;
  bout.heel = clamp(bout.heel + (lift + HULL.lean * bout.lean - HULL.righting * bout.heel) * STEP, -1, 1);
  fight.power.seconds = bout.seconds / lerp(1, HEELED, Math.abs(bout.heel));
  if (Math.abs(bout.heel) === 1 && bout.sinceBlow > BAILING_SECONDS)
    dealBlow(world, fight, bout, bout.heel > 0 ? 1 : -1);
  if (!heave) return 0;
  bout.swing = damp(bout.swing, heave.side / 2, 2, STEP);
  heave.time += STEP;
  if (heave.time >= heave.seconds) subside(world, fight, bout, heave);
  return heave.time > -ADVICE.before && heave.time < heave.seconds - ADVICE.ending ? heave.side : 0;
}
