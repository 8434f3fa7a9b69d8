import { GOLDEN_ANGLE } from '@/maths/scalar';
import { DEEPEST_WADE } from '@/waters/measures';
import type { Point, Pose } from '@/waters/types';
import { stow } from '../line/state';
import { copyPose, distance, pointFrom, settle } from '../space/body';
import { clearHull, clearOfHull, isOpen, keepInBounds } from '../space/clearance';
import type { World } from '../world';
import { canReach } from './route';
import { rideSkiff, WADER_RADIUS } from './travel';

/** A sunflower spiral covers the water evenly, nearest first. */
const SEARCH = { spacing: 0.4, tries: 4000 };

function canStand({ skiff, water }: World, place: Point): boolean {
  const nudged = { ...place };
  clearOfHull(nudged, WADER_RADIUS, skiff);
  const shallow = water.depthAt(place.x, place.z) <= DEEPEST_WADE;
  return shallow && distance(nudged, place) === 0 && isOpen(place, WADER_RADIUS, water);
}

function floatNear({ skiff, water }: World, pose: Pose): void {
  for (let tried = 0; tried < SEARCH.tries; tried++) {
    const place = pointFrom(pose, tried * GOLDEN_ANGLE, SEARCH.spacing * Math.sqrt(tried), { x: 0, z: 0 });
    copyPose({ ...place, heading: pose.heading }, skiff);
    clearHull(skiff, water);
    if (distance(skiff, place) === 0) return;
  }
  copyPose(water.mooring, skiff);
}

/** Puts the angler at `wanted`, or in the open water nearest to it, aboard if she could not wade there. */
export function placeAngler(world: World, wanted: Pose): void {
  const { angler, skiff } = world;
  const pose = { ...wanted };
  keepInBounds(pose);
  if (distance(angler, pose) > 0) stow(world);
  if (angler.stance === 'wading' && canStand(world, pose) && canReach(world, pose)) {
    copyPose(pose, angler);
  } else {
    angler.stance = 'aboard';
    angler.climb = null;
    floatNear(world, pose);
    rideSkiff(world);
  }
  angler.goal = angler.pursuit = null;
  angler.speed = skiff.speed = 0;
  settle(angler);
  settle(skiff);
}
