import { tierOf, type WaterId } from '@/catalogue/tiers';
import type { Fight } from './types';

interface Difficulty {
  /** The retrieve that tires a fish at the meters' plain rates. It outruns the rods, so deeper fights last longer. */
  toughness: number;
  /** How much of its full price a wrong answer costs. */
  ferocity: number;
  tellSeconds: number;
}

const DIFFICULTY: Record<WaterId, Difficulty> = {
  reedShallows: { toughness: 1.15, ferocity: 0.5, tellSeconds: 0.9 },
  riverMouth: { toughness: 1.42, ferocity: 0.75, tellSeconds: 0.9 },
  drownedForest: { toughness: 2.7, ferocity: 0.82, tellSeconds: 0.85 },
  brackishNarrows: { toughness: 3.6, ferocity: 0.9, tellSeconds: 0.8 },
  reefWall: { toughness: 4.9, ferocity: 1, tellSeconds: 0.75 },
  openBlue: { toughness: 5.4, ferocity: 1, tellSeconds: 0.72 },
  twilight: { toughness: 6, ferocity: 1.08, tellSeconds: 0.55 },
  abyss: { toughness: 6.5, ferocity: 1.16, tellSeconds: 0.55 },
};

export const difficultyOf = ({ tier }: Fight): Difficulty => DIFFICULTY[tierOf(tier).id];
