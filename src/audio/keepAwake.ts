import { useSettings } from '@/save/settings';

/** Runs the context while the tab is seen and not muted, and brings it back from whatever else stops it. */
export function keepAwake(context: AudioContext): void {
  function settle(): void {
    const wanted = !document.hidden && !useSettings.getState().muted;
    if (wanted === (context.state === 'running')) return;
    // A phone call may refuse to give the speaker back. The next gesture asks again.
    (wanted ? context.resume() : context.suspend()).catch(() => undefined);
  }
  context.addEventListener('statechange', settle);
  document.addEventListener('visibilitychange', settle);
  for (const sign of ['focus', 'keydown', 'pointerup']) addEventListener(sign, settle, { capture: true });
  useSettings.subscribe(settle);
  settle();
}
