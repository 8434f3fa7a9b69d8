import { createElement, useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useShallow } from 'zustand/shallow';
import { failScene, useQualityChoice, useStage, type SceneName } from '@/play/stores/stage';
import { Boundary } from '@/ui/Boundary';
import { isSafeToRebuild, isSafeToRestart } from './reloadSafety';
import { fetchScene, SCENE_AT, useSceneCode } from './sceneCode';
import { reloadWhenSafe } from './update';
import styles from './SceneHost.module.css';

function Attempt({ wanted }: { wanted: SceneName | undefined }): ReactElement | null {
  const scene = useStage((stage) => stage.scene);
  const graphics = useStage((stage) => stage.graphics);
  const { canvas: Canvas, ...scenes } = useSceneCode();
  useEffect(() => {
    if (wanted) fetchScene(wanted);
  }, [wanted]);

  if (!graphics || !Canvas) return null;
  return (
    <Boundary onError={() => failScene('The 3D scene could not be built.')}>
      <Canvas graphics={graphics} isSafeToRebuild={isSafeToRebuild}>
        {scene && scenes[scene] && createElement(scenes[scene])}
      </Canvas>
    </Boundary>
  );
}

/** The one Canvas, behind every page. It starts with the first page that has a scene, and then stays. */
export function SceneHost(): ReactElement {
  // `progress` is left out, since each step of a build would render the Canvas again.
  const { scene, drawn, glimpsed, failure, reload, attempt } = useStage(
    useShallow((stage) => ({ ...stage, progress: null })),
  );
  const { pathname } = useLocation();
  const wanted = scene ?? SCENE_AT[pathname];
  const choice = useQualityChoice();
  const [started, setStarted] = useState(false);
  if (wanted && !started) setStarted(true);
  useEffect(() => {
    if (reload === 'asked')
      void reloadWhenSafe(isSafeToRestart).then((done) => done || useStage.setState({ reload: 'needed' }));
  }, [reload]);

  return (
    <div
      className={styles.host}
      data-showing={scene}
      data-glimpsed={glimpsed}
      data-shown={scene !== null && drawn === scene}
      aria-hidden="true"
    >
      {started && choice !== 'chart' && !failure && <Attempt key={attempt} wanted={wanted} />}
    </div>
  );
}
