import { type Bone, Quaternion, Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Climber } from '../motion/Climber';
import type { Foothold, KeyPose } from '../motion/keyPose';
import type { Pose } from '../motion/pose';
import type { Surroundings } from '../motion/Surroundings';
import { alignLimb, attach, bendLimb, easeToward, setTurn, easeTurn } from './bones';
import { BOTH_SIDES, LEFT, type Limbs, REST, RIGHT, SWORD, TRUNK } from './joints';
import { AXIS, FOOT_BALL, LEG } from './measures';
import { hangTabard, swingSkirt } from './skirt';

const LEG_REACH = LEG.upper + LEG.lower;
const HANGING_REACH = 0.99 * LEG_REACH;
const KNEE_EASE = 0.018;
/** Radians that her knees turn out, to keep them off a rock. */
const SPLAY = 0.45;
/** A foot on its way to a key pose lifts by this share of the way, and at most by these metres. */
const STEP_OVER = { share: 0.25, most: 0.08 };

const [offset, pole] = [new Vector3(), new Vector3()];
const turn = new Quaternion();

/** A maximum with its corner rounded off, so that a knee eases toward straight and does not snap there. */
const softMax = (a: number, b: number): number => (a + b + Math.hypot(a - b, KNEE_EASE)) / 2;

/** Her spine, legs and skirt. */
export class Body {
  constructor(private readonly bones: readonly Bone[]) {}

  solve(pose: Pose, around: Surroundings, { feet }: Climber, key: KeyPose | null, weight: number): void {
    const { bones } = this;
    const [pelvis, chest, head] = [bones[TRUNK.pelvis], bones[TRUNK.chest], bones[TRUNK.head]];
    pelvis.position.addVectors(REST[TRUNK.pelvis], pose.hips);
    setTurn(pelvis.quaternion, pose.pelvis.x, pose.pelvis.y, pose.pelvis.z);
    this.placeFoot(LEFT, pose.leftFoot, pose.leftToeOut, pose.leftHeel, around);
    this.placeFoot(RIGHT, pose.rightFoot, -pose.rightToeOut, pose.rightHeel, around);
    for (let leg = 0; leg < feet.length; leg++)
      easeToward(this.bones[BOTH_SIDES[leg].foot], feet[leg].ankle, feet[leg].share);
    pelvis.position.y -=
      softMax(softMax(this.shortfall(LEFT), this.shortfall(RIGHT)), 0) * (1 - pose.hanging);
    setTurn(chest.quaternion, pose.chest.x, pose.chest.y, pose.chest.z);
    setTurn(head.quaternion, pose.head.x, pose.head.y, pose.head.z);
    if (key) this.easeInto(key, weight);
    for (let leg = 0; leg < BOTH_SIDES.length; leg++)
      this.bendLeg(BOTH_SIDES[leg], pose.hanging, key?.feet[leg], weight);
    this.stackSpine();
    swingSkirt(bones);
    if (key?.tabard !== undefined) hangTabard(bones, key.tabard, key.pelvis[1], weight);
    setTurn(turn, lerp(pose.sword, key?.sword ?? 0, weight), 0, 0);
    attach(bones, SWORD, TRUNK.pelvis).quaternion.multiplyQuaternions(pelvis.quaternion, turn);
  }

  /** It is her hips and feet that blend, and not her bones, so that every limb stays whole on the way. */
  private easeInto(key: KeyPose, weight: number): void {
    const { bones } = this;
    bones[TRUNK.pelvis].position.lerp(offset.fromArray(key.hips), weight);
    easeTurn(bones[TRUNK.pelvis], key.pelvis, weight);
    easeTurn(bones[TRUNK.chest], key.chest, weight);
    easeTurn(bones[TRUNK.head], key.head, weight);
    for (let leg = 0; leg < BOTH_SIDES.length; leg++) {
      const foot = bones[BOTH_SIDES[leg].foot];
      offset.fromArray(key.feet[leg].ankle);
      const lift = Math.min(STEP_OVER.share * offset.distanceTo(foot.position), STEP_OVER.most);
      foot.position.lerp(offset, weight).y += lift * 4 * weight * (1 - weight);
      easeTurn(foot, key.feet[leg].turn, weight);
    }
  }

  private placeFoot({ foot }: Limbs, place: Vector3, yaw: number, heel: number, around: Surroundings): void {
    const { position, quaternion } = this.bones[foot];
    position.copy(place).addScaledVector(around.groundUp, LEG.ankle).y += around.groundAt(place.x, place.z);
    position.y += FOOT_BALL.z * Math.sin(Math.max(heel, 0));
    const toesDown = heel + 0.55 * smoothstep(0.04, 0.2, place.y);
    quaternion.setFromUnitVectors(AXIS.y, around.groundUp).multiply(setTurn(turn, toesDown, yaw, 0));
  }

  /** How far her hips must sink for this leg to reach its foot. */
  private shortfall({ thigh, foot }: Limbs): number {
    const { x, y, z } = offset.subVectors(
      attach(this.bones, thigh, TRUNK.pelvis).position,
      this.bones[foot].position,
    );
    return y - Math.sqrt(Math.max(LEG_REACH ** 2 - x * x - z * z, 0));
  }

  private bendLeg(
    { side, thigh, shin, foot }: Limbs,
    hanging: number,
    held: Foothold | undefined,
    weight: number,
  ): void {
    const hip = attach(this.bones, thigh, TRUNK.pelvis);
    const knee = this.bones[shin];
    const ankle = this.bones[foot];
    turn.slerpQuaternions(this.bones[TRUNK.pelvis].quaternion, ankle.quaternion, 0.6);
    const span = pole.subVectors(ankle.position, hip.position).length();
    // Hanging, it is the foot that gives way, as when the skiff drops from under it.
    pole.setLength(Math.min(span - hanging * softMax(span - HANGING_REACH, 0), LEG_REACH));
    ankle.position.addVectors(hip.position, pole);
    pole.cross(
      offset
        .copy(AXIS.x)
        .applyAxisAngle(AXIS.y, side * SPLAY * hanging)
        .applyQuaternion(turn),
    );
    if (held) pole.normalize().lerp(offset.fromArray(held.knee).normalize(), weight);
    bendLimb(knee.position, hip.position, ankle.position, pole, LEG);
    alignLimb(hip, knee, ankle.position, pole, 1);
  }

  private stackSpine(): void {
    const { bones } = this;
    const chestTurn = bones[TRUNK.chest].quaternion;
    const headTurn = bones[TRUNK.head].quaternion;
    attach(this.bones, TRUNK.waist, TRUNK.pelvis).quaternion.slerpQuaternions(
      bones[TRUNK.pelvis].quaternion,
      chestTurn,
      0.5,
    );
    attach(this.bones, TRUNK.chest, TRUNK.waist);
    attach(this.bones, TRUNK.neck, TRUNK.chest).quaternion.slerpQuaternions(chestTurn, headTurn, 0.45);
    attach(this.bones, TRUNK.head, TRUNK.neck);
  }
}
