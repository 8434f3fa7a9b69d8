import { fightOf } from '@/game/line/state';
import type { World } from '@/game/world';

/** Which of the fight's moves is being told or made, if it is one that can be leaned against. */
export function toldMoveOf(world: World): number | null {
  const fight = fightOf(world);
  return fight && fight.heading !== 0 ? fight.moves : null;
}
