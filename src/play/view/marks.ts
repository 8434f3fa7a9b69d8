import { isSought } from '@/game/fish/marks';
import type { Fish } from '@/game/fish/types';
import { descentOf, fightOf } from '@/game/line/state';
import type { Kit, World } from '@/game/world';

/** What the player is told of a fish that is in sight. `uncaught` is a new species, or a fish for a mark that she lacks. */
export type Mark = 'uncaught' | 'cursed' | 'guardian';

export function markOf(world: World, kit: Kit, fish: Fish): Mark | null {
  if (fish === fightOf(world)?.fish) return null;
  // In an encounter no other fish will bite.
  if (world.encounter) return world.encounter.holds(fish) ? 'guardian' : null;
  if (!descentOf(world)) return null;
  if (isSought(kit, fish)) return 'uncaught';
  return fish.cursed ? 'cursed' : null;
}
