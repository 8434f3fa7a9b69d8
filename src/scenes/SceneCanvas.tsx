import { useEffect, useReducer, useState, type ReactElement, type ReactNode } from 'react';
import type { Graphics } from '@/play/stores/graphics';
import { UNBUILT, useQualityChoice, useStage } from '@/play/stores/stage';
import { visit } from '@/play/visit';
import { Governor } from '@/render/core/Governor';
import { Lockstep } from '@/render/core/Lockstep';
import { LAST_RESORT, scaleOf, type Pace } from '@/render/core/pace';
import { isBelow, pixelRatioFor, QUALITY, samplesFor } from '@/render/core/quality';
import { CanvasContext, type CanvasScope } from './canvasContext';
import { mostTrusted, recoverFromLoss } from './contextLoss';
import { Effects } from './Effects';
import { FaultWatch } from './FaultWatch';
import { FiberCanvas } from './FiberCanvas';
import { planFor, remember, type Choice, type Plan } from './plan';
import { useDensity } from './useDensity';
import { whenSafe, type IsSafe } from './whenSafe';

interface Props {
  graphics: Graphics;
  isSafeToRebuild: IsSafe;
  children: ReactNode;
}

interface LevelProps extends Props {
  choice: Choice;
  rebuild: () => void;
}

function scopeFor({ start, terms }: Plan, graphics: Graphics, onPace: (pace: Pace) => void): CanvasScope {
  const quality = QUALITY[start.level];
  return {
    quality: { ...quality, halfFloat: quality.halfFloat && graphics.halfFloat },
    lockstep: new Lockstep(),
    governor: visit.quality ? null : new Governor(start, terms, onPace),
    kept: new Map(),
  };
}

/** A lower level is needed soon. A higher one can wait until the player leaves for a scene that must be built anyway. */
function changeLevel({ level, wanted }: Pace, isSafe: IsSafe, rebuild: () => void): () => void {
  if (isBelow(wanted, level)) return whenSafe(isSafe, rebuild);
  return useStage.subscribe(({ drawn, failure }, before) => before.drawn && !drawn && !failure && rebuild());
}

/** Everything kept is built for one level of quality, so this lasts for one level. */
function LevelCanvas({ graphics, choice, isSafeToRebuild, rebuild, children }: LevelProps): ReactElement {
  const [plan] = useState(() => planFor(graphics, choice, mostTrusted(choice)));
  const [pace, setPace] = useState(plan.start);
  const [scope] = useState(() => scopeFor(plan, graphics, setPace));
  const { quality } = scope;
  const density = useDensity();

  useEffect(() => {
    scope.lockstep.turn(pace.step === LAST_RESORT);
    if (choice === 'auto') remember(graphics, pace);
    if (pace.wanted !== pace.level) return changeLevel(pace, isSafeToRebuild, rebuild);
  }, [scope, pace, choice, graphics, isSafeToRebuild, rebuild]);
  useEffect(
    () => () => {
      scope.kept.forEach((each) => each.dispose());
      scope.kept.clear();
      useStage.setState(UNBUILT);
    },
    [scope],
  );

  return (
    <FiberCanvas pixelRatioAt={(size) => pixelRatioFor(quality, size, density) * scaleOf(pace)}>
      <CanvasContext value={scope}>
        <FaultWatch onLost={() => recoverFromLoss(choice, pace.level, isSafeToRebuild)} />
        {children}
        <Effects samples={samplesFor(quality, density)} />
      </CanvasContext>
    </FiberCanvas>
  );
}

export default function SceneCanvas(props: Props): ReactElement | null {
  const choice = useQualityChoice();
  const [builds, rebuild] = useReducer((count: number) => count + 1, 0);
  if (choice === 'chart') return null;
  return <LevelCanvas key={`${choice} ${builds}`} {...props} choice={choice} rebuild={rebuild} />;
}
