import { clamp, lerp, smoothstep, turnToward } from '@/maths/scalar';
import { DEEPEST_WADE, SKIFF } from '@/waters/measures';
import type { Point } from '@/waters/types';
import { STEP } from '../clock';
import { advance, bearing, distance, pointFrom } from '../space/body';
import { isOpen } from '../space/clearance';
import type { World } from '../world';
import { WADER_RADIUS, WADING } from './travel';

const MANTLE_SECONDS = 1.3;
const BOARDING_REACH = 3.2;
/** From the skiff's centre line to where she stands beside it. */
const ALONGSIDE = SKIFF.beam / 2 + WADER_RADIUS + 0.1;
const ABEAM = [Math.PI / 2, -Math.PI / 2];

const spot: Point = { x: 0, z: 0 };

/** Writes into `out` the nearer place beside the skiff where she can stand, and says whether there is one. */
function findFooting({ angler, skiff, water }: World, out: Point): boolean {
  let nearest = Infinity;
  for (const abeam of ABEAM) {
    pointFrom(skiff, skiff.heading + abeam, ALONGSIDE, spot);
    const standable = water.depthAt(spot.x, spot.z) <= DEEPEST_WADE && isOpen(spot, WADER_RADIUS, water);
    if (!standable || distance(angler, spot) >= nearest) continue;
    nearest = distance(angler, spot);
    out.x = spot.x;
    out.z = spot.z;
  }
  return nearest < Infinity;
}

const footing: Point = { x: 0, z: 0 };

/** She leaves the skiff only in a water that she could have entered on foot. */
export function canMantle(world: World): boolean {
  const { angler, skiff, water } = world;
  if (!water.wadingStart || angler.stance === 'mantling' || skiff.speed > 1) return false;
  return distance(angler, skiff) <= BOARDING_REACH && findFooting(world, footing);
}

export function beginMantle(world: World): void {
  const { angler, skiff } = world;
  const boarding = angler.stance === 'wading';
  findFooting(world, angler.mantle.side);
  angler.mantle.direction = boarding ? 1 : -1;
  angler.mantle.progress = boarding ? 0 : 1;
  angler.stance = 'mantling';
  angler.goal = null;
  angler.atDropOff = false;
  skiff.speed = 0;
}

export function stepMantle({ angler, skiff }: World): void {
  if (angler.stance !== 'mantling') return;
  const { mantle } = angler;
  const toSide = mantle.progress === 0 ? distance(angler, mantle.side) : 0;
  angler.speed = toSide > 0.01 ? WADING.speed : 0;
  if (angler.speed > 0) {
    const way = bearing(angler, mantle.side);
    angler.heading = turnToward(angler.heading, way, WADING.turn * STEP);
    advance(angler, way, Math.min(toSide, angler.speed * STEP));
    return;
  }

  mantle.progress = clamp(mantle.progress + (mantle.direction * STEP) / MANTLE_SECONDS);
  const across = smoothstep(0.2, 0.9, mantle.progress);
  angler.x = lerp(mantle.side.x, skiff.x, across);
  angler.z = lerp(mantle.side.z, skiff.z, across);
  const standingUp = mantle.direction > 0 && mantle.progress > 0.7;
  const facing = standingUp ? skiff.heading : bearing(mantle.side, skiff);
  angler.heading = turnToward(angler.heading, facing, WADING.turn * STEP);
  if (mantle.progress === 1) angler.stance = 'aboard';
  if (mantle.progress === 0) angler.stance = 'wading';
}
