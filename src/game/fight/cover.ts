import { tierOf } from '@/catalogue/tiers';
import { clamp, lerp } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import { BOUNDS } from '@/waters/measures';
import type { Point } from '@/waters/types';
import { alongOf } from '../line/plane';
import { distance, pointFrom } from '../space/body';
import { obstaclesNear } from '../space/nearby';
import type { World } from '../world';
import { powerOf } from './power';
import type { Course, Fight, Side } from './types';

/**
 * Each pair is for an ordinary fish and a prize. The gap to cover is so many seconds of its boring, and more for each
 * second that it takes to tire. `seeks` is the chance that a run or a dive goes that way.
 */
const ROOM = { seconds: [3, 0.7], perSecond: [0.1, 0.06], seeks: [0.5, 0.8] } as const;
/** Metres. Cover is never nearer than `least`, though a wall be, and the open side ends within `open` of the fish. */
const GAP = { least: 0.8, open: 60 };
/** A fish with more than this share of its first gap is clear of cover. */
const CLEAR = 1.1;
/** It cannot swim into less water than `shallowest` metres, or round rock wider than `rock`. Ground that rises to `wall` of its depth is cover. */
const SOUNDING = { stride: 0.4, shallowest: 0.3, rock: 1.5, wall: 0.6 };
/** It may go below where it was hooked by this many metres, and by this many seconds of its boring. */
const LOWER = { metres: 0.6, seconds: 2 };

const probe: Point = { x: 0, z: 0 };

function isSwimmable({ plane, water }: World, along: number, depth: number): boolean {
  const { x, z } = pointFrom(plane, plane.right, along, probe);
  const isRock = obstaclesNear(probe, water).some(
    (rock) => rock.radius > SOUNDING.rock && distance(rock, probe) < rock.radius,
  );
  return !isRock && Math.max(Math.abs(x), Math.abs(z)) < BOUNDS - 1 && bedDepthAt(water, x, z) > depth;
}

/** Metres of water at least `depth` deep to one side of `from`, up to `most`. */
function waterBeside(world: World, from: number, side: number, depth: number, most: number): number {
  let metres = 0;
  while (metres < most && isSwimmable(world, from + side * (metres + SOUNDING.stride), depth))
    metres += SOUNDING.stride;
  return Math.min(metres, most);
}

/** Cover lies beyond the fish, so that a run for it takes line, and the haul draws the fish clear. */
export function layCourse(world: World, fight: Fight, cunning: number): Course {
  const { plane, angler } = world;
  const { fish, power, handling, tier } = fight;
  const along = alongOf(plane, fish);
  const fromAngler = along - alongOf(plane, angler);
  const side: Side = fromAngler > 0 ? 1 : -1;
  // By the water's own rod, or a better one would leave the angler less room.
  const tiring = powerOf(fish, tierOf(tier).strengthKg).seconds;
  const seconds = lerp(...ROOM.seconds, cunning) + lerp(...ROOM.perSecond, cunning) * tiring;
  // Cover stands beyond where the fish will be landed.
  const toLanding = Math.max(handling.standOff - Math.abs(fromAngler), 0);
  const wall = Math.max(SOUNDING.shallowest, SOUNDING.wall * fish.depth);
  const gap = Math.max(waterBeside(world, along, side, wall, seconds * power.bore + toLanding), GAP.least);
  const fullGap = Math.min(gap, seconds * power.bore);
  const edge = along + side * gap;
  return {
    cover: {
      ...pointFrom(plane, plane.right, edge, { x: 0, z: 0 }),
      side,
      along: edge,
      fullGap,
      // Where a wall cuts the gap short, the fish has as long to go.
      pace: fullGap / seconds,
    },
    along,
    openEnd: along - side * waterBeside(world, along, -side, SOUNDING.shallowest, GAP.open),
    velocity: { along: 0, down: 0 },
    deepest: clamp(fish.range[1], fish.depth, fish.depth + LOWER.metres + LOWER.seconds * power.bore),
    seeks: lerp(...ROOM.seeks, cunning),
  };
}

/** Metres from the fish to its cover. */
export const gapOf = ({ cover, along }: Course): number => (cover.along - along) * cover.side;

/** Metres that it must cover before it is near enough to bore for it. */
export const clearanceOf = (course: Course): number =>
  Math.max(gapOf(course) - CLEAR * course.cover.fullGap, 0);

/** Seconds that it needs to reach cover, once it is near. */
export const secondsToCover = (course: Course): number =>
  (gapOf(course) - clearanceOf(course)) / course.cover.pace;

export const isMakingForCover = ({ course, heading }: Fight): boolean => heading === course?.cover.side;
