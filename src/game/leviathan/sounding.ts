// The rides between rounds, down the chasm and back up it.
import { TIERS } from '@/catalogue/tiers';
import { clamp, ease, lerp } from '@/maths/scalar';
import { STEP } from '../clock';
import type { Fight, Side } from '../fight/types';
import type { World } from '../world';
import { STAGE_SECONDS } from './stages';
import { runTrack, type Laying } from './track';
import type { Bout } from './types';

export const PLUNGE_SECONDS = 4.5;
/** The share of its stamina with which it sounds. */
export const SPENT = 0.35;

/** Metres a second. */
const SPEED = { sounding: 12, plunge: 40 };
export const METRES_A_WATER = (SPEED.sounding * STAGE_SECONDS.sounding) / TIERS.length;
/** Seconds at the end that are left clear. */
const RUN_OUT = 2.5;
/** Ledges come closer, and are more often gates, from the start of a ride to its end. */
const LEDGES = { apart: [24, 16], scatter: 3, gates: [0.05, 0.4] } as const;
const WEAVE = { reach: 0.55, beat: 0.9, pull: 0.22 };
/** The share of its stamina that it gets back in a whole sounding, on a free line and against the reel. */
const RECOVERY = { free: 0.55, reeled: 0.2 };

function ledgesAt(metres: number): Laying {
  const share = clamp(metres / (METRES_A_WATER * TIERS.length));
  const least = lerp(...LEDGES.apart, share);
  return {
    apart: [least, least + LEDGES.scatter],
    gates: lerp(...LEDGES.gates, share),
    middles: 0,
    until: SPEED.sounding * (STAGE_SECONDS.sounding - RUN_OUT),
  };
}

export function stepSounding(world: World, fight: Fight, bout: Bout): Side | 0 {
  const share = clamp(bout.time / STAGE_SECONDS.sounding);
  const recovered = (RECOVERY[fight.reeling ? 'reeled' : 'free'] * STEP) / STAGE_SECONDS.sounding;
  fight.stamina = Math.min(fight.stamina + recovered * fight.fullStamina, fight.fullStamina);
  // It keeps the line tight itself, so steering alone never throws the hook.
  fight.unreeled = 0;
  bout.passing = TIERS.length * (bout.act === 'down' ? share : 1 - share);
  bout.speed = SPEED.sounding;
  bout.swing = WEAVE.reach * Math.sin(WEAVE.beat * bout.time);
  return runTrack(world, fight, bout, ledgesAt(bout.due), WEAVE.pull);
}

export function stepPlunge(_world: World, fight: Fight, bout: Bout): 0 {
  fight.unreeled = 0;
  bout.passing = TIERS.length * ease(clamp(bout.time / PLUNGE_SECONDS));
  bout.speed = SPEED.plunge;
  bout.along += bout.speed * STEP;
  return 0;
}
