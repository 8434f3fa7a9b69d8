import { Quaternion, Vector3 } from 'three';
import { approach, ease } from '@/maths/scalar';
import { CameraPose } from './CameraPose';
import { fadeOver, type OverlayShot, type ShotContext, type ShotRequest } from './Shot';

/** Seconds. It arrives before the player can dismiss the catch. */
const SWING = { in: 1.15, out: 0.9, letGo: 0.3 };
/** Radians. */
const RISE = 0.2;

const axis = new Vector3();
const lift = new Quaternion();

/** Comes round to the angler's face as she takes a catch in her hands. The hold works out where to stand. */
export class HoldShot implements OverlayShot {
  private readonly current = new CameraPose();
  private readonly pivot = new Vector3();
  /** The picture as the fight ended. The shots beneath move off at once, and would bend the swing if it followed them. */
  private readonly start = new CameraPose();
  private fromStart = 0;
  private turn = 0;

  request({ hold, seconds }: ShotContext, beneath: CameraPose, isShown: boolean): ShotRequest {
    const isWanted = hold?.isWanted ?? false;
    if (!isShown) {
      this.start.copy(beneath);
      this.fromStart = 1;
      this.turn = 0;
    } else if (!isWanted) this.fromStart = approach(this.fromStart, 0, seconds / SWING.letGo);
    const fade = fadeOver(isWanted ? SWING.in : SWING.out);
    return {
      isWanted,
      fade: (weight, goal, elapsed) => {
        if (weight === 1) this.fromStart = this.turn = 0;
        return fade(weight, goal, elapsed);
      },
    };
  }

  pose({ hold }: ShotContext): CameraPose {
    if (hold?.isWanted) {
      this.current.copy(hold.pose);
      this.pivot.copy(hold.pivot);
    }
    return this.current;
  }

  blend(picture: CameraPose, pose: CameraPose, share: number): void {
    picture.lerp(this.start, ease(this.fromStart));
    this.turn = picture.swingRound(this.pivot, pose, share, this.turn);
    // It rises on the way round, over a moored skiff or a dock.
    const across = axis.set(1, 0, 0).applyQuaternion(picture.rotation);
    lift.setFromAxisAngle(across, -RISE * Math.sin(Math.PI * share) * Math.min(Math.abs(this.turn), 1));
    picture.position.sub(this.pivot).applyQuaternion(lift).add(this.pivot);
    picture.rotation.premultiply(lift);
  }
}
