import { useEffect } from 'react';
import { create } from 'zustand';
import { SAMPLE_RATE } from '@/audio/synth/units';
import { onPad } from '@/play/input/pad';
import { openGame } from './game';

const GESTURES = ['keydown', 'pointerup', 'click', 'gamepadconnected'];
/** A browser never says that it has refused: the context just stays suspended. */
const START_WITHIN_MS = 1500;

/** Whether the browser is holding the sound back until a key, click or tap. */
export const useSoundRefused = create<boolean>(() => false);

function openContext(): AudioContext {
  // Safari lets a context run only if it is made within the gesture itself.
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  import('@/audio/startSound').then(
    ({ startSound }) => startSound(context, openGame),
    () => context.close(),
  );
  return context;
}

function watchForRefusal(context: AudioContext): void {
  if (context.state === 'running') return;
  const timer = setTimeout(() => useSoundRefused.setState(true), START_WITHIN_MS);
  context.addEventListener('statechange', () => {
    clearTimeout(timer);
    useSoundRefused.setState(false);
  });
}

/**
 * Loads and starts the sound on the first gesture that the browser counts as one. Escape and a swipe do not.
 * Only some browsers count a pad's button, and others may allow sound anyway, so a press always tries.
 */
export function useSound(): void {
  useEffect(() => {
    const waiting = new AbortController();
    function stopWaiting(): void {
      waiting.abort();
      leavePad();
    }
    function onGesture(): void {
      if (!navigator.userActivation?.hasBeenActive) return;
      stopWaiting();
      openContext();
    }
    const leavePad = onPad({
      button() {
        stopWaiting();
        watchForRefusal(openContext());
      },
      stick: () => undefined,
    });
    for (const gesture of GESTURES)
      addEventListener(gesture, onGesture, { capture: true, signal: waiting.signal });
    return stopWaiting;
  }, []);
}
