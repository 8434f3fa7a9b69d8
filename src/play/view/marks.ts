import type { Fish } from '@/game/fish/types';
import { distance } from '@/game/space/body';
import type { Kit, World } from '@/game/world';
import { smoothstep } from '@/maths/scalar';

/** What the ring over a fish tells the player. */
export interface Mark {
  kind: 'known' | 'uncaught' | 'cursed' | 'guardian';
  /** From 0 to 1. */
  strength: number;
}

/** Metres past the rod's range over which a mark fades, so that it does not blink. */
const RANGE_FADE = 2.5;

export function markOf({ angler, line, encounter }: World, kit: Kit, fish: Fish): Mark | null {
  if (line.state === 'landed' || (line.state === 'fighting' && line.fight.fish === fish)) return null;
  // In an encounter no other fish will bite.
  if (encounter) return encounter.holds(fish) ? { kind: 'guardian', strength: fish.presence } : null;
  const inRange = smoothstep(RANGE_FADE, 0, distance(fish, angler) - kit.rod.castRangeM);
  if (line.state === 'fighting' || inRange === 0) return null;
  const known = kit.caughtSpecies.has(fish.species.id) ? 'known' : 'uncaught';
  return { kind: fish.cursed ? 'cursed' : known, strength: inRange * fish.presence };
}
