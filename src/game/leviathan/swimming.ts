import { damp, turnToward } from '@/maths/scalar';
import { BOUNDS } from '@/waters/measures';
import type { Point } from '@/waters/types';
import { STEP } from '../clock';
import type { Handling } from '../fight/types';
import type { Fish } from '../fish/types';
import { suitorOf } from '../line/state';
import { advance, bearing, distance, pointFrom, settle } from '../space/body';
import { clearObstacles } from '../space/clearance';
import type { World } from '../world';
import type { MidnightStage, MidnightState } from './types';

/** It needs no help to be seen past the bow. */
export const LEVIATHAN: Handling = { turn: 1.4, standOff: 9, berth: 1.5, abeam: 0 };

/** It starts this far astern of her, and passes right under the skiff. */
const SHADOW_ASTERN = 13;
/** Unhooked, it sweeps to and fro ahead of her: metres off, radians each way, and radians of the sweep a second. */
const PATROL = { metres: 11, sweep: 0.16, rate: 0.35 };
/** Left this many metres from its station, it goes down and hurries back as soon as the angler stops rowing. */
const ASTRAY = { metres: 5.5, speed: 7, turn: 2.5, depth: 4 };
const HOOKED_DEPTH = 0.3;
const LUNGE = { speed: 5.5, turn: 3, braking: 1.6, depth: 0.2 };
/** Metres a second, and metres down. */
const SWIMS: Record<Exclude<MidnightStage, 'hooked' | 'sounding'>, { speed: number; depth: number }> = {
  shadow: { speed: 4.2, depth: 3.5 },
  rising: { speed: 1.8, depth: 0 },
  waiting: { speed: 2.4, depth: 0.2 },
  guardians: { speed: 2.4, depth: 4 },
  landed: { speed: 0, depth: 0 },
  leaving: { speed: 3, depth: 9 },
};

const station: Point = { x: 0, z: 0 };

/** Metres a second. */
const ROWING = 0.3;

export const isRowing = ({ angler }: World): boolean => angler.speed > ROWING;

export function placeShadow({ angler }: World, leviathan: Fish): void {
  pointFrom(angler, angler.heading, -SHADOW_ASTERN, leviathan);
  leviathan.heading = angler.heading;
  leviathan.speed = SWIMS.shadow.speed;
  leviathan.depth = leviathan.wasDepth = SWIMS.shadow.depth;
  leviathan.presence = 1;
  settle(leviathan);
}

function glide(fish: Fish, heading: number, turn: number, speed: number, depth: number): void {
  fish.heading = turnToward(fish.heading, heading, turn * STEP);
  fish.speed = damp(fish.speed, speed, 2, STEP);
  fish.depth = damp(fish.depth, depth, 0.8, STEP);
  advance(fish, fish.heading, fish.speed * STEP);
}

function stationOf({ angler, water, time }: World): Point {
  pointFrom(angler, angler.heading + PATROL.sweep * Math.sin(time * PATROL.rate), PATROL.metres, station);
  clearObstacles(station, LEVIATHAN.berth, water);
  return station;
}

function wayOf(world: World, { stage, fish: leviathan }: MidnightState): number {
  if (stage === 'shadow' || stage === 'landed') return leviathan.heading;
  if (stage === 'leaving' || distance(world.angler, leviathan) < LEVIATHAN.standOff)
    return bearing(world.angler, leviathan);
  return bearing(leviathan, stationOf(world));
}

function isAstray(world: World, { stage, fish: leviathan }: MidnightState): boolean {
  if ((stage !== 'waiting' && stage !== 'guardians') || isRowing(world)) return false;
  return distance(leviathan, stationOf(world)) > ASTRAY.metres;
}

/** On the line it keeps its bearing from the skiff, and only goes out or comes in, by `metres`, as far as the water allows. */
export function holdOff({ angler }: World, leviathan: Fish, metres: number): void {
  const way = bearing(angler, leviathan);
  pointFrom(leviathan, way, metres, station);
  if (Math.max(Math.abs(station.x), Math.abs(station.z)) < BOUNDS) advance(leviathan, way, metres);
  leviathan.heading = turnToward(leviathan.heading, way, LEVIATHAN.turn * STEP);
  leviathan.speed = 0;
  leviathan.depth = damp(leviathan.depth, HOOKED_DEPTH, 1, STEP);
}

/** Off the line, it is at once back within a cast of her. */
export function comeOff({ angler }: World, leviathan: Fish): void {
  pointFrom(
    angler,
    bearing(angler, leviathan),
    Math.min(distance(angler, leviathan), PATROL.metres),
    leviathan,
  );
  settle(leviathan);
}

/** Moves its head while it is not on the line. The body that a view draws follows that head. */
export function swimLeviathan(world: World, midnight: MidnightState): void {
  const { lure } = world;
  const { fish: leviathan, stage } = midnight;
  if (stage === 'hooked' || stage === 'sounding') return;
  if (suitorOf(world) === leviathan) {
    // It will go under anything to reach the lure.
    const speed = Math.min(LUNGE.speed, LUNGE.braking * distance(leviathan, lure));
    return glide(leviathan, bearing(leviathan, lure), LUNGE.turn, speed, LUNGE.depth);
  }
  if (isAstray(world, midnight))
    return glide(leviathan, bearing(leviathan, stationOf(world)), ASTRAY.turn, ASTRAY.speed, ASTRAY.depth);
  glide(leviathan, wayOf(world, midnight), LEVIATHAN.turn, SWIMS[stage].speed, SWIMS[stage].depth);
}
