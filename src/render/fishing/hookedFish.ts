import type { Fight } from '@/game/world';
import { lerp } from '@/maths/scalar';

/** From her shoulder the water is mostly reflection, so a hooked fish is drawn nearer the surface than it is. */
const SHALLOWING = 0.35;

export function drawnDepthOf({ fish }: Fight, blend: number): number {
  const depth = lerp(fish.wasDepth, fish.depth, blend);
  return depth > 0 ? depth * SHALLOWING : depth;
}
