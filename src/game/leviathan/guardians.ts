import { speciesInTier } from '@/catalogue/species';
import { clamp } from '@/maths/scalar';
import { rollSpecimen } from '../fish/specimen';
import { summon } from '../fish/stock';
import { rushLure, swim } from '../fish/swimming';
import type { Fish, Specimen } from '../fish/types';
import { suitorOf } from '../line/state';
import { bearing, distance } from '../space/body';
import type { World } from '../world';
import type { MidnightState } from './types';

export const GUARDIANS = 3;
/** Only a water's longest few stand guard: nobody is awed by a minnow. */
const GUARDIAN_SPECIES = 6;
/** They hold a ring around the angler, and go for a lure `haste` times faster than other fish. */
const GUARDING = { metres: 4.5, speed: 1.6, turn: 3, haste: 2.5 };

export function drawGuardian({ water, random }: World): Specimen {
  const longest = speciesInTier(water.tier)
    .filter(({ legend }) => !legend)
    .sort((one, other) => other.maxLengthCm - one.maxLengthCm)
    .slice(0, GUARDIAN_SPECIES);
  return rollSpecimen(random.pick(longest), false, random, true);
}

export function callGuardians(world: World, { guardians }: MidnightState): void {
  for (let called = 0; called < GUARDIANS; called++) guardians.push(summon(world, drawGuardian(world)));
}

export function steerGuardian(world: World, fish: Fish): void {
  if (fish === suitorOf(world)) return rushLure(world, fish, GUARDING.haste);
  const outside = clamp(distance(fish, world.angler) - GUARDING.metres, -1, 1);
  swim(fish, bearing(fish, world.angler) + (1 - outside) * (Math.PI / 2), GUARDING.turn, GUARDING.speed);
}
