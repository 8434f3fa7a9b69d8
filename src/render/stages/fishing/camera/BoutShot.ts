import { CameraPose } from './CameraPose';
import { CUT, fadeOver, type OverlayShot, type ShotContext, type ShotRequest } from './Shot';

const FADE = fadeOver(1.6);

/** Has the picture while the Leviathan is on the line. `BoutCamera`, which is fetched with it, works out where to stand. */
export class BoutShot implements OverlayShot {
  private readonly current = new CameraPose();

  request({ leviathan }: ShotContext): ShotRequest {
    return { isWanted: leviathan?.bout !== undefined, fade: !leviathan || leviathan.isCut ? CUT : FADE };
  }

  pose({ leviathan }: ShotContext): CameraPose {
    return leviathan?.bout ? this.current.copy(leviathan.bout) : this.current;
  }
}
