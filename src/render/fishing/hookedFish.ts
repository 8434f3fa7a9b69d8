import type { Fight, World } from '@/game/world';
import { lerp } from '@/maths/scalar';

/** From her shoulder the water is mostly reflection, so a hooked fish is drawn nearer the surface than it is. */
const SHALLOWING = 0.35;

/** A fight with anything but the Leviathan, which has its own view. */
export const ordinaryFight = ({ fight, midnight }: World): Fight | null =>
  fight?.fish === midnight?.leviathan ? null : fight;

export function drawnDepthOf({ fish }: Fight, blend: number): number {
  const depth = lerp(fish.wasDepth, fish.depth, blend);
  return depth > 0 ? depth * SHALLOWING : depth;
}
