import type { Habit } from '@/catalogue/types';
import { approach, damp, turnToward } from '@/maths/scalar';
import { BOUNDS } from '@/waters/measures';
import type { Point, Water } from '@/waters/types';
import { STEP } from '../clock';
import { ATTRACTION, TAP_RANGE } from '../line/cast';
import { fightOf, suitorOf } from '../line/state';
import { advance, bearing, distance } from '../space/body';
import { clearObstacles, keepInBounds } from '../space/clearance';
import type { World } from '../world';
import { isEngaged } from './stock';
import type { Fish } from './types';

/** Metres a second, and metres down. All keep near enough to the surface to be seen. */
const HABITS: Record<Habit, { speed: number; depth: number }> = {
  surface: { speed: 0.45, depth: 0.15 },
  shoal: { speed: 0.45, depth: 0.35 },
  cruise: { speed: 0.55, depth: 0.5 },
  hover: { speed: 0.25, depth: 0.45 },
  bottom: { speed: 0.3, depth: 0.8 },
};
const RUSH = { speed: 2.3, turn: 6 };
/** A fish that the Wisp has led her to circles on the spot, however long she takes to cast. */
const MILLING = { speed: 0.15, turn: 0.8 };
/** One that she has not reached in these seconds comes to meet her: it may be shut in by rocks, or she may be. */
const MEETING = { after: 8, speed: 1.4, turn: 3 };
/** Seconds of a cast in which a fish tries to go round what is in its way. */
const DETOUR_SECONDS = 3;
const SHY = { hullSpeed: 2.2, range: 4 };
/** She has them around her, but not underfoot. */
const HOME = { nearest: 2, farthest: 15 };
/** Onlookers turn to the lure, and leave this much room for the one that will bite. */
const ONLOOKER_GAP = 2.2;
/** Radians a second that it turns, and its speed as a multiple of its habit's. */
const HOMING = { fromBounds: 2, fromAfar: 0.8, fromUnderfoot: 1.5, haste: 1.6 };
/** Every so often, on average, a wandering fish takes a new curve of at most this many radians a second. */
const VEER = { everySeconds: 2, most: 0.6 };
const ONLOOKING = { turn: 2, speed: 0.6 };
const FADE_SECONDS = 1.5;
export const CENTRE: Point = { x: 0, z: 0 };

export function swim(fish: Fish, heading: number, turn: number, speed: number): void {
  fish.heading = turnToward(fish.heading, heading, turn * STEP);
  fish.speed = damp(fish.speed, speed, 4, STEP);
  advance(fish, fish.heading, fish.speed * STEP);
}

const isNearBounds = ({ x, z }: Fish): boolean => Math.max(Math.abs(x), Math.abs(z)) > BOUNDS - 1;

function wander({ angler, random }: World, fish: Fish): void {
  const { speed } = HABITS[fish.species.habit];
  const fromHer = distance(fish, angler);
  if (random.chance(STEP / VEER.everySeconds)) fish.veer = random.between(-VEER.most, VEER.most);
  if (isNearBounds(fish)) swim(fish, bearing(fish, CENTRE), HOMING.fromBounds, speed);
  else if (fromHer > HOME.farthest) swim(fish, bearing(fish, angler), HOMING.fromAfar, speed * HOMING.haste);
  else if (fromHer < HOME.nearest)
    swim(fish, bearing(angler, fish), HOMING.fromUnderfoot, speed * HOMING.haste);
  else swim(fish, fish.heading + fish.veer, Math.abs(fish.veer), speed);
}

const isMeetingHer = ({ angler: { pursuit } }: World, fish: Fish): boolean =>
  fish === pursuit?.fish && !pursuit.arrived && pursuit.travelled > MEETING.after;

/** A fish that she is waiting for goes under a rock, and is never held up behind it. */
function goesUnder(world: World, fish: Fish): boolean {
  const { line, encounter } = world;
  if (fish !== suitorOf(world)) return isMeetingHer(world, fish);
  return encounter?.holds(fish) || line.state === 'biting' || line.time > DETOUR_SECONDS;
}

const isLureWet = ({ line }: World): boolean => line.state === 'sinking' || line.state === 'biting';

export function rushLure(world: World, fish: Fish, haste = 1): void {
  const speed = isLureWet(world) ? Math.min(RUSH.speed * haste, distance(fish, world.lure) * 2.5) : 0;
  swim(fish, bearing(fish, world.lure), RUSH.turn, speed);
}

function steer(world: World, fish: Fish): void {
  const { angler, lure, skiff, encounter } = world;
  const toLure = distance(fish, lure);
  if (encounter?.holds(fish)) {
    encounter.steer(world, fish);
  } else if (fish === suitorOf(world)) {
    rushLure(world, fish);
  } else if (isMeetingHer(world, fish)) {
    swim(fish, bearing(fish, angler), MEETING.turn, distance(fish, angler) > TAP_RANGE ? MEETING.speed : 0);
  } else if (fish === angler.pursuit?.fish) {
    if (angler.pursuit.arrived) swim(fish, fish.heading + 1, MILLING.turn, MILLING.speed);
    else wander(world, fish);
  } else if (fish.wary > 0) {
    swim(fish, bearing(angler, fish), RUSH.turn, RUSH.speed * Math.min(fish.wary / 4, 1));
  } else if (skiff.speed > SHY.hullSpeed && distance(fish, skiff) < SHY.range) {
    swim(fish, bearing(skiff, fish), RUSH.turn, RUSH.speed);
  } else if (isLureWet(world) && toLure < ATTRACTION) {
    const onlooking = toLure > ONLOOKER_GAP;
    swim(fish, onlooking ? bearing(fish, lure) : bearing(lure, fish), ONLOOKING.turn, ONLOOKING.speed);
  } else {
    wander(world, fish);
  }
}

/** Eases a fish toward `depth`, staying off the bed. */
export function easeToDepth(fish: Fish, depth: number, water: Water): void {
  fish.depth = damp(fish.depth, Math.min(depth, water.depthAt(fish.x, fish.z) * 0.6), 3, STEP);
}

export function keepInWater(fish: Fish, water: Water, berth = 0.15): void {
  clearObstacles(fish, berth, water);
  if (isNearBounds(fish)) keepInBounds(fish);
}

/** Moves every fish but a hooked one. */
export function swimShoal(world: World): void {
  for (const fish of world.shoal) {
    const staying = fish.stay > 0 || isEngaged(world, fish);
    fish.presence = approach(fish.presence, staying ? 1 : 0, STEP / FADE_SECONDS);
    if (fish === fightOf(world)?.fish) continue;
    fish.wary = Math.max(fish.wary - STEP, 0);
    steer(world, fish);
    if (goesUnder(world, fish)) keepInBounds(fish);
    else keepInWater(fish, world.water);
    easeToDepth(fish, fish === suitorOf(world) ? 0.15 : HABITS[fish.species.habit].depth, world.water);
  }
}
