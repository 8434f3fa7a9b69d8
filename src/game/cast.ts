import type { RodStats } from '@/catalogue/rods';
import { TIERS } from '@/catalogue/tiers';
import { clamp, lerp } from '@/maths/scalar';
import { Place } from '@/waters/Place';
import { bearing, distance, pointFrom, settle } from './body';
import { clearSurface, keepInBounds } from './clearance';
import { LEVIATHAN } from './leviathan';
import { lose, reelIn } from './loss';
import { quarryOf } from './midnight';
import { enterPhase, STEP, type Fish, type Kit, type World } from './world';

export const TAP_RANGE = 4.2;
export const ATTRACTION = 6;

/** A press shorter than this is a tap. */
const TAP_SECONDS = 0.25;
const AIM_METRES_A_SECOND = 5;
const FLIGHT_SECONDS = 0.55;
const NO_BITE_SECONDS = 1.85;
/** A fish that cannot catch up with the lure gives up. */
const LONGEST_WAIT = 9;
const NIBBLE = { normal: { range: 1.15, seconds: 0.35 }, cursed: { range: 1.4, seconds: 0.22 } };
const STRIKE_SECONDS = { first: 1.5, last: 0.7 };
/** A rod more sensitive than the first one lengthens the bite, and the tells, by this much a point. */
const SENSITIVITY = { base: 20, perPoint: 0.005 };
const LURE_RADIUS = 0.2;

const current = new Place();

export const keennessOf = (rod: RodStats): number =>
  1 + (rod.sensitivity - SENSITIVITY.base) * SENSITIVITY.perPoint;

const strikeSeconds = (tier: number, rod: RodStats): number =>
  lerp(STRIKE_SECONDS.first, STRIKE_SECONDS.last, (tier - 1) / (TIERS.length - 1)) * keennessOf(rod);

/** At midnight the bite is as patient as in the first water, so that the contest is the fight. */
export const biteSeconds = ({ midnight, water }: World, { rod }: Kit): number =>
  strikeSeconds(midnight ? 1 : water.tier, rod);

export const castRange = (windUp: number | null, rod: RodStats): number =>
  clamp(TAP_RANGE + ((windUp ?? 0) - TAP_SECONDS) * AIM_METRES_A_SECOND, TAP_RANGE, rod.castRangeM);

function float({ lure, water }: World): void {
  clearSurface(lure, LURE_RADIUS, water);
  keepInBounds(lure);
}

/** Keeps the aim ring ahead of her. */
export function aim(world: World, kit: Kit): void {
  const { angler, lure, midnight } = world;
  const shortest = midnight?.stage === 'waiting' ? LEVIATHAN.standOff : 0;
  pointFrom(angler, angler.heading, Math.max(castRange(lure.windUp, kit.rod), shortest), lure);
  float(world);
}

/** The fish that she aimed at is the nearest one, so that is the one that comes. */
function nearestWilling({ shoal, lure }: World): Fish | null {
  let nearest: Fish | null = null;
  for (let i = 0; i < shoal.length; i++) {
    const fish = shoal[i];
    const willing = fish.wary === 0 && (fish.stay > 0 || fish.presence > 0.5);
    if (willing && distance(fish, lure) < (nearest ? distance(nearest, lure) : ATTRACTION)) nearest = fish;
  }
  return nearest;
}

export function cast(world: World, kit: Kit): void {
  const { angler, lure } = world;
  aim(world, kit);
  settle(lure);
  lure.windUp = null;
  lure.flight = lure.nibbled = lure.ignored = 0;
  const followed = angler.pursuit?.fish;
  const isWithinCall = followed && distance(followed, lure) < ATTRACTION;
  lure.suitor = quarryOf(world) ?? (isWithinCall ? followed : nearestWilling(world));
  angler.goal = angler.pursuit = null;
  world.events.push({ kind: 'cast' });
  enterPhase(world, 'casting');
}

export function retrieve(world: World): void {
  reelIn(world, 'idle');
  world.lure.retrieved = true;
}

function drift(world: World): void {
  const { angler, lure, water } = world;
  water.currentAt(lure.x, lure.z, current);
  lure.x += current.x * STEP;
  lure.z += current.z * STEP;
  lure.heading = bearing(angler, lure);
  float(world);
}

export function awaitBite(world: World): void {
  const { lure, events } = world;
  if (lure.flight < 1) {
    lure.flight = Math.min(world.phaseTime / FLIGHT_SECONDS, 1);
    if (lure.flight === 1) events.push({ kind: 'splash', x: lure.x, z: lure.z });
    return;
  }
  drift(world);
  lure.suitor ??= nearestWilling(world);
  lure.ignored = lure.suitor ? 0 : lure.ignored + STEP;
  if (lure.ignored >= NO_BITE_SECONDS || world.phaseTime >= LONGEST_WAIT) return lose(world, 'noBite');
  if (!lure.suitor) return;

  const { range, seconds } = NIBBLE[lure.suitor.cursed ? 'cursed' : 'normal'];
  lure.nibbled = distance(lure.suitor, lure) <= range ? lure.nibbled + STEP : 0;
  if (lure.nibbled < seconds) return;
  enterPhase(world, 'bite');
  events.push({ kind: 'bite', x: lure.x, z: lure.z });
}

export function awaitStrike(world: World, kit: Kit): void {
  if (world.phaseTime > biteSeconds(world, kit)) lose(world, 'lateStrike');
}
