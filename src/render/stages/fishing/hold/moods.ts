import type { Catch } from '@/game/fight/types';
import type { KeyPose, Mood } from '@/render/actors/heroine/motion/keyPose';
import type { Triple } from '@/render/actors/heroine/sculpt/shapes';
import type { Hold } from './types';

interface Reaction {
  mood: Mood;
  /** Radians added to the bow, turn and tilt of her head, which read from farther off than her face. */
  head: Triple;
}

type Facts = Pick<Catch, 'cursed' | 'first' | 'trophy'>;

/** What the angler makes of a catch. A curse outweighs all else, and wonder outweighs pride. */
export function reactionTo({ cursed, first, trophy }: Facts): Reaction {
  if (cursed) return { mood: { unease: 1, parted: 0.7 }, head: [-0.17, 0.08, 0.12] };
  if (first) return { mood: { awe: 1, parted: 1, smile: 0.55 }, head: [0.04, 0, -0.08] };
  if (trophy) return { mood: { lids: 0.25, smile: 1, parted: 0.85, awe: 0.2 }, head: [-0.12, 0.05, -0.04] };
  return { mood: { lids: 0.42, smile: 0.7, awe: 0.3 }, head: [0, 0, 0] };
}

/** A hold's pose, with her reaction to the fish. */
export function reacting(pose: Hold['pose'], fish: Facts): KeyPose {
  const { mood, head } = reactionTo(fish);
  const [bow, turn, tilt] = pose.head.map((radians, axis) => radians + head[axis]);
  return { ...pose, mood, head: [bow, turn, tilt] };
}
