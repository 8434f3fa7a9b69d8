import { Vector3, type Object3D } from 'three';
import { smoothstep } from '@/maths/scalar';
import { SKIFF } from '@/waters/measures';
import { Hold } from './Arm';
import { flatSkeleton, orient } from './bones';
import { AXIS } from './measures';
import type { Surroundings } from '../motion/Surroundings';

/** In the skiff's frame. Stowed, it lies along the port side. */
const THOLE = new Vector3(0, SKIFF.gunwale + 0.08, SKIFF.stern);
const STOWED = {
  grip: new Vector3(-0.38, SKIFF.gunwale - 0.06, -1.05),
  rest: new Vector3(-0.34, SKIFF.gunwale + 0.02, SKIFF.stern),
};
/** In her frame: the middle of the stroke, and how far either way it goes. */
const STROKE = { middle: new Vector3(0.43, 1.1, 0.1), sweep: 0.1, feather: 0.6 };

const CLEARANCE = 0.08;

const [stowed, pivot, along] = [new Vector3(), new Vector3(), new Vector3()];

/** The sculling oar, as one bone at its grip whose -y runs down the loom. */
export class Oar {
  readonly skeleton;
  readonly hold = new Hold();
  private readonly outboard = new Vector3();
  private inUse = 0;

  constructor(frame: Object3D) {
    this.skeleton = flatSkeleton([new Vector3()], frame);
  }

  /** Keeps a point on her side of the loom while she sculls. */
  fendOff(point: Vector3): void {
    const past = pivot.subVectors(point, this.skeleton.bones[0].position).dot(this.outboard) + CLEARANCE;
    if (past > 0) point.addScaledVector(this.outboard, -past * this.inUse);
  }

  /** `shipped` runs from 0, stowed, to 1, on its pin and in her hand. */
  place({ skiff }: Surroundings, shipped: number, stroke: number): void {
    const { position, quaternion } = this.skeleton.bones[0];
    const { hold } = this;
    const lifted = smoothstep(0, 0.95, shipped);
    hold.point
      .copy(STROKE.middle)
      .addScaledVector(AXIS.x, STROKE.sweep * Math.sin(stroke))
      .addScaledVector(AXIS.y, 0.02 * Math.cos(2 * stroke));
    position.lerpVectors(stowed.copy(STOWED.grip).applyMatrix4(skiff), hold.point, lifted);
    pivot.lerpVectors(STOWED.rest, THOLE, lifted).applyMatrix4(skiff);
    along.subVectors(position, pivot).normalize();
    this.outboard.crossVectors(AXIS.y, along).normalize();
    this.inUse = smoothstep(0.1, 0.6, shipped);
    orient(
      quaternion,
      stowed.copy(this.outboard).applyAxisAngle(along, STROKE.feather * Math.cos(stroke) * lifted),
      along,
    );
    // Once she has let go the skiff may lie anywhere, and her hand does not follow it round.
    hold.axis
      .copy(AXIS.z)
      .lerp(along, smoothstep(0.5, 0.95, shipped))
      .normalize();
    hold.wristSide.set(0.2, 0.6, 0);
  }
}
