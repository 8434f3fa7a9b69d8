import { speciesInTier } from '@/catalogue/species';
import { approach, clamp } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import { STEP } from '../clock';
import { rollSpecimen } from '../fish/specimen';
import { allowedDepth } from '../fish/stations';
import { holdingOf, summon } from '../fish/stock';
import { OFF_ROCK, swim } from '../fish/swimming';
import type { Fish, Specimen } from '../fish/types';
import { descentOf, suitorOf } from '../line/state';
import { bearing, distance } from '../space/body';
import { clearObstacles } from '../space/clearance';
import type { World } from '../world';
import type { MidnightState } from './types';

export const GUARDIANS = 3;
/** Only a water's longest few stand guard: nobody is awed by a minnow. */
const GUARDIAN_SPECIES = 6;
/** They hold a ring around the angler, and go for a lure at `rush` metres a second. */
const GUARDING = { metres: 4.5, depth: 0.5, speed: 1.6, turn: 3, rush: 5.5 };

/** One that has not reached the lure by now is wedged between rocks. It must get through, or the midnight could not go on. */
const WEDGED_SECONDS = 3;

export function drawGuardian({ angler, water, random }: World): Specimen {
  const real = speciesInTier(water.tier).filter(({ legend }) => !legend);
  const shallowest = Math.min(...real.map(({ depthM }) => depthM[0]));
  const roomM = Math.max(water.depthAt(angler.x, angler.z) / 2, shallowest);
  const longest = real
    .filter(({ depthM }) => depthM[0] <= roomM)
    .sort((one, other) => other.maxLengthCm - one.maxLengthCm)
    .slice(0, GUARDIAN_SPECIES);
  return rollSpecimen(random.pick(longest), false, random, true);
}

export function callGuardians(world: World, { guardians }: MidnightState): void {
  for (let called = 0; called < GUARDIANS; called++)
    guardians.push(summon(world, holdingOf(world, world.lie), drawGuardian(world), world.angler));
}

/** It keeps as near the surface as its real range allows. */
export function steerGuardian(world: World, fish: Fish): void {
  const { angler, lure, water } = world;
  const isRushing = fish === suitorOf(world);
  const outside = clamp(distance(fish, angler) - GUARDING.metres, -1, 1);
  if (isRushing)
    swim(fish, bearing(fish, lure), 2 * GUARDING.turn, Math.min(GUARDING.rush, distance(fish, lure) * 2.5));
  else swim(fish, bearing(fish, angler) + (1 - outside) * (Math.PI / 2), GUARDING.turn, GUARDING.speed);
  if (!isRushing || world.line.time < WEDGED_SECONDS) clearObstacles(fish, OFF_ROCK, water);
  const bed = bedDepthAt(water, fish.x, fish.z);
  const depth = allowedDepth(fish, isRushing ? lure.depth : GUARDING.depth, bed);
  // A lure that can sink no farther must still be taken, or the midnight could not go on.
  const mustRise = isRushing && descentOf(world)?.floor;
  fish.depth = approach(fish.depth, mustRise ? lure.depth : depth, GUARDING.rush * STEP);
}
