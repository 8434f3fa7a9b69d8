import type { Catch } from '@/game/fight/types';
import type { Mood } from '@/render/actors/heroine/motion/keyPose';

/** What the angler makes of a catch. A curse outweighs all else, and wonder outweighs pride. */
export function moodFor({ cursed, first, trophy }: Pick<Catch, 'cursed' | 'first' | 'trophy'>): Mood {
  if (cursed) return { unease: 1, parted: 0.35 };
  if (first) return { awe: 1, parted: 0.75, smile: 0.5 };
  if (trophy) return { lids: 0.3, smile: 1, parted: 0.55, awe: 0.3 };
  return { lids: 0.42, smile: 0.7, awe: 0.3 };
}
