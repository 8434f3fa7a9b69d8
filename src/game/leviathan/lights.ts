// The second round: it puts out its lights, and she must find it again by its eyes.
import { approach, damp } from '@/maths/scalar';
import { STEP } from '../clock';
import { tire } from '../fight/stamina';
import type { Fight, Side } from '../fight/types';
import type { World } from '../world';
import { dealBlow } from './blows';
import type { Bout, Lights } from './types';

const SECONDS = { out: 0.9, kindled: 3.2, found: [2.2, 3.8], seeking: 0.3 } as const;
/** A lean that is already held as its eyes open is no blunder for this long. */
const GRACE_SECONDS = 0.5;
/** Its tail shows from this many seconds into the round. */
const DECOY_FROM = 8;
/** While she has lost it, pumping tires it this share as fast. Finding it is worth these seconds of pumping. */
const LOST = 0.8;
const FINDING = 1;
const SWING = { hidden: 0.7, found: 0.25, rate: 3 };

function enter(lights: Lights, phase: Lights['phase']): void {
  lights.phase = phase;
  lights.time = 0;
  if (phase === 'kindled') lights.sought = 0;
}

function douse({ random }: World, bout: Bout, { sought }: Lights): void {
  const side = random.chance(0.5) ? 1 : -1;
  bout.lights = { phase: 'out', time: 0, side, hasDecoy: bout.time > DECOY_FROM, sought };
}

function seek(world: World, fight: Fight, bout: Bout, lights: Lights): void {
  const toward = bout.lean * lights.side;
  const isBlundering = toward < 0 && lights.hasDecoy && lights.time > GRACE_SECONDS;
  lights.sought = approach(lights.sought, toward > 0 ? 1 : isBlundering ? -1 : 0, STEP / SECONDS.seeking);
  if (lights.sought === 1) {
    enter(lights, 'found');
    bout.due = world.random.between(...SECONDS.found);
    tire(world, fight, FINDING);
    world.events.push({ kind: 'bout', news: 'met', side: lights.side });
  } else if (lights.sought === -1) {
    dealBlow(world, fight, bout, bout.lean);
    douse(world, bout, lights);
  } else if (lights.time > SECONDS.kindled) douse(world, bout, lights);
}

export function stepLights(world: World, fight: Fight, bout: Bout): Side | 0 {
  const lights = (bout.lights ??= { phase: 'found', time: 0, side: 1, hasDecoy: false, sought: 1 });
  const isFound = lights.phase === 'found';
  lights.time += STEP;
  // This far down, its jump is a shake of the head.
  fight.leaps = false;
  fight.power.seconds = bout.seconds / (isFound ? 1 : LOST);
  bout.swing = damp(bout.swing, lights.side * SWING[isFound ? 'found' : 'hidden'], SWING.rate, STEP);
  if (lights.phase === 'kindled') seek(world, fight, bout, lights);
  else if (isFound && lights.time > bout.due) douse(world, bout, lights);
  else if (!isFound && lights.time > SECONDS.out) enter(lights, 'kindled');
  return bout.lights.phase === 'kindled' ? bout.lights.side : 0;
}
