import { Vector3 } from 'three';
import type { Fight } from '@/game/fight/types';
import { smoothstep } from '@/maths/scalar';
import type { Doing } from '@/play/view/carriage';
import { isHooked } from '../fish/acts';
import { actorOf } from '../fish/Actor';
import type { Bubbles } from './Bubbles';

/** Bubbles a second, from its gills and from its tail. */
const SHED: Record<Doing, [gills: number, tail: number]> = {
  pull: [2, 0],
  run: [0, 90],
  dive: [0, 30],
  charge: [14, 0],
  leap: [0, 70],
  shake: [80, 0],
  turned: [70, 40],
};
/** Metres a second of line going out, between which bubbles come to tear off it, and how many a second then do. */
const TEARING = { from: 1.5, to: 6, bubbles: 330, reach: 0.9 };
/** How widely they are let go, in lengths of the fish and at most in ranges. */
const SPREAD = { lengths: 0.22, ranges: 0.035 };

const [at, along] = [new Vector3(), new Vector3()];

/** Lets go the bubbles that show where a hooked fish's effort is. `range` is metres from the eye. */
export function shedBubbles(
  bubbles: Bubbles,
  fight: Fight,
  entry: Vector3,
  range: number,
  time: number,
  seconds: number,
): void {
  const { role, drawn, jolt } = actorOf(fight.fish);
  if (!isHooked(role)) return;
  const { snout, tail } = drawn;
  const spread = Math.min(SPREAD.lengths * snout.distanceTo(tail), SPREAD.ranges * range);
  const [fromGills, fromTail] = SHED[role];
  bubbles.release(at.lerpVectors(snout, tail, 0.2), (fromGills + 40 * jolt) * seconds, spread, time);
  bubbles.release(tail, fromTail * seconds, spread, time);

  const tearing = smoothstep(TEARING.from, TEARING.to, fight.payingOut);
  along.subVectors(entry, snout).clampLength(0, TEARING.reach * range);
  bubbles.releaseAlong(snout, along, tearing * TEARING.bubbles * seconds, 0.6 * spread, time);
}
