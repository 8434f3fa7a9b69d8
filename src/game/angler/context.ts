import { beginClimb, climbDown, isAtAltar, skipClimb } from '../altars/climb';
import { lose } from '../fight/loss';
import { phaseOf, stow } from '../line/state';
import { createOuting, FULL_SANITY } from '../night/outing';
import { distance } from '../space/body';
import { nearestOnDock } from '../space/clearance';
import type { World } from '../world';
import { beginMantle, canMantle } from './mantle';

export type ContextAction =
  | 'reelIn'
  | 'board'
  | 'stepDown'
  | 'rest'
  | 'dropAnchor'
  | 'raiseAnchor'
  | 'climb'
  | 'skipClimb'
  | 'climbDown';

const DOCK_REACH = 2.6;

export const hasOutingBegun = ({ outing }: World): boolean => outing.score > 0 || outing.sanity < FULL_SANITY;

export const isAtDock = ({ angler, water }: World): boolean =>
  distance(angler, nearestOnDock(water.dock, angler)) <= DOCK_REACH;

const canRest = (world: World): boolean => hasOutingBegun(world) && isAtDock(world);

/** What the context button would do now. */
export function contextOf(world: World): ContextAction | null {
  const { angler, skiff, line } = world;
  const aboard = angler.stance === 'aboard';
  if (phaseOf(world) === 'casting') return 'reelIn';
  // No anchor would hold an encounter's own fish.
  if (line.state === 'fighting' && line.fight.course && aboard)
    return skiff.anchored ? 'raiseAnchor' : 'dropAnchor';
  if ((line.state !== 'stowed' && line.state !== 'lost') || world.encounter) return null;
  if (angler.climb) return angler.climb.stage === 'atop' ? 'climbDown' : 'skipClimb';
  if (isAtAltar(world)) return 'climb';
  if (!aboard && canMantle(world)) return 'board';
  if (angler.stance !== 'mantling' && canRest(world)) return 'rest';
  return canMantle(world) ? 'stepDown' : null;
}

export function doContext(world: World): void {
  const action = contextOf(world);
  if (action === 'dropAnchor' || action === 'raiseAnchor') {
    world.skiff.anchored = action === 'dropAnchor';
  } else if (action === 'reelIn') {
    lose(world, 'noBite');
  } else if (action === 'rest') {
    world.events.push({ kind: 'rested', outing: world.outing });
    world.outing = createOuting();
  } else if (action === 'skipClimb') {
    skipClimb(world);
  } else if (action === 'climbDown') {
    climbDown(world);
  } else if (action) {
    stow(world);
    world.angler.pursuit = null;
    if (action === 'climb') beginClimb(world);
    else beginMantle(world);
  }
}
