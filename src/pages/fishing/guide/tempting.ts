import type { Appetite } from '@/catalogue/types';
import type { Refusal } from '@/game/line/types';
import type { Hud } from '@/play/view/hud';
import { isCaught } from '@/save/collection';
import type { Progress } from '@/save/schema';
import type { Prompts } from '../controls/prompts';
import { phrasesFor } from './phrases';

export interface Want {
  what: string;
  how: string;
}

/** `hasRoom` is whether the lure can still fall past the fish. */
export function wantOf(appetite: Appetite, prompts: Prompts, hasRoom: boolean): Want {
  const { twitch, wind, sink } = phrasesFor(prompts);
  switch (appetite) {
    case 'drop':
      return { what: 'It wants it sinking', how: hasRoom ? 'let it fall' : `${wind}, then ${sink}` };
    case 'still':
      return { what: 'It wants it still', how: 'leave it be' };
    case 'twitch':
      return { what: 'It wants it twitched', how: twitch };
    case 'chase':
      return { what: 'It wants a chase', how: wind };
  }
}

/** A picky fish that fell behind was not being given what it wanted, so that is what the player is told. */
export function refusalWords({ fish, why }: Refusal, prompts: Prompts): Want {
  if (why === 'scared') return { what: 'Scared off', how: 'never press at a nip' };
  if (why === 'outrun' && !fish.picky) return { what: 'It fell behind', how: 'keep the lure near it' };
  return wantOf(fish.species.appetite, prompts, false);
}

/** The latest refusal, unless it is only a common fish that the lure has passed, or another has the player's attention. */
export function toldRefusal({ refusal, suitor, stage }: Hud, progress: Progress): Refusal | null {
  if (!refusal || suitor?.picky || stage === 'close') return null;
  const { picky, species } = refusal.fish;
  return picky || (!suitor && !isCaught(progress, species.id)) ? refusal : null;
}
