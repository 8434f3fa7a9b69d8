import { Suspense, useEffect, useState, type ReactElement } from 'react';
import { probeGraphics, type Graphics } from '@/play/graphics';
import { failScene, useQualityChoice, useStage } from '@/play/stage';
import { Boundary } from '@/ui/Boundary';
import { isCalm } from './calm';
import { fetchEarly, SceneCanvas, SCENES } from './sceneCode';
import { reloadWhenCalm } from './update';
import styles from './SceneHost.module.css';

/** Asks for WebGL before fetching three, which a browser without it has no use for. */
function Attempt(): ReactElement | null {
  const [graphics] = useState<Graphics | null>(probeGraphics);
  const scene = useStage((stage) => stage.scene);
  useEffect(() => {
    if (!graphics) failScene('This browser has no WebGL.');
    else if (scene) fetchEarly(scene);
  }, [graphics, scene]);

  return (
    graphics && (
      <Boundary onError={() => failScene('The 3D scene could not be built.')}>
        <Suspense>
          <SceneCanvas graphics={graphics} isCalm={isCalm}>
            {scene && SCENES[scene]}
          </SceneCanvas>
        </Suspense>
      </Boundary>
    )
  );
}

/** The one Canvas, behind every page. It starts with the first page that asks for a scene, and then stays. */
export function SceneHost(): ReactElement {
  const { scene, drawn, failure, reload, attempt } = useStage();
  const choice = useQualityChoice();
  const [started, setStarted] = useState(false);
  if (scene && !started) setStarted(true);
  useEffect(() => {
    if (reload === 'asked')
      void reloadWhenCalm().then((done) => done || useStage.setState({ reload: 'needed' }));
  }, [reload]);

  return (
    <div
      className={styles.host}
      data-showing={scene}
      data-shown={scene !== null && drawn === scene}
      aria-hidden="true"
    >
      {started && choice !== 'chart' && !failure && <Attempt key={attempt} />}
    </div>
  );
}
