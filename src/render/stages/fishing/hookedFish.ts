import type { Fight } from '@/game/fight/types';
import type { World } from '@/game/world';
import { smoothstep } from '@/maths/scalar';
import type { ShownFish } from '@/play/view/LakeView';
import { proportionsOf, SLENDER } from './proportions';

/** From the angler's shoulder the water is mostly reflection, so a hooked fish is drawn nearer the surface than it is. */
const SHALLOWING = 0.35;
/** Metres of a leap over which a deep-bodied fish, drawn lower than the rest, catches up. */
const RISING = 1;

/** A fight with anything but the Leviathan, which has its own view. */
export const ordinaryFight = ({ line, encounter }: World): Fight | null =>
  line.state === 'fighting' && line.fight.fish !== encounter?.fish ? line.fight : null;

export function drawnDepthOf({ fish, depth }: ShownFish): number {
  const deepBody = ((proportionsOf(fish.species.id).draught - SLENDER.draught) * fish.lengthCm) / 100;
  return (depth > 0 ? depth * SHALLOWING : depth) + deepBody * smoothstep(-RISING, 0, depth);
}
