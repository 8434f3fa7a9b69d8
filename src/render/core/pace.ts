import type { QualityLevel } from './quality';

/** Shares of a level's resolution. The last is blurry, and only for frames too slow to play by. */
const SCALES = [1, 0.85, 0.7, 0.55];
const LAST_RESORT = SCALES.length - 1;
const UNPLAYABLE_FPS = 10;
const LEVEL_BELOW: Partial<Record<QualityLevel, QualityLevel>> = { high: 'medium', medium: 'low' };

/** How much picture a device has shown that it can afford. */
export interface Pace {
  level: QualityLevel;
  /** Steps down from full resolution. */
  step: number;
  /** It never returns to a step that it rose to and could not hold, so the picture cannot hunt. */
  sharpest: number;
  hasRisen: boolean;
}

export const paceAt = (level: QualityLevel): Pace => ({ level, step: 0, sharpest: 0, hasRisen: false });

/** Software rendering would only spend its first seconds finding that it must come down to this. */
export const softwarePaceAt = (level: QualityLevel): Pace => ({ ...paceAt(level), step: LAST_RESORT - 1 });

export const isLastResort = ({ step }: Pace): boolean => step === LAST_RESORT;

export const scaleOf = ({ step }: Pace): number => SCALES[step];

/** Resolution goes first. A change of level rebuilds the scene, so it needs leave, and is never undone. */
export function afterSlowFrames(pace: Pace, fps: number, mayChangeLevel: boolean): Pace {
  const step = Math.max(pace.step + 1, fps < UNPLAYABLE_FPS ? LAST_RESORT - 1 : 0);
  const below = LEVEL_BELOW[pace.level];
  if (step >= LAST_RESORT && below && mayChangeLevel) return paceAt(below);
  if (step > LAST_RESORT || (step === LAST_RESORT && fps >= UNPLAYABLE_FPS)) return pace;
  return { ...pace, step, sharpest: pace.hasRisen ? step : pace.sharpest, hasRisen: false };
}

export const afterFastFrames = (pace: Pace): Pace =>
  pace.step > pace.sharpest ? { ...pace, step: pace.step - 1, hasRisen: true } : pace;
