import { PerformanceMonitor, type PerformanceMonitorApi } from '@react-three/drei';
import type { ReactElement } from 'react';
import { lerp } from '@/maths/scalar';
import { useMotionReduced } from '@/play/motion';
import { useStage } from '@/play/stage';

const SMALLEST_SCALE = 0.7;
/** Frames a second. The gap between them is wide, so that the picture does not hunt between two sizes. */
const BOUNDS: [number, number] = [28, 56];

/** Trades resolution for frame rate. A scene that is being built, or drawn only when it changes, has no frame rate. */
export function AdaptiveResolution({ onScale }: { onScale: (scale: number) => void }): ReactElement | null {
  const drawn = useStage((stage) => stage.drawn);
  const motionReduced = useMotionReduced();
  const follow = ({ factor }: PerformanceMonitorApi): void => onScale(lerp(SMALLEST_SCALE, 1, factor));
  if (!drawn || (motionReduced && drawn !== 'lake')) return null;
  return (
    <PerformanceMonitor factor={1} step={0.5} bounds={() => BOUNDS} onIncline={follow} onDecline={follow} />
  );
}
