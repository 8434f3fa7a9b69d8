import { LEVIATHAN_ID, speciesOf } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { hasBell } from './altars';
import { placeShadow } from './leviathan';
import { reelIn } from './loss';
import { enterStage, isAwestruck } from './midnight';
import { rollSpecimen } from './specimen';
import { createFish, stockWater } from './stock';
import { deepestTierAt } from './tackle';
import type { Kit, World } from './world';

/** `still` ends a midnight. The last three say why the Bell will not sound. */
export type BellState = 'ring' | 'still' | 'busy' | 'notAboard' | 'lightRod';

/** The Bell's button takes the Knife's place, so a third tap meant for the Knife must not end the midnight. */
const HUSH_AFTER_CUT_SECONDS = 2;

/** What the Bell would do now, or null if she does not have it. */
export function bellStateOf(world: World, kit: Kit): BellState | null {
  const { angler, phase, midnight } = world;
  if (!hasBell(kit)) return null;
  if ((phase !== 'idle' && phase !== 'lost') || isAwestruck(world)) return 'busy';
  if (midnight?.stage === 'guardians' && midnight.time < HUSH_AFTER_CUT_SECONDS) return 'busy';
  if (midnight) return 'still';
  if (angler.stance !== 'aboard') return 'notAboard';
  return deepestTierAt(kit.rod.reachM) === TIERS.length ? 'ring' : 'lightRod';
}

export function ringBell(world: World, kit: Kit): void {
  const state = bellStateOf(world, kit);
  if (state !== 'ring' && state !== 'still') return;
  reelIn(world, 'idle');
  world.angler.goal = world.angler.pursuit = null;
  if (world.midnight) return enterStage(world, world.midnight, 'leaving');

  world.shoal.length = 0;
  stockWater(world, kit);
  for (const fish of world.shoal) fish.presence = 0;
  const leviathan = createFish(world, rollSpecimen(speciesOf(LEVIATHAN_ID), false, world.random));
  placeShadow(world, leviathan);
  world.midnight = { stage: 'shadow', time: 0, round: 1, leviathan, guardians: [] };
  enterStage(world, world.midnight, 'shadow');
}
