import { TIERS } from '@/catalogue/tiers';
import { clamp } from '@/maths/scalar';
import { STEP } from '../clock';
import { FULL } from '../fight/tension';
import type { Fight, Mistake, Side } from '../fight/types';
import { distance } from '../space/body';
import type { World } from '../world';
import { recoil } from './blows';
import { stepHeaves } from './heaves';
import { stepLights } from './lights';
import { stepPlunge, stepSounding } from './sounding';
import { holdOff } from './swimming';
import { stepTow } from './tow';
import type { Act, Bout, Motion } from './types';

interface ActRule {
  /** Advances it, and returns the way that she should lean. */
  step: (world: World, fight: Fight, bout: Bout) => Side | 0;
  /** When its first danger is due. */
  due: number;
  isDeep?: boolean;
  /** Scene metres a second at which line leaves a reel that is let go. */
  paysOut: number;
  /** The level metres to which she can wind it. */
  off: number;
}

const ACTS: Record<Act, ActRule> = {
  tow: { step: stepTow, due: 40, paysOut: 1.5, off: 20 },
  down: { step: stepSounding, due: 54, paysOut: 6, off: 20 },
  plunge: { step: stepPlunge, due: Infinity, paysOut: 9, off: 20 },
  dark: { step: stepLights, due: 2, isDeep: true, paysOut: 0, off: 20 },
  up: { step: stepSounding, due: 54, isDeep: true, paysOut: 0, off: 10 },
  waterline: { step: stepHeaves, due: 3, paysOut: 0, off: 10 },
};
/** Scene metres a second. */
const LINE = { run: 7, wound: 2.5 };

export function createBout(act: Act, seconds: number): Bout {
  const { due, isDeep } = ACTS[act];
  const motion: Motion = { along: 0, across: 0, swing: 0, passing: isDeep ? TIERS.length : 0, heel: 0 };
  return {
    act,
    time: 0,
    seconds,
    ...motion,
    was: motion,
    lean: 0,
    wanted: 0,
    speed: 0,
    drift: 0,
    hazards: [],
    due,
    lights: null,
    heave: null,
    blows: 0,
    sinceBlow: Infinity,
  };
}

const isRunning = ({ beat, move }: Fight): boolean => beat === 'move' && move === 'run';

/** Level metres a second. A run takes line, and she winds it back. */
function swimOut({ angler }: World, fight: Fight, { act }: Bout): number {
  const spare = distance(angler, fight.fish) - ACTS[act].off;
  if (isRunning(fight)) return LINE.run;
  return clamp(-spare, fight.reeling ? -LINE.wound : 0, LINE.run);
}

export function stepBout(world: World, fight: Fight, bout: Bout, lean: Side | 0): Mistake | null {
  const { along, across, swing, passing, heel } = bout;
  bout.was = { along, across, swing, passing, heel };
  bout.time += STEP;
  bout.lean = lean;
  recoil(fight, bout);
  holdOff(world, fight.fish, swimOut(world, fight, bout) * STEP);
  const wanted = ACTS[bout.act].step(world, fight, bout);
  if (wanted !== 0 && wanted !== bout.wanted) world.events.push({ kind: 'bout', news: 'told', side: wanted });
  bout.wanted = wanted;
  return bout.sinceBlow === 0 && fight.tension === FULL ? 'jolted' : null;
}

export function payingOutOf(fight: Fight, { act }: Bout): number {
  if (isRunning(fight)) return LINE.run;
  const { paysOut } = ACTS[act];
  return fight.reeling ? paysOut / 2 - LINE.wound : paysOut;
}
