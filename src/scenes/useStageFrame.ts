import { useFrame, useStore, type RootState, type RootStore } from '@react-three/fiber';
import { useEffectEvent, useLayoutEffect } from 'react';
import type { PerspectiveCamera } from 'three';
import { FrameMeter } from '@/play/FrameMeter';
import { gateFrames, onFrame, type Tick } from '@/play/loop';
import { noteDrawing } from '@/play/stores/drawing';
import { isMotionReduced } from '@/play/stores/motion';
import { failScene, UNBUILT, useStage, type SceneName } from '@/play/stores/stage';
import { fishBuildEvents } from '@/render/actors/fish/FishBuildQueue';
import { finishShaders, startShaders } from '@/render/core/finishShaders';
import type { Stage } from '@/render/core/Stage';
import { useScope, type CanvasScope } from './canvasContext';

export type StageUpdate = (camera: PerspectiveCamera, seconds: number, state: RootState) => void;

/** Whether the last picture is the one that would be drawn again. */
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

/** Calls `outdate` whenever the picture on the canvas may no longer be right, whatever the scene says. */
function watchForChange(store: RootStore, outdate: () => void, signal: AbortSignal): void {
  // A resized canvas is blank, and a fish that has just been built is not in the picture yet.
  signal.addEventListener('abort', store.subscribe(outdate));
  fishBuildEvents.addEventListener('outcome', outdate, { signal });
  // A browser may drop the picture of a page that is out of sight.
  addEventListener('pageshow', outdate, { signal });
  document.addEventListener('visibilitychange', outdate, { signal });
}

/** Draws the Canvas from the game's one loop, until `signal` aborts. */
function drive(
  scene: SceneName,
  isAtRest: IsAtRest,
  store: RootStore,
  { quality, lockstep, governor }: CanvasScope,
  signal: AbortSignal,
): void {
  const { gl } = store.getState();
  const context = gl.getContext() as WebGL2RenderingContext;
  const meter = new FrameMeter();
  let outdated = true;
  let wasReduced = isMotionReduced();
  let wasMoving = false;
  let elapsed = 0;
  function draw(): void {
    outdated = false;
    drawFrame(store, elapsed);
    const { drawn, failure } = useStage.getState();
    if (drawn !== scene && !failure) useStage.setState({ drawn: scene, progress: 1 });
  }
  function takeTurn(seconds: number, now: number): void {
    const rests = wasReduced === isMotionReduced() && isAtRest();
    // Only the time between two drawn frames says what a frame costs.
    const fps = wasMoving ? meter.count(seconds) : null;
    if (fps !== null) governor?.judge(fps);
    wasMoving = !rests;
    wasReduced = isMotionReduced();
    elapsed = seconds;
    if (rests && !outdated) return;
    guardScene(draw);
    lockstep.noteDrawn(context, now);
    noteDrawing(quality.level, gl.domElement, fps);
  }
  function mayShow({ now, gapMs, isDue }: Tick): boolean {
    const isAllowed = governor?.mayDraw(gapMs) ?? true;
    return (lockstep.mayDraw(context, now) && isAllowed && isDue) || outdated;
  }

  gateFrames(mayShow, signal);
  watchForChange(store, () => void (outdated = true), signal);
  signal.addEventListener('abort', onFrame('view', takeTurn));
}

/** Prepares a stage, then draws it, with a call to `update` before each frame. The page is told how far along it is. */
export function useStageFrame(scene: SceneName, stage: Stage, update: StageUpdate, isAtRest: IsAtRest): void {
  const store = useStore();
  const scope = useScope();
  const rests = useEffectEvent(isAtRest);

  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    useStage.setState(UNBUILT);
    function glimpse(): void {
      drawFrame(store, 0);
      useStage.setState({ glimpsed: true });
    }
    async function link(): Promise<void> {
      if (signal.aborted) return;
      const { gl } = store.getState();
      startShaders(gl, stage.root, scope.quality.composer);
      await finishShaders(gl, signal);
    }
    stage
      .prepare({
        signal,
        report: (progress) => signal.aborted || useStage.setState({ progress }),
        glimpse: () => signal.aborted || guardScene(glimpse),
      })
      .then(link)
      .then(
        () => signal.aborted || drive(scene, rests, store, scope, signal),
        (error: unknown) => {
          if (signal.aborted) return;
          console.error(error);
          failScene('The 3D scene could not be built.');
        },
      );
    return () => mounted.abort();
  }, [scene, stage, store, scope]);

  useFrame((state, seconds) => update(state.camera as PerspectiveCamera, seconds, state));
}
