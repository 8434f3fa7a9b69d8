import type { RodStats } from '@/catalogue/rods';
import { clamp } from '@/maths/scalar';
import { bestOf } from '../fish/choice';
import { followAngler } from '../fish/stock';
import { pointFrom, settle } from '../space/body';
import { clearSurface, keepInBounds } from '../space/clearance';
import type { Kit, World } from '../world';
import { createDescent } from './descent';
import { planeThrough } from './plane';
import { setLine } from './state';
import { takeFromSurface } from './tempting';
import type { Line, LineIn } from './types';

export const TAP_RANGE = 4.2;

/** A press shorter than this is a tap. */
const TAP_SECONDS = 0.25;
const AIM_METRES_A_SECOND = 5;
const FLIGHT_SECONDS = 0.55;
const LURE_RADIUS = 0.2;

/** The press has lasted longer than a tap. */
export const isAimingFar = (line: Line): boolean => line.state === 'aiming' && line.heldSeconds > TAP_SECONDS;

export function castRange(line: Line, rod: RodStats): number {
  const held = line.state === 'aiming' ? line.heldSeconds : 0;
  return clamp(TAP_RANGE + (held - TAP_SECONDS) * AIM_METRES_A_SECOND, TAP_RANGE, rod.castRangeM);
}

/** From 0 at the rod to 1 in the water. */
export const flightOf = ({ state, time }: Line): number =>
  state === 'flying' ? Math.min(time / FLIGHT_SECONDS, 1) : 1;

/** Keeps the aim ring ahead of the angler. */
export function aim(world: World, kit: Kit): void {
  const { angler, line, lure, encounter } = world;
  pointFrom(angler, angler.heading, Math.max(castRange(line, kit.rod), encounter?.shortestCast ?? 0), lure);
  clearSurface(lure, LURE_RADIUS, world.water);
  keepInBounds(lure);
  lure.depth = 0;
}

export function cast(world: World, kit: Kit): void {
  const { angler, lure, water } = world;
  aim(world, kit);
  settle(lure);
  followAngler(world, kit);
  world.plane = planeThrough(angler, lure, water);
  world.castHeading = angler.heading;
  angler.goal = angler.pursuit = null;
  world.events.push({ kind: 'cast' });
  setLine(world, { state: 'flying', time: 0 });
}

export function fly(world: World, kit: Kit, line: LineIn<'flying'>): void {
  if (flightOf(line) < 1) return;
  const descent = createDescent();
  world.events.push({ kind: 'splash', x: world.lure.x, z: world.lure.z });
  setLine(world, { state: 'sinking', time: line.time, descent });
  if (kit.assist) descent.wanted = bestOf(world, kit, world.shoal);
  else takeFromSurface(world, descent);
}
