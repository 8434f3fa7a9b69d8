import type { QualityLevel } from './quality';

/** Shares of a level's resolution. The last is blurry, and only for frames too slow to play by. */
const SCALES = [1, 0.85, 0.7, 0.55];
export const LAST_RESORT = SCALES.length - 1;
/** The last step that is taken for smoothness alone. */
export const SOFTEST = LAST_RESORT - 1;

/** How much picture a device has shown that it can afford. */
export interface Pace {
  level: QualityLevel;
  /** Steps down from full resolution. */
  step: number;
  /** The level that would suit it. A change of level rebuilds the scene, so that waits for a good moment. */
  wanted: QualityLevel;
}

export const paceAt = (level: QualityLevel, step = 0): Pace => ({
  level,
  step: Math.min(step, LAST_RESORT),
  wanted: level,
});

export const scaleOf = ({ step }: Pace): number => SCALES[step];
