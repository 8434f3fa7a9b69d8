import { useFrame, useStore, type RootState, type RootStore } from '@react-three/fiber';
import { useEffectEvent, useLayoutEffect } from 'react';
import type { PerspectiveCamera } from 'three';
import { onFrame } from '@/play/loop';
import { isMotionReduced } from '@/play/motion';
import { failScene, useStage, type SceneName } from '@/play/stage';
import { workshops } from '@/render/fish/Workshop';
import type { Stage } from '@/render/Stage';

export type StageUpdate = (camera: PerspectiveCamera, seconds: number, state: RootState) => void;

/** Asked with reduced motion: whether the last picture is the one that would be drawn again. */
type IsAtRest = () => boolean;

/** Runs a scene's code from outside React, where no error boundary would see it throw. */
export function guardScene(work: () => void): void {
  if (useStage.getState().failure) return;
  try {
    work();
  } catch (error) {
    console.error(error);
    failScene('The 3D scene stopped.');
  }
}

function drawFrame(store: RootStore, seconds: number): void {
  const { clock, advance } = store.getState();
  advance(clock.elapsedTime + seconds);
}

/** Draws the Canvas from the game's one loop, until `signal` aborts. */
function drive(scene: SceneName, isAtRest: IsAtRest, store: RootStore, signal: AbortSignal): void {
  // A resized canvas is blank, and a fish that has just been built is not in the picture yet.
  let outdated = true;
  const outdate = (): void => void (outdated = true);
  let elapsed = 0;
  function draw(): void {
    outdated = false;
    drawFrame(store, elapsed);
    const { drawn, failure } = useStage.getState();
    if (drawn !== scene && !failure) useStage.setState({ drawn: scene, progress: 1 });
  }

  workshops.addEventListener('outcome', outdate, { signal });
  signal.addEventListener('abort', store.subscribe(outdate));
  signal.addEventListener(
    'abort',
    onFrame('view', (seconds) => {
      elapsed = seconds;
      if (outdated || !isMotionReduced() || !isAtRest()) guardScene(draw);
    }),
  );
}

/** Prepares a stage, then draws it, with a call to `update` before each frame. The page is told how far along it is. */
export function useStageFrame(scene: SceneName, stage: Stage, update: StageUpdate, isAtRest: IsAtRest): void {
  const store = useStore();
  const rests = useEffectEvent(isAtRest);

  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    useStage.setState({ drawn: null, glimpsed: false, progress: 0 });
    function glimpse(): void {
      drawFrame(store, 0);
      useStage.setState({ glimpsed: true });
    }
    stage
      .prepare({
        report: (progress) => signal.aborted || useStage.setState({ progress }),
        glimpse: () => signal.aborted || guardScene(glimpse),
      })
      .then(
        () => signal.aborted || drive(scene, rests, store, signal),
        (error: unknown) => {
          if (signal.aborted) return;
          console.error(error);
          failScene('The 3D scene could not be built.');
        },
      );
    return () => mounted.abort();
  }, [scene, stage, store]);

  useFrame((state, seconds) => update(state.camera as PerspectiveCamera, seconds, state));
}
