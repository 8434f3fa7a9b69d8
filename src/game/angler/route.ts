import { lerp } from '@/maths/scalar';
import { DEEPEST_WADE } from '@/waters/measures';
import type { Point } from '@/waters/types';
import { distance } from '../space/body';
import { isOpen } from '../space/clearance';
import type { World } from '../world';

/** Metres of room that a route leaves. */
const BERTH = { wading: 0.4, aboard: 1.2 };
/** The search runs over squares a metre wide, this many each way from her. */
const REACH = 64;
const ACROSS = 2 * REACH + 1;
const START = REACH * ACROSS + REACH;
const NEIGHBOURS = [-1, 1, -ACROSS, ACROSS];
const UNSEEN = -1;
const SIGHT_STRIDE = 0.5;

const cameFrom = new Int16Array(ACROSS * ACROSS);
const queue = new Int16Array(ACROSS * ACROSS);
const probe: Point = { x: 0, z: 0 };
const square: Point = { x: 0, z: 0 };

function isPassable({ angler, water }: World, place: Point): boolean {
  if (angler.stance === 'aboard') return isOpen(place, BERTH.aboard, water);
  return isOpen(place, BERTH.wading, water) && water.depthAt(place.x, place.z) <= DEEPEST_WADE;
}

/** Whether she can go straight toward `place`, until she is `within` metres of it. */
export function isClearTo(world: World, place: Point, within: number): boolean {
  const { angler } = world;
  const length = distance(angler, place);
  for (let gone = SIGHT_STRIDE; gone <= length - within; gone += SIGHT_STRIDE) {
    probe.x = lerp(angler.x, place.x, gone / length);
    probe.z = lerp(angler.z, place.z, gone / length);
    if (!isPassable(world, probe)) return false;
  }
  return true;
}

function squareAt({ angler }: World, index: number): Point {
  square.x = angler.x + (index % ACROSS) - REACH;
  square.z = angler.z + Math.floor(index / ACROSS) - REACH;
  return square;
}

/** Floods outward from her to the first square within reach of `place`, or else the nearest that she can get to. */
function flood(world: World, place: Point, within: number): number {
  cameFrom.fill(UNSEEN);
  cameFrom[START] = queue[0] = START;
  let nearest = START;
  let gap = Infinity;
  for (let head = 0, tail = 1; head < tail && gap > within; head++) {
    const index = queue[head];
    const left = distance(squareAt(world, index), place);
    if (left < gap) nearest = index;
    gap = Math.min(gap, left);
    for (const neighbour of NEIGHBOURS) {
      const next = index + neighbour;
      if (cameFrom[next] !== UNSEEN || next % ACROSS === 0) continue;
      cameFrom[next] = index;
      if (isPassable(world, squareAt(world, next))) queue[tail++] = next;
    }
  }
  return nearest;
}

export const canReach = (world: World, place: Point): boolean =>
  distance(squareAt(world, flood(world, place, 1)), place) <= 1;

/** Writes into `out` the farthest point that she can make straight for, on a way to `place` round whatever is between. */
export function findWaypoint(world: World, place: Point, within: number, out: Point): void {
  let index = flood(world, place, within);
  while (cameFrom[index] !== START && !isClearTo(world, squareAt(world, index), 0)) index = cameFrom[index];
  Object.assign(out, squareAt(world, index));
}
