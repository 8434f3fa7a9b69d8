import { holdPlay } from '../stores/pause';
import type { Controls } from './Controls';

/** Keeps the game waiting while the player is in another window or app. */
export function holdWhileAway(controls: Controls, signal: AbortSignal): void {
  let release: (() => void) | null = null;
  function comeBack(): void {
    release?.();
    release = null;
  }
  function leave(): void {
    release ??= holdPlay();
    controls.letGo('keyboard');
    controls.letGo('pointer');
  }
  addEventListener('blur', leave, { signal });
  // A phone that locks or changes app may hide the page without a blur.
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : comeBack()), { signal });
  for (const sign of ['focus', 'keydown', 'pointerdown'])
    addEventListener(sign, comeBack, { signal, capture: true });
  signal.addEventListener('abort', comeBack);
}
