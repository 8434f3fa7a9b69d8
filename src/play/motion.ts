import { useSyncExternalStore } from 'react';
import { useSettings } from '@/save/settings';

const system = matchMedia('(prefers-reduced-motion: reduce)');
// Reading `matches` every frame would make Chromium swallow the change event.
let systemAsks = system.matches;
system.addEventListener('change', ({ matches }) => (systemAsks = matches));

/** The setting wins; left alone, it follows the system. Cheap enough to ask every frame. */
export function isMotionReduced(): boolean {
  const { motion } = useSettings.getState();
  return motion === 'system' ? systemAsks : motion === 'reduced';
}

function subscribe(onChange: () => void): () => void {
  system.addEventListener('change', onChange);
  const unsubscribe = useSettings.subscribe(onChange);
  return () => {
    system.removeEventListener('change', onChange);
    unsubscribe();
  };
}

export const useMotionReduced = (): boolean => useSyncExternalStore(subscribe, isMotionReduced);
