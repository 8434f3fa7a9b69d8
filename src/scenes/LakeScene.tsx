import { useStore, useThree } from '@react-three/fiber';
import { useEffect, type ReactElement } from 'react';
import { useLakePicture } from '@/play/stores/lakePicture';
import { isMotionReduced } from '@/play/stores/motion';
import { isHeld } from '@/play/stores/pause';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { FishingStage } from '@/render/stages/fishing/FishingStage';
import type { FrameOptions } from '@/render/core/FrameOptions';
import { photograph } from '@/render/core/photograph';
import { waterAt } from '@/render/stages/fishing/waterAt';
import { Heroine } from '@/render/actors/heroine/Heroine';
import { Lake } from '@/render/environment/lake/Lake';
import { useProgress } from '@/save/progress';
import { equippedRod } from '@/save/schema';
import { useSettings } from '@/save/settings';
import type { Pose } from '@/waters/types';
import { useKept } from './canvasContext';
import { useComposer } from './useComposer';
import { guardScene, useStageFrame } from './useStageFrame';

const DREAD_SHOWN = { full: 1, reduced: 0.35 };

const options: FrameOptions = { rod: 'reedcutter', height: 1, pixelRatio: 1, still: false, dread: 1 };

/** A paused lake is drawn for this long, in which whatever is being built in slices can arrive. */
const SETTLING_SECONDS = 1;

/** Where the angler stood in the last picture, and for how long that has been the same picture. */
const shown = { x: 0, z: 0, heading: 0, pausedSeconds: 0 };

/** The lake is still only while the game waits, when the player can change rods or settings, and a script can move the angler. */
function isAtRest({ x, z, heading }: Pose): boolean {
  return (
    isHeld() &&
    shown.pausedSeconds >= SETTLING_SECONDS &&
    x === shown.x &&
    z === shown.z &&
    heading === shown.heading &&
    options.rod === equippedRod(useProgress.getState().progress) &&
    options.dread === DREAD_SHOWN[useSettings.getState().dread]
  );
}

function Water({ stage }: { stage: FishingStage }): null {
  const { session } = useGame();
  const composer = useComposer();
  useEffect(() => {
    const wake = (): void => void (shown.pausedSeconds = 0);
    wake();
    // A dialog can act on the world while the clock has stopped.
    return session.onEvent(wake);
  }, [session]);
  useEffect(() => () => composer?.reset(), [composer]);
  useStageFrame(
    'lake',
    stage,
    (camera, seconds, { size, viewport }) => {
      options.rod = equippedRod(useProgress.getState().progress);
      options.height = size.height;
      options.pixelRatio = viewport.dpr;
      options.still = isMotionReduced();
      options.dread = DREAD_SHOWN[useSettings.getState().dread];
      stage.update(camera, isHeld() ? 0 : seconds, options);
      composer?.liftVignette(stage.submerged);
      composer?.blur?.focusOn(stage.focus, camera);
      ({ x: shown.x, z: shown.z, heading: shown.heading } = session.world.angler);
      shown.pausedSeconds = isHeld() ? shown.pausedSeconds + (options.still ? Infinity : seconds) : 0;
    },
    () => isAtRest(session.world.angler),
  );
  return null;
}

export default function LakeScene(): ReactElement {
  const { session, controls } = useGame();
  const store = useStore();
  const gl = useThree((state) => state.gl);
  const tier = useHud((hud) => hud.tier);
  const lake = useKept('lake', (quality) => new Lake(gl, quality));
  const heroine = useKept('heroine', (quality) => new Heroine(quality));
  const stage = useKept('fishing', (quality) => new FishingStage(session.view, lake, heroine, quality));

  useEffect(() => session.onEvent((event) => guardScene(() => stage.react(event))), [session, stage]);
  useEffect(
    () => controls.pickWaterBy((x, y) => waterAt(store.getState().camera, store.getState().size, x, y)),
    [controls, store],
  );
  useEffect(() => {
    useLakePicture.setState({
      photograph() {
        // A touch to the store has a still picture drawn again.
        store.setState({});
        return photograph(gl.domElement, { ...store.getState().size, left: 0, top: 0 });
      },
    });
    return () => useLakePicture.setState({ photograph: null });
  }, [gl, store]);

  return (
    <>
      <primitive object={stage.root} />
      <primitive object={lake.depths} attach="background" />
      <Water key={tier} stage={stage} />
    </>
  );
}
