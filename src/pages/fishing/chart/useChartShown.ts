import { useEffect, useState } from 'react';
import { type SceneStatus, useStage } from '@/play/stores/stage';

/** Drawing the chart slows the building of the scene, so a scene that makes progress this often is left to it. */
const PATIENCE_MS = 2500;

/** The chart stands in for a 3D lake that has failed, or whose loading has stalled. */
export function useChartShown(scene: SceneStatus): boolean {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (scene !== 'loading') return;
    const wait = (): number => window.setTimeout(setOverdue, PATIENCE_MS, true);
    let timer = wait();
    const stopWatching = useStage.subscribe((stage, before) => {
      if (stage.progress === before.progress) return;
      clearTimeout(timer);
      timer = wait();
    });
    return () => {
      stopWatching();
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [scene]);
  return scene === 'fallback' || (scene === 'loading' && overdue);
}
