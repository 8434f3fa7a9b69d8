import { Canvas } from '@react-three/fiber';
import { lazy, Suspense, useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Graphics } from '@/play/graphics';
import { failMissingCode, useQualityChoice, useStage } from '@/play/stage';
import { visit } from '@/play/visit';
import { QUALITY, type Quality } from '@/render/quality';
import { AdaptiveResolution } from './AdaptiveResolution';
import { CanvasContext, type CanvasScope } from './canvasContext';
import { FaultWatch } from './FaultWatch';

const LandingScene = lazy(() => import('./LandingScene').catch(failMissingCode));
const LakeScene = lazy(() => import('./LakeScene').catch(failMissingCode));
const TankScene = lazy(() => import('./TankScene').catch(failMissingCode));
const Effects = lazy(() => import('./Effects').catch(failMissingCode));

function suitedTo({ software, handheld }: Graphics): Quality {
  if (software) return QUALITY.low;
  return handheld ? QUALITY.medium : QUALITY.high;
}

function QualityCanvas({ quality }: { quality: Quality }): ReactElement {
  const name = useStage((stage) => stage.scene);
  const [scale, setScale] = useState(1);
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
        {!visit.quality && <AdaptiveResolution onScale={setScale} />}
        <Suspense>
          {name === 'landing' && <LandingScene />}
          {name === 'lake' && <LakeScene />}
          {name === 'tank' && <TankScene />}
          {quality.composer && <Effects />}
        </Suspense>
      </CanvasContext>
    </Canvas>
  );
}

/** Everything kept is built for one level of quality, so another level gets a new Canvas. */
export default function SceneCanvas({ graphics }: { graphics: Graphics }): ReactElement {
  const choice = useQualityChoice();
  const quality = choice === 'auto' || choice === 'chart' ? suitedTo(graphics) : QUALITY[choice];
  return <QualityCanvas key={quality.level} quality={quality} />;
}
