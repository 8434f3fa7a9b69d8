// Where a hooked fish goes: by its own swimming, and by the line that is wound in.
import { clamp, damp, lerp, smoothstep, turnToward } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Point } from '@/waters/types';
import { STEP } from '../clock';
import { bellyOf } from '../fish/stations';
import { alongOf, behindOf, placeOnPlane } from '../line/plane';
import { advance, bearing, distance, pointFrom } from '../space/body';
import { clearObstacles } from '../space/clearance';
import type { World } from '../world';
import { gapOf } from './cover';
import { isLeaping, LAUNCH_DEPTH, leap } from './leap';
import { isGiant, towShareOf } from './power';
import { facingOf, RESPONSE, swimOf } from './swims';
import type { Course, Fight } from './types';

/** Scene metres down, where it is landed. */
const LANDING_DEPTH = 0.3;
/** A giant comes up this much sooner than it comes in, so that the end of its fight is at the waterline. */
const GIANT_RISE = 1.8;
/** It is landed at least this share of its first gap from cover, and stops this many seconds short unless it is making for it. */
const OFF_COVER = { landing: 0.5, seconds: 0.25 };
/** Metres that it keeps from the angler at the surface, and the depth at which it can pass right under her. */
const PASSING = { aboard: 2.3, wading: 1.1, under: 2.2 };
/** Scene metres a second at which it goes up ground that is in its way, and the least water that it can lie in. */
const GROUND = { climb: 5, shallowest: 0.05 };
/** Metres a second at which the heaviest fish would draw the skiff, and the share of its own speed that it adds. */
const TOW = { steady: 0.55, share: 0.22 };

/** Scene metres a second, by swimming and winding together. */
const FASTEST = 20;

const next: Point = { x: 0, z: 0 };

/** It is landed on whichever side of the angler it is. */
function landingAlong({ plane, angler }: World, { handling }: Fight, course: Course): number {
  const { cover, along, openEnd } = course;
  const her = alongOf(plane, angler);
  const spot = her + (along > her ? 1 : -1) * handling.standOff;
  const ends = [openEnd, cover.along - cover.side * OFF_COVER.landing * cover.fullGap];
  return clamp(spot, Math.min(...ends), Math.max(...ends));
}

/** Near the surface it goes round the angler, on the camera's side, and it always goes round rock. */
function place({ plane, angler, water }: World, { fish, handling }: Fight, along: number): Point {
  const berth = PASSING[angler.stance === 'aboard' ? 'aboard' : 'wading'];
  const aside = Math.abs(along - alongOf(plane, angler));
  const near = smoothstep(handling.standOff, berth / 3, aside) * smoothstep(PASSING.under, 1, fish.depth);
  placeOnPlane(plane, along, near * Math.min(behindOf(plane, angler) - berth, 0), water, next);
  // The nearer side of a rock can change from one step to the next, and the fish must swim round.
  pointFrom(fish, bearing(fish, next), Math.min(distance(fish, next), FASTEST * STEP), next);
  clearObstacles(next, handling.berth, water);
  return next;
}

const floorAt = ({ water }: World, { fish }: Fight, { x, z }: Point): number =>
  Math.max(bedDepthAt(water, x, z) - bellyOf(fish), GROUND.shallowest);

/** Ground that rises faster than the fish can is climbed before it is crossed. */
function moveTo(world: World, fight: Fight, course: Course, along: number, depth: number): void {
  const { fish } = fight;
  const highest = fish.depth - GROUND.climb * STEP;
  const spot = place(world, fight, along);
  const floor = floorAt(world, fight, spot);
  fish.depth = Math.min(depth, Math.max(floor, highest));
  if (fish.depth > floor) return;
  course.along = along;
  fish.x = spot.x;
  fish.z = spot.z;
}

function tow({ angler, skiff }: World, { fish, handling }: Fight, { velocity }: Course): void {
  if (angler.stance !== 'aboard' || skiff.anchored) return;
  const taut = smoothstep(handling.standOff, handling.standOff + 1, distance(angler, fish));
  const speed = towShareOf(fish) * taut * (TOW.steady + TOW.share * Math.abs(velocity.along));
  advance(skiff, bearing(angler, fish), speed * STEP);
}

function depthAfter(fight: Fight, { velocity, deepest }: Course): number {
  const { fish, wound, beatTime, beatLength } = fight;
  if (isLeaping(fight)) return lerp(fish.depth, LAUNCH_DEPTH, clamp((1.5 * STEP) / (beatLength - beatTime)));
  const swum = clamp(fish.depth + velocity.down * STEP, Math.min(fish.depth, LAUNCH_DEPTH), deepest);
  const risen = Math.min(wound * (isGiant(fight.power) ? GIANT_RISE : 1), 1);
  // A jump that is cut short ends in the water.
  return fish.depth < 0 ? fish.depth + GROUND.climb * STEP : lerp(swum, LANDING_DEPTH, risen);
}

/** With the assist, the fish is never let into cover. */
export function stepHaul(world: World, fight: Fight, course: Course, isAssisted: boolean): void {
  const { fish, handling } = fight;
  const { cover, velocity, openEnd } = course;
  const swim = swimOf(world, fight, course);
  velocity.along = damp(velocity.along, swim.along, RESPONSE, STEP);
  velocity.down = damp(velocity.down, swim.down, RESPONSE, STEP);

  const landing = landingAlong(world, fight, course);
  const isBound = fight.beat === 'move' && fight.heading === cover.side && !isAssisted;
  const shortOf = isBound ? 0 : Math.min(OFF_COVER.seconds * cover.pace, gapOf(course));
  const ends = [openEnd, cover.along - cover.side * shortOf];
  const along = lerp(course.along + velocity.along * STEP, landing, fight.wound);
  moveTo(world, fight, course, clamp(along, Math.min(...ends), Math.max(...ends)), depthAfter(fight, course));
  if (isLeaping(fight) && fight.beat === 'move') leap(world, fight);

  fish.speed = Math.hypot(velocity.along, velocity.down);
  const heading = world.plane.right + (facingOf(world, fight, course) > 0 ? 0 : Math.PI);
  fish.heading = turnToward(fish.heading, heading, handling.turn * STEP);
  const below = clamp(fish.depth - LANDING_DEPTH, 0, Infinity);
  fight.toHaul = Math.hypot(course.along - landing, below);
  tow(world, fight, course);
}
