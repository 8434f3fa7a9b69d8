import type { Act } from '@/game/leviathan/types';

const WALLS = 'Steer the line clear of the walls';

/** What each act is called, and the one thing that it asks. */
export const ACT_WORDS: Record<Act, { name: string; asks: string }> = {
  tow: { name: 'The tow', asks: 'Lean to keep off the rocks' },
  down: { name: 'It sounds', asks: WALLS },
  plunge: { name: 'It plunges', asks: 'Down to the Abyss' },
  dark: { name: 'The dark', asks: 'Lean to its two eyes, not the lone lamp' },
  up: { name: 'It climbs', asks: WALLS },
  waterline: { name: 'The waterline', asks: 'Lean on the side that it lifts' },
};
