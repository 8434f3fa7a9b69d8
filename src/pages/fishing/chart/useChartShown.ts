import { useEffect, useState } from 'react';
import type { SceneStatus } from '@/play/stage';

/** A scene that builds sooner than this is worth the wait. */
const PATIENCE_MS = 1500;

/** The chart stands in for a 3D lake that has failed, or that is slow to build. */
export function useChartShown(scene: SceneStatus): boolean {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (scene !== 'loading') return;
    const timer = setTimeout(setOverdue, PATIENCE_MS, true);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [scene]);
  return scene === 'fallback' || (scene === 'loading' && overdue);
}
