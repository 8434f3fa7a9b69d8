import { type Bone, Quaternion, Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Palm } from '../motion/keyPose';
import { alignLimb, bendLimb, orient, toOuter } from './bones';
import { palmCentre } from './digits';
import { type Limbs, REST, TRUNK } from './joints';
import { ARM, AXIS, FIST } from './measures';

/** Something for a fist to close on. */
export class Hold {
  readonly point = new Vector3();
  /** Along it, toward the thumb. */
  readonly axis = new Vector3();
  /** The side of it that the wrist favours. */
  readonly wristSide = new Vector3();

  easeToward({ point, axis, wristSide }: Hold, share: number): this {
    this.point.lerp(point, share);
    this.axis.lerp(axis, share).normalize();
    this.wristSide.lerp(wristSide, share);
    return this;
  }
}

const REACH = 0.985 * (ARM.upper + ARM.lower);
/** How much of the arm's swing the pauldron follows. */
const PAULDRON_FOLLOWS = 0.5;
/** How strongly an elbow falls when the hand lies straight across her. */
const HANGS = 0.9;
const UNSLANT = new Quaternion().setFromUnitVectors(FIST.axis, AXIS.z);

const [across, toElbow, pole, offset, laid] = Array.from({ length: 5 }, () => new Vector3());
const turn = new Quaternion();

export class Arm {
  /** What the last `reach` fell short by, from the hold to the fist. */
  readonly miss = new Vector3();
  private readonly fistCentre: Vector3;
  private readonly palmCentre: Vector3;

  constructor(
    private readonly bones: readonly Bone[],
    private readonly joints: Limbs,
  ) {
    this.fistCentre = FIST.centre(joints.side);
    this.palmCentre = palmCentre(joints.side);
  }

  reach(hold: Hold): void {
    const { bones, joints } = this;
    const arm = bones[joints.arm];
    const forearm = bones[joints.forearm];
    const hand = bones[joints.hand];
    this.placeShoulder(hold.point);
    hand.position.copy(hold.point);
    // The fist turns to face the elbow, which moves the wrist, which moves the elbow.
    for (let round = 0; round < 3; round++) {
      this.placeElbow();
      toElbow.subVectors(forearm.position, hold.point).normalize().add(hold.wristSide);
      across.crossVectors(toElbow, hold.axis);
      orient(hand.quaternion, across, toElbow.crossVectors(hold.axis, across)).multiply(UNSLANT);
      hand.position.subVectors(hold.point, offset.copy(this.fistCentre).applyQuaternion(hand.quaternion));
    }
    offset.subVectors(hand.position, arm.position).clampLength(0, REACH).add(arm.position);
    this.miss.subVectors(offset, hand.position);
    hand.position.copy(offset);
    this.placeElbow();
    alignLimb(arm, forearm, hand.position, pole, -1);
    this.placeSleeve();
  }

  /** Takes the hand a share of the way from what it has reached for, to lie open on or under something. */
  lay({ at, facing, pointing, elbow }: Palm, share: number): void {
    const { bones, joints } = this;
    const arm = bones[joints.arm];
    const forearm = bones[joints.forearm];
    const hand = bones[joints.hand];
    this.placeElbow();
    pole.normalize().lerp(offset.fromArray(elbow).normalize(), share);
    across.fromArray(facing).multiplyScalar(-joints.side);
    orient(turn, across, toElbow.fromArray(pointing).negate());
    laid.fromArray(at).sub(offset.copy(this.palmCentre).applyQuaternion(turn));
    hand.position.lerp(laid, share);
    hand.quaternion.slerp(turn, share);
    laid.copy(arm.position);
    this.placeShoulder(hand.position);
    arm.position.lerp(laid, 1 - share);
    hand.position.sub(arm.position).clampLength(0, REACH).add(arm.position);
    bendLimb(forearm.position, arm.position, hand.position, pole, ARM);
    alignLimb(arm, forearm, hand.position, pole, -1);
    this.placeSleeve();
  }

  /** The shoulder rises and comes forward with the hand, as a collarbone lets it. */
  private placeShoulder(target: Vector3): void {
    const chest = this.bones[TRUNK.chest];
    const shoulder = this.bones[this.joints.arm].position.subVectors(
      REST[this.joints.arm],
      REST[TRUNK.chest],
    );
    offset.subVectors(target, chest.position).applyQuaternion(turn.copy(chest.quaternion).invert());
    shoulder.y += 0.025 * smoothstep(0, 0.5, offset.y);
    shoulder.z += 0.03 * smoothstep(0.15, 0.55, offset.z);
    toOuter(chest, shoulder);
  }

  /** The elbow points back from a low hand and down from a forward one, and stands out as the hand crosses her. */
  private placeElbow(): void {
    const { bones, joints } = this;
    const shoulder = bones[joints.arm].position;
    const wrist = bones[joints.hand].position;
    across.copy(AXIS.x).applyQuaternion(bones[TRUNK.chest].quaternion);
    offset.subVectors(wrist, shoulder);
    const crossing = smoothstep(0.05, -0.2, offset.dot(across) * joints.side);
    pole
      .crossVectors(across, offset.normalize())
      .addScaledVector(across, lerp(0.3, 0.8, crossing) * joints.side);
    // A hand straight out to either side says nothing of the elbow, which then hangs.
    const sideways = offset.dot(across) ** 4;
    pole.addScaledVector(
      offset.copy(AXIS.y).applyQuaternion(bones[TRUNK.chest].quaternion),
      -HANGS * sideways,
    );
    bendLimb(bones[joints.forearm].position, shoulder, wrist, pole, ARM);
  }

  private placeSleeve(): void {
    const { bones, joints } = this;
    const cuff = bones[joints.cuff];
    const pauldron = bones[joints.pauldron];
    const hand = bones[joints.hand];
    cuff.position.copy(bones[joints.forearm].position);
    toElbow.subVectors(cuff.position, hand.position).normalize();
    cuff.quaternion
      .setFromUnitVectors(offset.copy(AXIS.y).applyQuaternion(hand.quaternion), toElbow)
      .multiply(hand.quaternion);
    pauldron.position.copy(bones[joints.arm].position);
    pauldron.quaternion.slerpQuaternions(
      bones[TRUNK.chest].quaternion,
      bones[joints.arm].quaternion,
      PAULDRON_FOLLOWS,
    );
  }
}
