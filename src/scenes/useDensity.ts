import { useCallback, useSyncExternalStore } from 'react';

/** The display's pixels to a CSS pixel, which a zoom or a move to another monitor changes. */
export function useDensity(): number {
  const watched = devicePixelRatio;
  const subscribe = useCallback(
    (onChange: () => void) => {
      const query = matchMedia(`(resolution: ${watched}dppx)`);
      query.addEventListener('change', onChange);
      return () => query.removeEventListener('change', onChange);
    },
    [watched],
  );
  return useSyncExternalStore(subscribe, () => devicePixelRatio);
}
