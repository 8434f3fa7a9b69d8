import { phaseOf } from '@/game/line/state';
import type { Phase } from '@/game/line/types';
import type { World } from '@/game/world';

/** From the cast to the end of the fight, the button and the direction belong to the line. */
export const isLinePhase = (phase: Phase): boolean =>
  phase === 'casting' || phase === 'bite' || phase === 'fighting';

export const isLineOut = (world: World): boolean => isLinePhase(phaseOf(world));
