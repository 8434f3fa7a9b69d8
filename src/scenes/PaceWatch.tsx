import { PerformanceMonitor } from '@react-three/drei';
import type { ReactElement } from 'react';
import { useMotionReduced } from '@/play/stores/motion';
import { useHolds } from '@/play/stores/pause';
import { useStage } from '@/play/stores/stage';

/** Frames a second. The lower lets through a display held to 30. */
const BOUNDS: [number, number] = [28, 56];

interface Props {
  onSlow: (fps: number) => void;
  onFast: () => void;
}

/** Gives a verdict on the frame rate every few seconds. A scene that is being built, or drawn only when it changes, has none. */
export function PaceWatch({ onSlow, onFast }: Props): ReactElement | null {
  const drawn = useStage((stage) => stage.drawn);
  const motionReduced = useMotionReduced();
  const paused = useHolds((holds) => holds > 0);
  if (!drawn || (motionReduced && (drawn !== 'lake' || paused))) return null;
  return (
    <PerformanceMonitor
      ms={500}
      iterations={6}
      bounds={() => BOUNDS}
      onIncline={onFast}
      onDecline={({ fps }) => onSlow(fps)}
    />
  );
}
