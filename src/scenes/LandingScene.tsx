import { useThree } from '@react-three/fiber';
import { useEffect, type ReactElement } from 'react';
import type { PerspectiveCamera } from 'three';
import { isMotionReduced } from '@/play/stores/motion';
import { Heroine } from '@/render/actors/heroine/Heroine';
import { Lake } from '@/render/environment/lake/Lake';
import { LandingStage } from '@/render/stages/landing/LandingStage';
import { useKept } from './canvasContext';
import { useStageFrame } from './useStageFrame';

export default function LandingScene(): ReactElement {
  const gl = useThree((state) => state.gl);
  const camera = useThree((state) => state.camera as PerspectiveCamera);
  const lake = useKept('lake', (quality) => new Lake(gl, quality));
  const heroine = useKept('heroine', (quality) => new Heroine(quality));
  const stage = useKept('landing', (quality) => new LandingStage(gl, lake, heroine, quality));

  useStageFrame(
    'landing',
    stage,
    (_, seconds, { size }) => stage.update(camera, size, seconds, isMotionReduced()),
    () => stage.isAtRest(),
  );
  // The other scenes share this camera, and look straight through it.
  useEffect(() => () => camera.clearViewOffset(), [camera]);

  return (
    <>
      <primitive object={stage.root} />
      <primitive object={lake.depths} attach="background" />
    </>
  );
}
