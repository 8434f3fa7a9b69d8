import { Vector3 } from 'three';
import { interpolate } from '@/maths/curves';
import { damp } from '@/maths/scalar';
import { SKIFF } from '@/waters/measures';
import type { HeroineCue } from '../cue';
import { Hold } from '../rig/Arm';
import { REST, TRUNK } from '../rig/joints';
import type { Pose } from './pose';
import type { Surroundings } from './Surroundings';

/** Progress, then metres out from the keel and up from the waterline: of her pelvis, her leading foot and her trailing foot. */
const pathAt = interpolate([
  [0, 1.05, 0.38, 1.05, -0.6, 1.05, -0.6],
  [0.14, 1.06, 0.3, 1.02, -0.52, 1.08, -0.6],
  [0.3, 1, 0.62, 0.86, 0.1, 1.14, -0.34],
  [0.42, 0.86, 0.8, 0.6, 0.42, 1.14, -0.06],
  [0.55, 0.6, 0.78, 0.24, 0.08, 1.02, 0.3],
  [0.68, 0.33, 0.78, 0.16, SKIFF.floor, 0.64, 0.45],
  [0.82, 0.13, 0.84, 0.1, SKIFF.floor, 0.22, 0.16],
  [1, 0, 1.02, 0, SKIFF.floor, 0, SKIFF.floor],
]);
const COLUMN = { pelvis: 1, leading: 3, trailing: 5 };
const FEET_APART = 0.12;
/** Metres: her hand lies in from the gunwale's edge, above it, and to her left. */
const HAND = { inset: 0.03, above: 0.02, toLeft: 0.26 };
/** Nearer the keel than this, she stays on the side that she came from. */
const AMIDSHIPS = 0.02;
const FARTHEST = 1.6;
const FOLLOW_RATE = 40;
const [place, starboard] = [new Vector3(), new Vector3()];

/** Her way over the gunwale. It is laid out in the skiff's frame, so she clears the hull whatever path the cue takes. */
export class Vault {
  readonly gunwale = new Hold();
  /** 1 to starboard, and -1 to port. */
  private side = 1;
  private progress = 0;

  constructor() {
    this.gunwale.axis.set(-0.8, 0, 0.6);
    this.gunwale.wristSide.set(0, 0.6, 0);
  }

  apply(pose: Pose, cue: HeroineCue, around: Surroundings, seconds: number): void {
    if (cue.action === 'mantling') {
      const toKeel = place.setFromMatrixPosition(around.skiff);
      const abeam = -toKeel.dot(starboard.setFromMatrixColumn(around.skiff, 0));
      if (Math.abs(abeam) > AMIDSHIPS) this.side = Math.sign(abeam);
      this.progress = damp(this.progress, cue.progress, FOLLOW_RATE, seconds);
    }
    pose.hips.lerp(this.onPath(COLUMN.pelvis, 0, around).sub(REST[TRUNK.pelvis]), pose.vaulting);
    pose.rightFoot.lerp(this.onPath(COLUMN.leading, -FEET_APART, around), pose.vaulting);
    pose.leftFoot.lerp(this.onPath(COLUMN.trailing, FEET_APART, around), pose.vaulting);
    pose.grip.addScaledVector(pose.hips, pose.vaulting);
    this.inSkiff(SKIFF.beam / 2 - HAND.inset, SKIFF.gunwale + HAND.above, around).x += HAND.toLeft;
    this.gunwale.point.copy(place);
  }

  private onPath(column: number, toLeft: number, around: Surroundings): Vector3 {
    this.inSkiff(pathAt(this.progress, column), pathAt(this.progress, column + 1), around).x += toLeft;
    place.y -= around.groundAt(place.x, place.z);
    return place;
  }

  /** Held within a stride of her, for the moment after a mantle when she may be anywhere. */
  private inSkiff(out: number, up: number, around: Surroundings): Vector3 {
    return place
      .set(this.side * out, up, 0)
      .applyMatrix4(around.skiff)
      .clampLength(0, FARTHEST);
  }
}
