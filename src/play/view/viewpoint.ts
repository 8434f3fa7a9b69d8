import { phaseOf } from '@/game/line/state';
import type { World } from '@/game/world';

/** Where the game is watched from: behind the angler, side on with her and the water in one frame, or under it. */
export type Viewpoint = 'above' | 'waterline' | 'below';

/** The scene depth past which the lure, or the hooked fish, leaves the angler out of the picture. */
export const WATERLINE_DEPTH = 1.4;

export function viewpointOf({ line, lure, encounter }: World): Viewpoint {
  const isUp = line.state === 'lost' ? lure.depth === 0 : ['stowed', 'aiming', 'landed'].includes(line.state);
  if (isUp || encounter?.floatsLure) return 'above';
  return lure.depth < WATERLINE_DEPTH ? 'waterline' : 'below';
}

/** The heading that the view from above comes round to. A fish that is fought side on may lead the angler round, but the view waits where she cast. */
export const headingToWatch = (world: World): number =>
  phaseOf(world) === 'idle' || world.encounter ? world.angler.heading : world.castHeading;
