import { approach, turnToward, wrapAngle } from '@/maths/scalar';
import { DEEPEST_WADE } from '@/waters/measures';
import type { Point } from '@/waters/types';
import { STEP } from '../clock';
import { fightOf, phaseOf } from '../line/state';
import { advance, bearing, distance, type Body } from '../space/body';
import { clearHull, clearOfHull, clearSurface, keepInBounds } from '../space/clearance';
import { isInCutscene, type World } from '../world';

/** Metres a second, metres a second squared, and radians a second. */
interface Gait {
  speed: number;
  gain: number;
  loss: number;
  turn: number;
}

export const WADING: Gait = { speed: 1.6, gain: 6, loss: 9, turn: 4.5 };
const SCULLING: Gait = { speed: 4.4, gain: 3.6, loss: 4.5, turn: 2.3 };
export const WADER_RADIUS = 0.3;
/** Slower than either gait, so that a tap of a key makes a fine change of aim. */
const AIMING_TURN = 1.3;
const FACING = 0.03;
const BACKING_SPEED = 1.2;
/** Turns tried, in order, to follow the edge of the shelf. */
const SIDESTEPS = [0, 0.6, -0.6, 1.1, -1.1];

const wish = { heading: 0, effort: 0 };
const ORIGIN: Point = { x: 0, z: 0 };

export const isFacing = (body: Body, place: Point): boolean =>
  Math.abs(wrapAngle(bearing(body, place) - body.heading)) < FACING;

/** The stick wins over a clicked place. */
function readWish({ angler }: World, steer: Point, body: Body, gait: Gait): void {
  wish.effort = Math.min(distance(ORIGIN, steer), 1);
  wish.heading = wish.effort > 0 ? bearing(ORIGIN, steer) : body.heading;
  if (wish.effort > 0) angler.goal = angler.pursuit = null;
  if (!angler.goal) return;

  const remaining = distance(body, angler.goal) - angler.goal.within;
  const arrived = remaining <= body.speed ** 2 / (2 * gait.loss);
  wish.heading = bearing(body, angler.goal);
  wish.effort = arrived ? 0 : 1;
  if (arrived && isFacing(body, angler.goal)) angler.goal = null;
}

function drive(world: World, steer: Point, body: Body, gait: Gait): void {
  wish.effort = 0;
  if (phaseOf(world) === 'idle' && !isInCutscene(world)) {
    readWish(world, steer, body, gait);
    const aiming = world.line.state === 'aiming';
    body.heading = turnToward(body.heading, wish.heading, (aiming ? AIMING_TURN : gait.turn) * STEP);
    // She comes about before she gathers way.
    wish.effort *= aiming ? 0 : Math.max(Math.cos(wish.heading - body.heading), 0);
  }
  const wanted = gait.speed * wish.effort;
  body.speed = approach(body.speed, wanted, (wanted > body.speed ? gait.gain : gait.loss) * STEP);
}

/** Tries one stride, and takes it back if it would be out of her depth. */
function stride({ angler, skiff, water }: World, heading: number, metres: number): boolean {
  advance(angler, heading, metres);
  clearOfHull(angler, WADER_RADIUS, skiff);
  clearSurface(angler, WADER_RADIUS, water);
  keepInBounds(angler);
  if (water.depthAt(angler.x, angler.z) <= DEEPEST_WADE) return true;
  angler.x = angler.was.x;
  angler.z = angler.was.z;
  return false;
}

function wade(world: World): void {
  const { angler } = world;
  angler.atDropOff = false;
  if (angler.speed === 0) return;
  for (const turn of SIDESTEPS) {
    if (stride(world, angler.heading + turn, angler.speed * STEP * Math.cos(turn))) return;
    angler.atDropOff = true;
    angler.goal = null;
  }
}

/** Moves the angler, on foot or in the skiff. With a line out she only coasts to a stop. */
export function travel(world: World, steer: Point): void {
  const { angler, skiff, water } = world;
  if (angler.stance === 'wading') {
    drive(world, steer, angler, WADING);
    wade(world);
  } else if (angler.stance === 'aboard') {
    drive(world, steer, skiff, SCULLING);
    advance(skiff, skiff.heading, skiff.speed * STEP);
    // In a fight the hull is cleared later, once the fish has had its pull.
    if (!fightOf(world)) clearHull(skiff, water);
    rideSkiff(world);
  }
  const stuck = angler.speed > 1 && distance(angler, angler.was) < 0.1 * angler.speed * STEP;
  if (stuck) angler.goal = null;
}

/** One step astern, without turning. */
export function backAway(world: World): void {
  const { angler, skiff } = world;
  if (angler.stance === 'wading') stride(world, angler.heading, -BACKING_SPEED * STEP);
  else advance(skiff, skiff.heading, -BACKING_SPEED * STEP);
}

export function rideSkiff({ angler, skiff }: World): void {
  angler.x = skiff.x;
  angler.z = skiff.z;
  angler.heading = skiff.heading;
  angler.speed = skiff.speed;
  angler.atDropOff = false;
}
