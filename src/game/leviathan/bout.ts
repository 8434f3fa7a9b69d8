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
  line: LineRule;
}

/** In level metres, and scene metres a second. */
interface LineRule {
  /** It makes for this far from the skiff, and goes out at `takes`, as it does in a run. */
  off: number;
  takes: number;
  /** How fast it comes in to that, with the reel let go and with it wound. */
  comesIn: { free: number; wound: number };
  /** Line leaves a reel that is let go this fast. */
  paysOut: number;
}

const [RUN, WOUND] = [7, 2.5];
const FOUGHT: LineRule = { off: 20, takes: RUN, comesIn: { free: 0, wound: WOUND }, paysOut: 0 };
/** She wins none back while it dives. */
const DIVING: LineRule = { off: 50, takes: 4, comesIn: { free: 0, wound: 0 }, paysOut: 6 };
const CLIMBING: LineRule = { ...FOUGHT, off: 9, comesIn: { free: WOUND, wound: WOUND } };
const ALONGSIDE: LineRule = { ...FOUGHT, off: 9, takes: 2.5 };

const ACTS: Record<Act, ActRule> = {
  tow: { step: stepTow, due: 40, line: { ...FOUGHT, paysOut: 1.5 } },
  down: { step: stepSounding, due: 54, line: DIVING },
  plunge: { step: stepPlunge, due: Infinity, line: { ...DIVING, paysOut: 9 } },
  dark: { step: stepLights, due: 2, isDeep: true, line: FOUGHT },
  up: { step: stepSounding, due: 54, isDeep: true, line: CLIMBING },
  waterline: { step: stepHeaves, due: 3, line: ALONGSIDE },
};

/** The metres of line on which it tows her between runs. */
export const TOW_LINE = FOUGHT.off;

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
  const { off, takes, comesIn } = ACTS[act].line;
  if (isRunning(fight)) return takes;
  return clamp(off - distance(angler, fight.fish), -comesIn[fight.reeling ? 'wound' : 'free'], takes);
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
  if (isRunning(fight)) return RUN;
  const { paysOut } = ACTS[act].line;
  return fight.reeling ? paysOut / 2 - WOUND : paysOut;
}
