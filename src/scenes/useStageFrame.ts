import { useFrame, useStore, type RootState, type RootStore } from '@react-three/fiber';
import { useEffectEvent, useLayoutEffect } from 'react';
import type { PerspectiveCamera } from 'three';
import { gateFrames, onFrame } from '@/play/loop';
import { isMotionReduced } from '@/play/stores/motion';
import { failScene, UNBUILT, useStage, type SceneName } from '@/play/stores/stage';
import { fishBuildEvents } from '@/render/actors/fish/FishBuildQueue';
import { finishShaders } from '@/render/core/finishShaders';
import type { Lockstep } from '@/render/core/Lockstep';
import type { Stage } from '@/render/core/Stage';
import { useLockstep } from './canvasContext';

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
function drive(
  scene: SceneName,
  isAtRest: IsAtRest,
  store: RootStore,
  lockstep: Lockstep,
  signal: AbortSignal,
): void {
  const context = store.getState().gl.getContext() as WebGL2RenderingContext;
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
  function takeTurn(seconds: number, now: number): void {
    elapsed = seconds;
    if (!outdated && isMotionReduced() && isAtRest()) return;
    guardScene(draw);
    lockstep.noteDrawn(context, now);
  }

  gateFrames((now) => lockstep.mayDraw(context, now) || outdated, signal);
  fishBuildEvents.addEventListener('outcome', outdate, { signal });
  signal.addEventListener('abort', store.subscribe(outdate));
  signal.addEventListener('abort', onFrame('view', takeTurn));
}

/** Prepares a stage, then draws it, with a call to `update` before each frame. The page is told how far along it is. */
export function useStageFrame(scene: SceneName, stage: Stage, update: StageUpdate, isAtRest: IsAtRest): void {
  const store = useStore();
  const lockstep = useLockstep();
  const rests = useEffectEvent(isAtRest);

  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    useStage.setState(UNBUILT);
    function glimpse(): void {
      drawFrame(store, 0);
      useStage.setState({ glimpsed: true });
    }
    stage
      .prepare({
        signal,
        report: (progress) => signal.aborted || useStage.setState({ progress }),
        glimpse: () => signal.aborted || guardScene(glimpse),
      })
      .then(() => finishShaders(store.getState().gl, signal))
      .then(
        () => signal.aborted || drive(scene, rests, store, lockstep, signal),
        (error: unknown) => {
          if (signal.aborted) return;
          console.error(error);
          failScene('The 3D scene could not be built.');
        },
      );
    return () => mounted.abort();
  }, [scene, stage, store, lockstep]);

  useFrame((state, seconds) => update(state.camera as PerspectiveCamera, seconds, state));
}
