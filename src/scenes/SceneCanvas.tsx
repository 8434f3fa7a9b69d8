import { Canvas } from '@react-three/fiber';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Graphics } from '@/play/stores/graphics';
import { UNBUILT, useQualityChoice, useStage } from '@/play/stores/stage';
import { visit } from '@/play/visit';
import { Lockstep } from '@/render/core/Lockstep';
import {
  afterFastFrames,
  afterSlowFrames,
  isLastResort,
  paceAt,
  scaleOf,
  softwarePaceAt,
  type Pace,
} from '@/render/core/pace';
import { QUALITY, type QualityLevel } from '@/render/core/quality';
import { CanvasContext, type CanvasScope } from './canvasContext';
import { Effects } from './Effects';
import { FaultWatch } from './FaultWatch';
import { PaceWatch } from './PaceWatch';

interface Props {
  graphics: Graphics;
  /** Whether the scene could be rebuilt now without costing the player a fish. */
  isSafeToInterrupt: () => Promise<boolean>;
  children: ReactNode;
}

interface PacedProps {
  start: Pace;
  mayChangeLevel: () => Promise<boolean>;
  children: ReactNode;
}

interface CanvasProps {
  pace: Pace;
  children: ReactNode;
}

function suitedTo({ software, handheld }: Graphics): QualityLevel {
  if (software) return 'low';
  return handheld ? 'medium' : 'high';
}

function QualityCanvas({ pace, children }: CanvasProps): ReactElement {
  const quality = QUALITY[pace.level];
  const scope = useMemo<CanvasScope>(
    () => ({ quality, lockstep: new Lockstep(), kept: new Map() }),
    [quality],
  );
  useEffect(() => void (scope.lockstep.isOn = isLastResort(pace)), [scope, pace]);
  useEffect(
    () => () => {
      scope.kept.forEach((each) => each.dispose());
      scope.kept.clear();
      useStage.setState(UNBUILT);
    },
    [scope],
  );

  return (
    <Canvas
      flat
      frameloop="never"
      dpr={Math.min(devicePixelRatio, quality.maxPixelRatio) * scaleOf(pace)}
      gl={{ antialias: false, alpha: false }}
      resize={{ scroll: false }}
    >
      <CanvasContext value={scope}>
        <FaultWatch />
        {children}
        {quality.composer && <Effects />}
      </CanvasContext>
    </Canvas>
  );
}

/** Everything kept is built for one level of quality, so another level, chosen or forced, gets a new Canvas. */
function PacedCanvas({ start, mayChangeLevel, children }: PacedProps): ReactElement {
  const [pace, setPace] = useState(start);
  async function onSlow(fps: number): Promise<void> {
    const allowed = await mayChangeLevel();
    setPace((pace) => afterSlowFrames(pace, fps, allowed));
  }

  return (
    <QualityCanvas key={pace.level} pace={pace}>
      {!visit.quality && (
        <PaceWatch onSlow={(fps) => void onSlow(fps)} onFast={() => setPace(afterFastFrames)} />
      )}
      {children}
    </QualityCanvas>
  );
}

export default function SceneCanvas({ graphics, isSafeToInterrupt, children }: Props): ReactElement {
  const choice = useQualityChoice();
  const isAuto = choice === 'auto' || choice === 'chart';
  const level = isAuto ? suitedTo(graphics) : choice;
  const start = isAuto && graphics.software ? softwarePaceAt(level) : paceAt(level);
  return (
    <PacedCanvas key={level} start={start} mayChangeLevel={async () => isAuto && isSafeToInterrupt()}>
      {children}
    </PacedCanvas>
  );
}
