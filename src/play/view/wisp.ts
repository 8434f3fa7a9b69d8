import { leadsToAltar, wispTarget } from '@/game/angler/following';
import { isSought } from '@/game/fish/marks';
import { midnightOf } from '@/game/leviathan/Midnight';
import { phaseOf } from '@/game/line/state';
import { isDreadful } from '@/game/night/outing';
import { bearing, distance, pointFrom } from '@/game/space/body';
import type { Kit, World } from '@/game/world';
import { damp } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import type { LakeView } from './LakeView';

/** Metres. It leads toward what is farther off, and goes no farther itself. */
const LEASH = 6;
const BESIDE = { turn: -1.1, metres: 1.3 };
const DRIFT_RATE = 1.4;

function interestOf(world: World, kit: Kit): Point | null {
  const { angler, outing, skiff, water } = world;
  const phase = phaseOf(world);
  if ((phase !== 'idle' && phase !== 'lost') || midnightOf(world) || angler.climb) return null;
  if (angler.atDropOff) return skiff;
  if (angler.pursuit) return angler.pursuit.lie ?? water.altar ?? null;
  if (isDreadful(outing)) return water.dock.lanterns[0];
  if (water.altar && leadsToAltar(world, kit)) return water.altar;
  const target = wispTarget(world, kit);
  return target && isSought(kit, target.fish) ? target.lie : null;
}

const goal = { x: 0, z: 0, heading: 0 };

/** Keeps the light with the angler, a little way toward whatever she should see next. */
export function driftWisp({ world, kit, wisp }: LakeView, seconds: number): void {
  if (seconds === 0) return;
  const { angler } = world;
  const interest = interestOf(world, kit);
  if (interest)
    pointFrom(angler, bearing(angler, interest), Math.min(distance(angler, interest), LEASH), goal);
  else pointFrom(angler, angler.heading + BESIDE.turn, BESIDE.metres, goal);
  const rate = distance(wisp, angler) > 3 * LEASH ? Infinity : DRIFT_RATE;
  wisp.x = damp(wisp.x, goal.x, rate, seconds);
  wisp.z = damp(wisp.z, goal.z, rate, seconds);
}
