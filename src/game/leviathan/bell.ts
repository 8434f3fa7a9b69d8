import { LEVIATHAN_ID, speciesOf } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { hasBell } from '../altars/carvings';
import { rollSpecimen } from '../fish/specimen';
import { createFish, renewShoal } from '../fish/stock';
import { isLineIn, stow } from '../line/state';
import { deepestTierAt } from '../rods/tackle';
import { isInCutscene, type Kit, type World } from '../world';
import { Midnight, midnightOf } from './Midnight';
import { enterStage } from './stages';
import { placeShadow } from './swimming';

/** `still` ends a midnight. The last three say why the Bell will not sound. */
export type BellState = 'ring' | 'still' | 'busy' | 'notAboard' | 'lightRod';

/** The Bell's button takes the Knife's place, so a third tap meant for the Knife must not end the midnight. */
const HUSH_AFTER_CUT_SECONDS = 2;

/** What the Bell would do now, or null if the angler does not have it. */
export function bellStateOf(world: World, kit: Kit): BellState | null {
  const midnight = midnightOf(world);
  if (!hasBell(kit)) return null;
  if (!isLineIn(world) || isInCutscene(world)) return 'busy';
  if (midnight?.stage === 'guardians' && midnight.time < HUSH_AFTER_CUT_SECONDS) return 'busy';
  if (midnight) return 'still';
  if (world.angler.stance !== 'aboard') return 'notAboard';
  return deepestTierAt(kit.rod.reachM) === TIERS.length ? 'ring' : 'lightRod';
}

export function ringBell(world: World, kit: Kit): void {
  const state = bellStateOf(world, kit);
  if (state !== 'ring' && state !== 'still') return;
  stow(world);
  world.angler.goal = world.angler.pursuit = null;
  const current = midnightOf(world);
  if (current) return enterStage(world, current, 'leaving');

  renewShoal(world, kit);
  const leviathan = createFish(world, rollSpecimen(speciesOf(LEVIATHAN_ID), false, world.random));
  placeShadow(world, leviathan);
  const midnight = new Midnight(leviathan);
  world.encounter = midnight;
  enterStage(world, midnight, 'shadow');
}
