import type { Move } from '@/catalogue/types';
import { clamp, damp, lerp, turnToward, wrapAngle } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import { rideSkiff } from '../angler/travel';
import { STEP } from '../clock';
import { bellyOf } from '../fish/stations';
import { CENTRE } from '../fish/swimming';
import type { Fish } from '../fish/types';
import { advance, bearing, distance } from '../space/body';
import { clearHull, clearObstacles, keepInBounds } from '../space/clearance';
import type { World } from '../world';
import { haulDepthOf } from './moves';
import type { Fight } from './types';

/** How a hooked fish swims: radians off straight away from her, metres a second, and metres below the haul. */
const SWIMS: Record<Move | 'rest' | 'tell', { angle: number; speed: number; depth: number }> = {
  rest: { angle: 1.2, speed: 0.55, depth: 0.3 },
  tell: { angle: 1.3, speed: 0.25, depth: 0.15 },
  run: { angle: 0.55, speed: 2.8, depth: 0.25 },
  jump: { angle: 1.3, speed: 1.3, depth: 0.15 },
  dive: { angle: 0.2, speed: 0.9, depth: 2.6 },
  charge: { angle: 2.7, speed: 2, depth: 0.2 },
};
/** The skiff and her in it, with the water that the hull drags. */
export const SKIFF_KG = 140;
/** A fish that gave no ground at all would drag her through any rock that she had fetched up on. */
const MOST_TOW = 0.85;
/** Metres of line that the reel holds beyond the rod's range. */
const SPARE_LINE = 6;
/** A fish that has roamed too far circles the angler at `angle`, until the line points within `homeward` radians of the middle. */
const ROAMING = { angle: 1.4, homeward: 0.9 };
const ANGLER_TURN = 1.4;
const LEAP = { least: 0.55, most: 2, perMetreOfFish: 0.6, from: 0.08, to: 0.92 };

/** The share of the line's pull that moves the skiff and not the fish. */
export const towShareOf = ({ weightKg }: Fish): number =>
  Math.min(weightKg / (weightKg + SKIFF_KG), MOST_TOW);

/** Radians from the angler's heading round to the line. */
export function offBow({ angler, lure, line }: World): number {
  if (line.state !== 'fighting' && line.state !== 'landed') return 0;
  const { abeam } = line.state === 'fighting' ? line.fight.handling : line.handling;
  return Math.atan2(abeam, distance(angler, lure));
}

function leap({ events }: World, { fish, beatTime, beatLength }: Fight): void {
  const flight = (beatTime / beatLength - LEAP.from) / (LEAP.to - LEAP.from);
  const height = Math.min(LEAP.least + (LEAP.perMetreOfFish * fish.lengthCm) / 100, LEAP.most);
  fish.depth = SWIMS.jump.depth - 4 * height * clamp(flight) * (1 - clamp(flight));
  if (fish.depth < 0 !== fish.wasDepth < 0) events.push({ kind: 'breach', x: fish.x, z: fish.z });
}

/** Which way round her it must go to point homeward: 1, -1 or 0. */
function wayHome({ angler }: World, { fish, handling }: Fight): number {
  if (distance(fish, CENTRE) < handling.roams) return 0;
  const swing = wrapAngle(bearing(angler, CENTRE) - bearing(angler, fish));
  return Math.abs(swing) > ROAMING.homeward ? Math.sign(swing) : 0;
}

function struggle(world: World, fight: Fight): void {
  const { fish, beat, move, side } = fight;
  const { angle, speed, depth } = SWIMS[beat === 'move' ? move : beat];
  const { turn, swerve, standOff } = fight.handling;
  const isCharging = beat === 'move' && move === 'charge';
  const away = isCharging ? angle : angle * swerve;
  const tooClose = distance(fish, world.angler) < standOff;
  const veer = ROAMING.angle * wayHome(world, fight) || (tooClose ? 0 : side * away);
  const heading = bearing(world.angler, fish) + veer;
  fish.heading = turnToward(fish.heading, heading, turn * STEP);
  fish.speed = damp(fish.speed, speed, 5, STEP);
  advance(fish, fish.heading, fish.speed * STEP);
  const isLeaping = beat !== 'rest' && move === 'jump' && fight.leaps;
  if (isLeaping && beat === 'move') return leap(world, fight);
  const bed = bedDepthAt(world.water, fish.x, fish.z) - bellyOf(fish);
  fish.depth = Math.min(
    damp(fish.depth, Math.min(depth + (isLeaping ? 0 : haulDepthOf(fight)), bed), 3, STEP),
    bed,
  );
}

function workReel(world: World, fight: Fight): void {
  const { angler, skiff } = world;
  const { fish, rod, beat, move } = fight;
  const { standOff } = fight.handling;
  const shortest = lerp(standOff, Math.max(fight.struckM, standOff), fight.stamina / fight.fullStamina);
  if (fight.reeling && fight.lineM > shortest) fight.lineM -= rod.retrieve * STEP;
  // Struck too close, it takes line until it has its room.
  fight.lineM = Math.max(fight.lineM, Math.min(distance(angler, fish), standOff));
  const givingLine = !fight.reeling && beat === 'move' && move === 'run';
  // A heavy fish that is free to tow her does so, and takes less line.
  const drag = skiff.anchored ? 0 : Math.sqrt(towShareOf(fish));
  const taken = lerp(distance(angler, fish), fight.lineM, drag);
  if (givingLine) fight.lineM = clamp(taken, fight.lineM, rod.castRangeM + SPARE_LINE);
}

/** Takes up any stretch. The pull is equal and opposite, so each end gives way in inverse proportion to its mass. */
export function pullTaut(world: World, { fish, lineM }: Fight): void {
  const { angler, skiff } = world;
  const stretch = distance(angler, fish) - lineM;
  if (stretch <= 0) return;
  const towable = angler.stance === 'aboard' && !skiff.anchored;
  const skiffShare = towable ? towShareOf(fish) : 0;
  const along = bearing(angler, fish);
  advance(fish, along, -stretch * (1 - skiffShare));
  advance(skiff, along, stretch * skiffShare);
}

/** Moves the hooked fish, the line between them, and her. */
export function stepTether(world: World, fight: Fight): void {
  const { angler, skiff, lure, water } = world;
  struggle(world, fight);
  workReel(world, fight);
  pullTaut(world, fight);
  clearObstacles(fight.fish, fight.handling.berth, water);
  keepInBounds(fight.fish);
  const aboard = angler.stance === 'aboard';
  const turning = aboard ? skiff : angler;
  const facing = bearing(angler, fight.fish) - offBow(world);
  turning.heading = turnToward(turning.heading, facing, ANGLER_TURN * STEP);
  if (aboard) {
    clearHull(skiff, water);
    rideSkiff(world);
  }
  lure.x = fight.fish.x;
  lure.z = fight.fish.z;
  lure.depth = Math.max(fight.fish.depth, 0);
}
