import { failScene, retryScene, useStage } from '@/play/stores/stage';
import { LEVEL_BELOW, type QualityLevel } from '@/render/core/quality';
import type { Choice } from './plan';
import { whenSafe, type IsSafe } from './whenSafe';

/** Time for the browser to start its graphics again. */
const RETRY_AFTER_MS = 1500;
/** A loss this soon after the last is put down to the picture, which wants too much memory or time. */
const AGAIN_WITHIN_MS = 10 * 60 * 1000;
/** A page that was frozen out of sight hears of its loss only once it is shown again, and within this long. */
const HEARD_WITHIN_MS = 2000;

let shownAt = -Infinity;

/** The last loss that the player saw, and the level that is still trusted. Another choice of quality starts afresh. */
let last: { at: number; choice: Choice; most: QualityLevel } | null = null;

export const mostTrusted = (choice: Choice): QualityLevel => (last?.choice === choice ? last.most : 'high');

export function watchSight(signal: AbortSignal): void {
  document.addEventListener('visibilitychange', () => void (shownAt = Date.now()), { signal });
}

/** Shows the 2D page, and brings the scene back: as it was the first time, and then a level lower for as long as there is one. */
export function recoverFromLoss(choice: Choice, level: QualityLevel, isSafe: IsSafe): void {
  if (useStage.getState().failure) return;
  failScene('The browser took the 3D view away.');
  // Phones take the context from any page that is out of sight.
  if (!document.hidden && Date.now() - shownAt > HEARD_WITHIN_MS) {
    const at = Date.now();
    const isAgain = last?.choice === choice && at - last.at < AGAIN_WITHIN_MS;
    last = { at, choice, most: isAgain ? LEVEL_BELOW[level] : mostTrusted(choice) };
    if (isAgain && level === 'low') return;
  }
  const callOff = whenSafe(isSafe, retryScene, RETRY_AFTER_MS);
  const stopWatching = useStage.subscribe(({ failure, reload }) => {
    if (failure && !reload) return;
    callOff();
    stopWatching();
  });
}
