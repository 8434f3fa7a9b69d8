import { onPad } from '@/play/input/pad';
import { useSettings } from '@/save/settings';

declare global {
  interface Navigator {
    /** Safari's alone, so far. */
    audioSession?: { type: 'ambient' | 'playback' };
  }
}

/** An iPhone's silent switch mutes ambient sound but not playback, which in turn stops other apps' music. */
function chooseSession(): void {
  const { muted, masterVolume } = useSettings.getState();
  if (navigator.audioSession)
    navigator.audioSession.type = muted || masterVolume === 0 ? 'ambient' : 'playback';
}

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
  onPad({ button: settle, stick: () => undefined });
  useSettings.subscribe(chooseSession);
  useSettings.subscribe(settle);
  chooseSession();
  settle();
}
