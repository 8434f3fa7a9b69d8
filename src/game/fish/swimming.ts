import type { Habit } from '@/catalogue/types';
import { approach, clamp, damp, fract, GOLDEN_RATIO, TAU, turnToward, wrapAngle } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Point, Water } from '@/waters/types';
import { STEP } from '../clock';
import { SWIM_RANGE } from '../line/descent';
import { alongOf, placeOnPlane } from '../line/plane';
import { descentOf, fightOf } from '../line/state';
import { apart, WARY_SECONDS } from '../line/tempting';
import type { Attention, Descent, Plane } from '../line/types';
import { advance, bearing, distance, pointFrom, settle } from '../space/body';
import { clearObstacles } from '../space/clearance';
import type { World } from '../world';
import { allowedDepth, bellyOf } from './stations';
import { isStaying } from './stock';
import type { Fish } from './types';

/** How far it roams from its station in metres, how fast in metres a second, and whether it holds in a current. */
const HABITS: Record<Habit, { roams: number; speed: number; holds: boolean }> = {
  surface: { roams: 1.8, speed: 0.3, holds: false },
  shoal: { roams: 1.5, speed: 0.3, holds: true },
  cruise: { roams: 2.4, speed: 0.4, holds: false },
  hover: { roams: 0.5, speed: 0.07, holds: true },
  bottom: { roams: 0.4, speed: 0.05, holds: true },
};
/** In a current of this many metres a second, a fish that holds faces upstream and roams only this share as far. */
const HOLDING = { current: 0.2, roams: 0.3 };
/** Metres a second: back to its place, up or down, after the lure, to it from afar, in a dash at it, and away in fright. */
const SPEED = {
  most: 2.2,
  rise: 1.2,
  easy: 0.9,
  picky: 1.15,
  fromAfar: 5.5,
  dash: 3.5,
  bolt: 3.2,
  facing: 0.04,
};
/** Radians a second. */
const TURN = { idle: 2.6, keen: 7 };
/** Metres behind the lure's plane, so that no fish hides the lure, and the farthest from which one comes to it. */
const LANE = { nearest: 0.15, farthest: 0.6, from: 15 };
/** Metres from its mouth to the lure at each stage, for a small fish. A long one keeps up to `perMetre` farther off. */
const GAP = { notice: 0, follow: 0.28, close: 0.12, nip: 0.02, bite: 0, perMetre: 0.12, most: 2.2 };
/** Metres from a hooked fish, so that none is mistaken for it. */
const STARTLED_WITHIN = 2;
/** Metres. */
export const OFF_ROCK = 0.15;
const BALKED_SECONDS = 3;
const BOLT_SECONDS = 0.7;
const FADE_SECONDS = 1.5;
/** Scene metres that ground may rise under a fish in one step. */
const GROUND_STEP = 0.06;

const CENTRE: Point = { x: 0, z: 0 };

const goal: Point = { x: 0, z: 0 };
const next: Point = { x: 0, z: 0 };
const current: Point = { x: 0, z: 0 };

/** Moves a fish toward a point at up to `speed`. It keeps out of rock and the bed, and inside its real range. */
function move(fish: Fish, to: Point, depth: number, speed: number, rise: number, water: Water): void {
  const metres = Math.min(distance(fish, to), speed * STEP);
  clearObstacles(pointFrom(fish, bearing(fish, to), metres, next), OFF_ROCK, water);
  const bed = bedDepthAt(water, next.x, next.z);
  const wanted = allowedDepth(fish, depth, bed);
  const isBlocked = bed - bellyOf(fish) < fish.depth - GROUND_STEP;
  fish.depth = approach(fish.depth, wanted, (isBlocked ? SPEED.most : rise) * STEP);
  fish.speed = damp(fish.speed, isBlocked ? 0 : metres / STEP, 8, STEP);
  if (isBlocked) return;
  fish.x = next.x;
  fish.z = next.z;
}

/** It turns before it gathers way. With nowhere to go it comes round to `resting`. */
function swimTo(fish: Fish, to: Point, depth: number, resting: number, water: Water): void {
  const speed = Math.min(distance(fish, to) * 1.2, SPEED.most);
  const heading = speed > SPEED.facing * 3 ? bearing(fish, to) : resting;
  fish.heading = turnToward(fish.heading, heading, TURN.idle * STEP);
  const ahead = speed > SPEED.facing * 3 ? Math.max(Math.cos(heading - fish.heading), 0.2) : 1;
  move(fish, to, depth, speed * ahead, SPEED.rise, water);
}

/** Of the screen's left and right, the one nearer to `heading`. */
const sideOn = ({ right }: Plane, heading: number): number =>
  Math.abs(wrapAngle(heading - right)) < Math.PI / 2 ? right : right + Math.PI;

/** It circles its station. With a lure down it does so side on, in the lure's plane. */
export function roam(world: World, fish: Fish, inPlane: boolean): void {
  const { water, plane, time } = world;
  const { station, species } = fish;
  const { roams, speed, holds } = HABITS[species.habit];
  water.currentAt(station.x, station.z, current);
  const isHolding = holds && distance(CENTRE, current) > HOLDING.current;
  const own = fract(fish.id * GOLDEN_RATIO);
  // A shoal keeps time, so it turns as one.
  const phase = species.habit === 'shoal' ? species.minLengthCm + 0.3 * own : TAU * own;
  const angle = phase + (time * speed) / roams;
  const metres = roams * (isHolding ? HOLDING.roams : 1);
  const resting = isHolding
    ? bearing(current, CENTRE)
    : inPlane
      ? plane.right + (Math.cos(angle) > 0 ? 0 : Math.PI)
      : fish.heading;
  if (inPlane) {
    const along = clamp(alongOf(plane, station) + metres * Math.sin(angle), -SWIM_RANGE, SWIM_RANGE);
    placeOnPlane(plane, along, LANE.nearest + own * (LANE.farthest - LANE.nearest), water, goal);
  } else pointFrom(station, angle, metres, goal);
  const depth =
    species.habit === 'bottom' ? station.depth + 2 : station.depth + 0.12 * Math.sin(time * 0.4 + TAU * own);
  swimTo(fish, goal, depth, inPlane ? sideOn(plane, resting) : resting, water);
}

/** It turns to the lure, keeps its distance behind it, closes in, and darts. */
function attend({ lure, plane, water }: World, { along }: Descent, { fish, stage, balked }: Attention): void {
  const aside = alongOf(plane, fish) - along;
  // Right at the lure it keeps to the side that it came from.
  const side = Math.abs(aside) > 0.1 ? Math.sign(aside) : -Math.sign(Math.cos(fish.heading - plane.right));
  // Beside a wall its place behind the lure is on higher ground, so after a while it comes straight down to it.
  const gap =
    GAP[stage] *
    clamp(BALKED_SECONDS - balked) *
    Math.min(1 + (GAP.perMetre * fish.lengthCm) / 100 / GAP.follow, GAP.most);
  const isFar = distance(fish, lure) > 1;
  const facing = isFar ? bearing(fish, lure) : plane.right + (side > 0 ? Math.PI : 0);
  fish.heading = turnToward(fish.heading, facing, TURN.keen * STEP);
  if (stage === 'notice') return move(fish, fish, fish.depth, 0, 0, water);
  // One that has smelt the lure from afar hurries until it is in sight of it.
  const drawn = Math.max(1, 2 * (apart(fish, lure) - 1.5));
  const speed =
    stage === 'follow' ? Math.min(SPEED[fish.picky ? 'picky' : 'easy'] * drawn, SPEED.fromAfar) : SPEED.dash;
  move(fish, pointFrom(lure, plane.right, side * gap, goal), lure.depth, speed, speed, water);
}

function bolt({ lure, plane, water }: World, fish: Fish): void {
  const away = sideOn(plane, bearing(lure, fish));
  fish.heading = turnToward(fish.heading, away, 2 * TURN.keen * STEP);
  move(fish, pointFrom(fish, fish.heading, 1, goal), fish.station.depth, SPEED.bolt, SPEED.rise, water);
}

/** Swims straight on, turning toward `heading`. It minds neither rock nor range. */
export function swim(fish: Fish, heading: number, turn: number, speed: number): void {
  fish.heading = turnToward(fish.heading, heading, turn * STEP);
  fish.speed = damp(fish.speed, speed, 4, STEP);
  advance(fish, fish.heading, fish.speed * STEP);
}

/** A fish that has thrown the hook goes away and down, and out of sight. */
export function makeOff({ angler, water }: World, fish: Fish): void {
  settle(fish);
  fish.wasDepth = fish.depth;
  swim(fish, bearing(angler, fish), TURN.keen, SPEED.bolt);
  clearObstacles(fish, OFF_ROCK, water);
  fish.depth = Math.min(fish.depth + SPEED.rise * STEP, bedDepthAt(water, fish.x, fish.z) - bellyOf(fish));
  fish.presence = approach(fish.presence, 0, STEP / FADE_SECONDS);
}

/** Moves every fish of the shoal but a hooked one. */
export function swimShoal(world: World): void {
  const { encounter, plane } = world;
  const descent = descentOf(world);
  const hooked = fightOf(world)?.fish;
  const isLureOut = !encounter && descent !== null;
  for (const fish of world.shoal) {
    fish.presence = approach(fish.presence, Number(isStaying(world, fish)), STEP / FADE_SECONDS);
    // The water is left to an encounter's own fish while that is on the line.
    if (fish === hooked || (encounter && hooked === encounter.fish)) continue;
    fish.wary = Math.max(fish.wary - STEP, 0);
    if (hooked && fish.wary === 0 && apart(fish, hooked) < STARTLED_WITHIN) fish.wary = WARY_SECONDS;
    if (encounter?.holds(fish)) encounter.steer(world, fish);
    else if (fish === descent?.attention?.fish) attend(world, descent, descent.attention);
    else if (fish.wary > WARY_SECONDS - BOLT_SECONDS) bolt(world, fish);
    else roam(world, fish, isLureOut && distance(fish.station, plane) < LANE.from);
  }
}
