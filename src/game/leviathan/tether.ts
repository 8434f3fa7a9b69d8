// The hooked Leviathan. It is watched from above, so it swims freely round the angler on the end of her line.
import type { Move } from '@/catalogue/types';
import { clamp, damp, lerp, turnToward, wrapAngle } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Point } from '@/waters/types';
import { STEP } from '../clock';
import { isLeaping, leap } from '../fight/leap';
import { towShareOf } from '../fight/power';
import type { Fight } from '../fight/types';
import { bellyOf } from '../fish/stations';
import { CENTRE } from '../fish/swimming';
import { advance, bearing, distance, pointFrom } from '../space/body';
import { clearObstacles, keepInBounds } from '../space/clearance';
import { obstaclesNear } from '../space/nearby';
import type { World } from '../world';
import type { Tether } from './types';

/** How it swims: radians off straight away from her, metres a second, and metres down. */
const SWIMS: Record<Move | 'rest' | 'tell', { angle: number; speed: number; depth: number }> = {
  rest: { angle: 1.2, speed: 0.55, depth: 0.3 },
  tell: { angle: 1.3, speed: 0.25, depth: 0.15 },
  run: { angle: 0.55, speed: 2.8, depth: 0.25 },
  jump: { angle: 1.3, speed: 1.3, depth: 0.15 },
  dive: { angle: 0.2, speed: 0.9, depth: 2.6 },
  charge: { angle: 2.7, speed: 2, depth: 0.2 },
};
/** Metres of line that the reel holds beyond the rod's range. */
const SPARE_LINE = 6;
/**
 * It could tow the skiff into a corner. Beyond `metres` from the middle, or with a trunk `ahead`, it circles the angler at `angle`, until the line points
 * within `homeward` radians of the middle.
 */
const ROAMING = { metres: 26, angle: 1.4, homeward: 0.9, ahead: 3 };

const probe: Point = { x: 0, z: 0 };

/** Which way across her it is working. That changes with each move. */
const workingSideOf = ({ moves }: Fight): number => (moves % 2 === 0 ? 1 : -1);

/** Which way round her it must go to point homeward: 1, -1 or 0. */
function wayHome({ angler, water }: World, { fish, handling }: Fight): number {
  const beyond = pointFrom(fish, bearing(angler, fish), ROAMING.ahead, probe);
  const isWedged = obstaclesNear(beyond, water).some(
    (each) => each.kind === 'trunk' && distance(each, beyond) < each.radius + handling.berth,
  );
  if (distance(fish, CENTRE) < ROAMING.metres && !isWedged) return 0;
  const swing = wrapAngle(bearing(angler, CENTRE) - bearing(angler, fish));
  return Math.abs(swing) > ROAMING.homeward ? Math.sign(swing) : 0;
}

function struggle(world: World, fight: Fight): void {
  const { fish, beat, move, handling } = fight;
  const { angle, speed, depth } = SWIMS[beat === 'move' ? move : beat];
  const tooClose = distance(fish, world.angler) < handling.standOff;
  const veer = ROAMING.angle * wayHome(world, fight) || (tooClose ? 0 : workingSideOf(fight) * angle);
  fish.heading = turnToward(fish.heading, bearing(world.angler, fish) + veer, handling.turn * STEP);
  fish.speed = damp(fish.speed, speed, 5, STEP);
  advance(fish, fish.heading, fish.speed * STEP);
  if (isLeaping(fight) && beat === 'move') return leap(world, fight);
  const bed = bedDepthAt(world.water, fish.x, fish.z) - bellyOf(fish);
  fish.depth = Math.min(damp(fish.depth, Math.min(depth, bed), 3, STEP), bed);
}

function workReel({ angler, skiff }: World, fight: Fight, tether: Tether): void {
  const { fish, rod, beat, move } = fight;
  const { standOff } = fight.handling;
  const shortest = lerp(standOff, Math.max(tether.struckM, standOff), fight.stamina / fight.fullStamina);
  if (fight.reeling && tether.lineM > shortest) tether.lineM -= rod.retrieve * STEP;
  // Struck too close, it takes line until it has its room.
  tether.lineM = Math.max(tether.lineM, Math.min(distance(angler, fish), standOff));
  const givingLine = !fight.reeling && beat === 'move' && move === 'run';
  // Free to tow her, it does so, and takes less line.
  const drag = skiff.anchored ? 0 : Math.sqrt(towShareOf(fish));
  const taken = lerp(distance(angler, fish), tether.lineM, drag);
  if (givingLine) tether.lineM = clamp(taken, tether.lineM, rod.castRangeM + SPARE_LINE);
}

/** Takes up any stretch. The pull is equal and opposite, so each end gives way in inverse proportion to its mass. */
function pullTaut({ angler, skiff }: World, { fish }: Fight, { lineM }: Tether): void {
  const stretch = distance(angler, fish) - lineM;
  if (stretch <= 0) return;
  const skiffShare = skiff.anchored ? 0 : towShareOf(fish);
  const along = bearing(angler, fish);
  advance(fish, along, -stretch * (1 - skiffShare));
  advance(skiff, along, stretch * skiffShare);
}

export function stepTether(world: World, fight: Fight, tether: Tether): void {
  struggle(world, fight);
  workReel(world, fight, tether);
  pullTaut(world, fight, tether);
  clearObstacles(fight.fish, fight.handling.berth, world.water);
  keepInBounds(fight.fish);
}
