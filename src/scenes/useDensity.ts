import { useSyncExternalStore } from 'react';
import { onFrame } from '@/play/loop';
import { useStage } from '@/play/stores/stage';

// A move to another monitor need not resize the window, so there is no one event to wait for.
const eachFrame = (look: () => void): (() => void) => onFrame('devices', look);
const never = (): (() => void) => () => undefined;

/** The display's pixels to a CSS pixel, which a zoom or another monitor changes. It is watched while a scene is shown. */
export function useDensity(): number {
  const isShown = useStage(({ scene }) => scene !== null);
  return useSyncExternalStore(isShown ? eachFrame : never, () => devicePixelRatio);
}
