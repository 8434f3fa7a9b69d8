import { smoothstep, turnToward } from '@/maths/scalar';
import { rideSkiff } from '../angler/travel';
import { STEP } from '../clock';
import { bearing, distance } from '../space/body';
import { clearHull } from '../space/clearance';
import type { World } from '../world';
import type { Fight } from './types';

/** Radians a second. */
const TURN = 1.4;
const TURN_BACK = 2.8;
/** Metres. The bearing of a fish that is right under her means nothing, so she waits for it to come out. */
const UNDERFOOT = { from: 0.6, to: 2 };

/** Once the fish has moved and had its pull, the hook is where it is, and the angler comes round to it. */
export function followFish(world: World, { fish, handling }: Fight): void {
  const { angler, skiff, lure, water } = world;
  lure.x = fish.x;
  lure.z = fish.z;
  lure.depth = Math.max(fish.depth, 0);
  const aboard = angler.stance === 'aboard';
  const turning = aboard ? skiff : angler;
  const offBow = Math.atan2(handling.abeam, distance(angler, fish));
  const rate = TURN * smoothstep(UNDERFOOT.from, UNDERFOOT.to, distance(angler, fish));
  turning.heading = turnToward(turning.heading, bearing(angler, fish) - offBow, rate * STEP);
  if (!aboard) return;
  clearHull(skiff, water);
  rideSkiff(world);
}

/** A fish can lead the angler right round. Once it is landed or lost she faces her water again, ready for the next cast. */
export function turnBack({ angler, skiff, castHeading, encounter }: World): void {
  if (encounter) return;
  const turning = angler.stance === 'aboard' ? skiff : angler;
  turning.heading = turnToward(turning.heading, castHeading, TURN_BACK * STEP);
}
