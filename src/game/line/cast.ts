import type { RodStats } from '@/catalogue/rods';
import { clamp } from '@/maths/scalar';
import type { Fish } from '../fish/types';
import { distance, pointFrom, settle } from '../space/body';
import { clearSurface, keepInBounds } from '../space/clearance';
import type { Kit, World } from '../world';
import { setLine } from './state';
import type { Line, LineIn } from './types';

export const TAP_RANGE = 4.2;
/** Metres from which a fish comes to the lure. */
export const ATTRACTION = 6;

/** A press shorter than this is a tap. */
const TAP_SECONDS = 0.25;
const AIM_METRES_A_SECOND = 5;
const FLIGHT_SECONDS = 0.55;
const LURE_RADIUS = 0.2;

export function castRange(line: Line, rod: RodStats): number {
  const held = line.state === 'aiming' ? line.heldSeconds : 0;
  return clamp(TAP_RANGE + (held - TAP_SECONDS) * AIM_METRES_A_SECOND, TAP_RANGE, rod.castRangeM);
}

/** From 0 at the rod to 1 in the water. */
export const flightOf = ({ state, time }: Line): number =>
  state === 'flying' ? Math.min(time / FLIGHT_SECONDS, 1) : 1;

export function floatLure({ lure, water }: World): void {
  clearSurface(lure, LURE_RADIUS, water);
  keepInBounds(lure);
}

/** Keeps the aim ring ahead of the angler. */
export function aim(world: World, kit: Kit): void {
  const { angler, line, lure, encounter } = world;
  pointFrom(angler, angler.heading, Math.max(castRange(line, kit.rod), encounter?.shortestCast ?? 0), lure);
  floatLure(world);
}

/** The fish that was aimed at is the nearest one, so that is the one that comes. */
export function nearestWilling({ shoal, lure }: World): Fish | null {
  let nearest: Fish | null = null;
  for (const fish of shoal) {
    const willing = fish.wary === 0 && (fish.stay > 0 || fish.presence > 0.5);
    if (willing && distance(fish, lure) < (nearest ? distance(nearest, lure) : ATTRACTION)) nearest = fish;
  }
  return nearest;
}

export function cast(world: World, kit: Kit): void {
  const { angler, lure, encounter } = world;
  aim(world, kit);
  settle(lure);
  const followed = angler.pursuit?.fish;
  const isWithinCall = followed && distance(followed, lure) < ATTRACTION;
  const suitor = encounter?.suitorFor(lure) ?? (isWithinCall ? followed : nearestWilling(world));
  angler.goal = angler.pursuit = null;
  world.events.push({ kind: 'cast' });
  setLine(world, { state: 'flying', time: 0, suitor });
}

export function fly(world: World, line: LineIn<'flying'>): void {
  if (flightOf(line) < 1) return;
  world.events.push({ kind: 'splash', x: world.lure.x, z: world.lure.z });
  setLine(world, { ...line, state: 'sinking', nibbled: 0, ignored: 0 });
}

export const retrieve = (world: World): void => setLine(world, { state: 'stowed', time: 0, retrieved: true });
