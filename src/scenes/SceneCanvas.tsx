import { Canvas } from '@react-three/fiber';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Graphics } from '@/play/graphics';
import { useQualityChoice, useStage } from '@/play/stage';
import { visit } from '@/play/visit';
import { afterFastFrames, afterSlowFrames, paceAt, scaleOf } from '@/render/pace';
import { QUALITY, type Quality, type QualityLevel } from '@/render/quality';
import { quickenSrgb } from '@/render/quickSrgb';
import { CanvasContext, type CanvasScope } from './canvasContext';
import { Effects } from './Effects';
import { FaultWatch } from './FaultWatch';
import { PaceWatch } from './PaceWatch';

quickenSrgb();

interface Props {
  graphics: Graphics;
  /** Whether the scene could be rebuilt now without costing the player a fish. */
  isCalm: () => Promise<boolean>;
  children: ReactNode;
}

interface PacedProps {
  level: QualityLevel;
  mayChangeLevel: () => Promise<boolean>;
  children: ReactNode;
}

interface CanvasProps {
  quality: Quality;
  scale: number;
  children: ReactNode;
}

function suitedTo({ software, handheld }: Graphics): QualityLevel {
  if (software) return 'low';
  return handheld ? 'medium' : 'high';
}

function QualityCanvas({ quality, scale, children }: CanvasProps): ReactElement {
  const scope = useMemo<CanvasScope>(() => ({ quality, kept: new Map() }), [quality]);
  useEffect(
    () => () => {
      scope.kept.forEach((each) => each.dispose());
      scope.kept.clear();
      useStage.setState({ drawn: null, progress: 0 });
    },
    [scope],
  );

  return (
    <Canvas
      flat
      frameloop="never"
      dpr={Math.min(devicePixelRatio, quality.maxPixelRatio) * scale}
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
function PacedCanvas({ level, mayChangeLevel, children }: PacedProps): ReactElement {
  const [pace, setPace] = useState(paceAt(level));
  async function onSlow(fps: number): Promise<void> {
    const allowed = await mayChangeLevel();
    setPace((pace) => afterSlowFrames(pace, fps, allowed));
  }

  return (
    <QualityCanvas key={pace.level} quality={QUALITY[pace.level]} scale={scaleOf(pace)}>
      {!visit.quality && (
        <PaceWatch onSlow={(fps) => void onSlow(fps)} onFast={() => setPace(afterFastFrames)} />
      )}
      {children}
    </QualityCanvas>
  );
}

export default function SceneCanvas({ graphics, isCalm, children }: Props): ReactElement {
  const choice = useQualityChoice();
  const isAuto = choice === 'auto' || choice === 'chart';
  const level = isAuto ? suitedTo(graphics) : choice;
  return (
    <PacedCanvas key={level} level={level} mayChangeLevel={async () => isAuto && isCalm()}>
      {children}
    </PacedCanvas>
  );
}
