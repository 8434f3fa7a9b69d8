import { create } from 'zustand';
import { useSettings, type Settings } from '@/save/settings';

// Reading `matches` every frame would make Chromium swallow the change event.
const useSystemAsks = create<boolean>(() => false);

export function watchMotionPreference(): void {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  useSystemAsks.setState(system.matches);
  system.addEventListener('change', ({ matches }) => useSystemAsks.setState(matches));
}

const isReduced = (motion: Settings['motion'], systemAsks: boolean): boolean =>
  motion === 'system' ? systemAsks : motion === 'reduced';

/** The setting wins; left alone, it follows the system. Cheap enough to ask every frame. */
export const isMotionReduced = (): boolean =>
  isReduced(useSettings.getState().motion, useSystemAsks.getState());

export const useMotionReduced = (): boolean =>
  isReduced(
    useSettings(({ motion }) => motion),
    useSystemAsks(),
  );
