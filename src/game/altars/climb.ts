import { approach, clamp, lerp, smoothstep, turnToward, wrapAngle } from '@/maths/scalar';
import { FROM_EDGE } from '@/waters/altars';
import type { Altar } from '@/waters/types';
import { rideSkiff } from '../angler/travel';
import { STEP } from '../clock';
import { bearing, distance, pointFrom, settle } from '../space/body';
import { clearHull } from '../space/clearance';
import type { World } from '../world';
import type { Climb, ClimbStage } from './types';

/** Metres from the rock, on any side. The skiff then comes round to the marked face by itself. */
export const ALTAR_REACH = 3.5;
/** Metres and radians a second. She slows to `creep` over the last `slowing` metres. */
const MOORING = { speed: 3, creep: 0.6, slowing: 1.2, closing: 2, turn: 2.6, her: 5, near: 0.001 };

/** The stages that run by the clock: their length, which way `progress` goes, and what follows. */
const TIMED: Partial<Record<ClimbStage, { seconds: number; direction: 1 | -1; next: ClimbStage | null }>> = {
  ascending: { seconds: 4.8, direction: 1, next: 'lip' },
  lip: { seconds: 0.6, direction: 1, next: 'mantling' },
  mantling: { seconds: 2, direction: 1, next: 'atop' },
  lowering: { seconds: 1.7, direction: -1, next: 'descending' },
  descending: { seconds: 3.9, direction: -1, next: null },
};

/** The progress that a view should draw, `blend` of the way through the latest step. */
export function blendProgress({ stage, progress }: Climb, blend: number): number {
  const timed = TIMED[stage];
  return timed ? clamp(progress - ((1 - blend) * timed.direction * STEP) / timed.seconds) : progress;
}

export const isGoingDown = ({ stage }: Climb): boolean => TIMED[stage]?.direction === -1;

export function isAtAltar({ angler, water: { altar } }: World): boolean {
  return !!altar && angler.stance === 'aboard' && distance(angler, altar) <= altar.radius + ALTAR_REACH;
}

export function beginClimb({ angler }: World): void {
  angler.stance = 'climbing';
  angler.climb = { stage: 'mooring', progress: 0, touch: null };
  angler.goal = angler.pursuit = null;
}

function enterClimbStage(world: World, climb: Climb, stage: ClimbStage | null): void {
  const { angler, skiff, events } = world;
  skiff.speed = angler.speed = 0;
  if (stage === null) {
    angler.stance = 'aboard';
    angler.climb = null;
    return rideSkiff(world);
  }
  climb.stage = stage;
  climb.touch = null;
  climb.progress = TIMED[stage]?.direction === 1 ? 0 : 1;
  if (stage === 'atop') events.push({ kind: 'summit' });
}

export function climbDown(world: World): void {
  const { climb } = world.angler;
  if (climb?.stage === 'atop') enterClimbStage(world, climb, 'lowering');
}

/** Brings the skiff round the rock to lie along the marked face, and says whether it is there. */
function moor(world: World, altar: Altar, seconds: number): boolean {
  const { skiff, water } = world;
  const berth = altar.radius + FROM_EDGE.berth;
  const from = bearing(altar, skiff);
  const toGo = wrapAngle(altar.face - from);
  const speed = lerp(MOORING.creep, MOORING.speed, clamp((Math.abs(toGo) * berth) / MOORING.slowing));
  const round = turnToward(from, altar.face, (speed / berth) * seconds);
  // With far to go she goes bow first. Otherwise she takes whichever way round is the smaller turn.
  const side = Math.sign(Math.abs(toGo) > 1 ? toGo : wrapAngle(skiff.heading - from)) || 1;
  const alongside = round + (side * Math.PI) / 2;
  pointFrom(altar, round, approach(distance(altar, skiff), berth, MOORING.closing * seconds), skiff);
  skiff.heading = turnToward(skiff.heading, alongside, MOORING.turn * seconds);
  const errors =
    Math.abs(toGo) +
    Math.abs(wrapAngle(skiff.heading - alongside)) +
    Math.abs(distance(altar, skiff) - berth);
  clearHull(skiff, water);
  skiff.speed = distance(skiff, skiff.was) / seconds;
  rideSkiff(world);
  return errors < MOORING.near;
}

/** Metres from the stack's edge. */
function offsetOf({ stage, progress }: Climb): number {
  if (stage === 'ascending' || stage === 'descending')
    return lerp(FROM_EDGE.berth, FROM_EDGE.onFace, smoothstep(0.15, 0.35, progress));
  return stage === 'lip'
    ? FROM_EDGE.onFace
    : lerp(FROM_EDGE.onFace, FROM_EDGE.atop, smoothstep(0.2, 1, progress));
}

function holdToRock({ angler, skiff }: World, altar: Altar, climb: Climb, seconds: number): void {
  const steppingOff = climb.stage === 'descending' && climb.progress < 0.15;
  pointFrom(altar, altar.face, altar.radius + offsetOf(climb), angler);
  angler.heading = turnToward(
    angler.heading,
    steppingOff ? skiff.heading : altar.face + Math.PI,
    MOORING.her * seconds,
  );
}

/** Ends the way up or the way down at once. */
export function skipClimb(world: World): void {
  const { angler, skiff, water } = world;
  const { climb } = angler;
  if (!climb || !water.altar || climb.stage === 'atop') return;
  if (climb.stage === 'mooring') moor(world, water.altar, Infinity);
  enterClimbStage(world, climb, isGoingDown(climb) ? null : 'atop');
  if (angler.climb) holdToRock(world, water.altar, climb, Infinity);
  settle(angler);
  settle(skiff);
}

/** Mooring, the face, the lip and the mantle follow one another, and nothing can go wrong. */
export function stepClimb(world: World): void {
  const { climb } = world.angler;
  const { altar } = world.water;
  if (!climb || !altar) return;
  if (climb.stage === 'mooring' && moor(world, altar, STEP))
    return enterClimbStage(world, climb, 'ascending');
  const timed = TIMED[climb.stage];
  if (!timed) return;
  climb.progress = clamp(climb.progress + (timed.direction * STEP) / timed.seconds);
  holdToRock(world, altar, climb, STEP);
  if (climb.progress === (timed.direction === 1 ? 1 : 0)) enterClimbStage(world, climb, timed.next);
}
