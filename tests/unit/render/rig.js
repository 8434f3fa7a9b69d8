import { PerspectiveCamera, Vector3 } from 'three';
import { STEP } from '@/game/clock';
import { LakeView } from '@/play/view/LakeView';
import { headingToWatch } from '@/play/view/viewpoint';
import { Boat } from '@/render/stages/fishing/Boat';
import { CameraDirector, lakeShots } from '@/render/stages/fishing/camera/CameraDirector';
import { HeroineCues } from '@/render/stages/fishing/HeroineCues';

const boat = new Boat();

/** The lake's camera on a game, moved as the stage moves it. Call `frame` after each step, or every few. */
export function rigCamera({ world, kit }, { aspect, still = false }) {
  const view = new LakeView({
    world,
    kit,
    blend: 1,
    get time() {
      return world.time;
    },
    get viewHeading() {
      return still ? 0 : headingToWatch(world);
    },
  });
  const camera = new PerspectiveCamera(50, aspect);
  const [director, cues, rodTip] = [new CameraDirector(lakeShots()), new HeroineCues(), new Vector3()];
  function frame(seconds = STEP) {
    boat.float(view, still);
    rodTip.copy(cues.cue.position).y += 2;
    cues.update(view, boat, rodTip, seconds, still);
    director.update(camera, { view, aspect, seconds, still, angler: cues.cue.position, hook: cues.hook });
  }
  return { view, camera, director, cues, frame };
}
