import type { Species } from '@/catalogue/types';
import { clamp, TAU } from '@/maths/scalar';
import { type Band, bedDepthAt, sceneDepthOf } from '@/waters/column';
import { homeDepthsOf } from '@/waters/homeDepths';
import { LIE_RADIUS } from '@/waters/measures';
import type { Point, Water } from '@/waters/types';
import { pointFrom, settle } from '../space/body';
import { isOpen } from '../space/clearance';
import type { World } from '../world';
import type { Fish, Specimen } from './types';

const TRIES = 12;
/** Metres: from the lie's rim, from a rock, and from a fish of its own shoal. */
const KEEPS = { inside: 1, offRock: 0.5, withShoal: 0.9 };
/** Scene metres that it keeps from either end of its real range, and from the surface. */
const MARGIN = { range: 0.03, surface: 0.12, band: 0.3 };

export const rangeOf = ({ depthM }: Species, water: Water): Band => [
  sceneDepthOf(water, depthM[0]),
  sceneDepthOf(water, depthM[1]),
];

/** Scene metres from the bed to its mouth when it lies there. */
export const bellyOf = ({ lengthCm }: Specimen): number => Math.min(0.05 + lengthCm / 1100, 0.4);

const shallowestOf = ({ range }: Fish): number => Math.max(range[0] + MARGIN.range, MARGIN.surface);

/** The nearest depth to `depth` that is off the bed and inside its real range. Where it cannot be both, the range wins. */
export const allowedDepth = (fish: Fish, depth: number, bed: number): number =>
  clamp(Math.min(depth, bed - bellyOf(fish)), shallowestOf(fish), fish.range[1] - MARGIN.range);

/** A shoaling fish joins its own kind. Any other takes a spot of its own with water enough, or failing that the middle. */
function findSpot({ random, water }: World, fish: Fish, centre: Point, least: number, leader?: Fish): Point {
  for (let tried = 0; tried < TRIES; tried++) {
    const metres = Math.sqrt(random.next()) * (leader ? KEEPS.withShoal : LIE_RADIUS - KEEPS.inside);
    const spot = pointFrom(leader?.station ?? centre, random.between(0, TAU), metres, { x: 0, z: 0 });
    if (isOpen(spot, KEEPS.offRock, water) && bedDepthAt(water, spot.x, spot.z) - bellyOf(fish) >= least)
      return spot;
  }
  return { x: centre.x, z: centre.z };
}

/** Gives a fish a station about `centre`, among `others`, and puts it there. */
export function station(world: World, fish: Fish, centre: Point, others: readonly Fish[]): void {
  const { random, water } = world;
  const { species } = fish;
  const [top, foot] = homeDepthsOf(species, water);
  const kin = others.find((other) => other.species === species && other !== fish && !other.picky);
  const leader = species.habit === 'shoal' && !fish.picky ? kin : undefined;
  const least = Math.max(shallowestOf(fish), Math.min(top, bedDepthAt(water, centre.x, centre.z) - 1));
  const { x, z } = findSpot(world, fish, centre, least, leader);
  const margin = Math.min(MARGIN.band, (foot - top) / 3);
  const liked = leader
    ? leader.station.depth + random.between(-0.4, 0.4)
    : random.between(top + margin, foot - margin);
  fish.station = {
    x,
    z,
    depth: allowedDepth(fish, species.habit === 'bottom' ? foot : liked, bedDepthAt(water, x, z)),
  };
  returnToStation(fish);
}

export function returnToStation(fish: Fish): void {
  fish.x = fish.station.x;
  fish.z = fish.station.z;
  fish.depth = fish.wasDepth = fish.station.depth;
  fish.presence = fish.speed = 0;
  settle(fish);
}
