import { useFrame, type RootState } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import type { PerspectiveCamera } from 'three';
import { failScene, useStage, type SceneName } from '@/play/stage';
import type { Stage } from '@/render/Stage';

export type StageUpdate = (camera: PerspectiveCamera, seconds: number, state: RootState) => void;

/** Prepares a stage, then calls `update` before each frame is drawn. The page is told how far along it is. */
export function useStageFrame(scene: SceneName, stage: Stage, update: StageUpdate): void {
  const prepared = useRef<Stage | null>(null);

  useEffect(() => {
    let mounted = true;
    stage.root.visible = false;
    useStage.setState({ drawn: null, progress: 0 });
    stage
      .prepare((progress) => mounted && useStage.setState({ progress }))
      .then(() => mounted && (prepared.current = stage))
      .catch((error: unknown) => {
        if (!mounted) return;
        console.error(error);
        failScene('The 3D scene could not be built.');
      });
    return () => {
      mounted = false;
      prepared.current = null;
    };
  }, [stage]);

  useFrame((state, seconds) => {
    if (prepared.current !== stage) return;
    stage.root.visible = true;
    update(state.camera as PerspectiveCamera, seconds, state);
    if (useStage.getState().drawn !== scene) useStage.setState({ drawn: scene, progress: 1 });
  });
}
