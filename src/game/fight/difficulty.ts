import { tierOf, type WaterId } from '@/catalogue/tiers';
import type { Fight } from './types';

interface Difficulty {
  /** The retrieve that tires a fish at the plain rate. */
  retrieve: number;
  /** How much of its full price a wrong answer costs. */
  ferocity: number;
  tellSeconds: number;
  /** How far a trophy or a cursed fish is from an ordinary one in making for cover. At 1 it is a prize. */
  cunning: number;
  /** How much of its full price a lean costs. It is cheap until it has been taught. */
  leaning: number;
  /** The fish against which one mistake is let pass. */
  forgives: 'all' | 'ordinary' | 'none';
}

// prettier-ignore
const DIFFICULTY: Record<WaterId, Difficulty> = {
  reedShallows: { retrieve: 1, ferocity: 0.2, tellSeconds: 0.9, cunning: 0, leaning: 0.3, forgives: 'all' },
  riverMouth: { retrieve: 1.2, ferocity: 0.22, tellSeconds: 0.9, cunning: 0.3, leaning: 0.7, forgives: 'all' },
  drownedForest: { retrieve: 1.4, ferocity: 0.72, tellSeconds: 0.85, cunning: 0.5, leaning: 1, forgives: 'ordinary' },
  brackishNarrows: { retrieve: 1.55, ferocity: 0.92, tellSeconds: 0.8, cunning: 1, leaning: 1, forgives: 'none' },
  reefWall: { retrieve: 2.1, ferocity: 1.1, tellSeconds: 0.75, cunning: 1, leaning: 1, forgives: 'none' },
  openBlue: { retrieve: 2.3, ferocity: 1.1, tellSeconds: 0.72, cunning: 1, leaning: 1, forgives: 'none' },
  twilight: { retrieve: 2.55, ferocity: 1.2, tellSeconds: 0.6, cunning: 1, leaning: 1, forgives: 'none' },
  abyss: { retrieve: 2.8, ferocity: 1.25, tellSeconds: 0.6, cunning: 1, leaning: 1, forgives: 'none' },
};

export const difficultyOf = ({ tier }: Pick<Fight, 'tier'>): Difficulty => DIFFICULTY[tierOf(tier).id];
