import { useEffect } from 'react';
import { SAMPLE_RATE } from '@/audio/synth/units';

const GESTURES = ['keydown', 'pointerup', 'click', 'gamepadconnected'];

/** Loads and starts the sound on the first gesture that the browser counts as one. Escape and a swipe do not. */
export function useSound(): void {
  useEffect(() => {
    const waiting = new AbortController();
    function begin(): void {
      if (!navigator.userActivation?.hasBeenActive) return;
      waiting.abort();
      // Safari lets a context run only if it is made within the gesture itself.
      const context = new AudioContext({ sampleRate: SAMPLE_RATE });
      import('@/audio/startSound').then(
        ({ startSound }) => startSound(context),
        () => context.close(),
      );
    }
    for (const gesture of GESTURES)
      addEventListener(gesture, begin, { capture: true, signal: waiting.signal });
    return () => waiting.abort();
  }, []);
}
