import { type Bone, Quaternion, Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import type { Climber } from '../motion/Climber';
import type { Pose } from '../motion/pose';
import type { Surroundings } from '../motion/Surroundings';
import { alignLimb, bendLimb, easeToward, setTurn, toOuter } from './bones';
import { BOTH_SIDES, LEFT, type Limbs, REST, RIGHT, SKIRT, TRUNK } from './joints';
import { AXIS, LEG } from './measures';

const LEG_REACH = LEG.upper + LEG.lower;
const HANGING_REACH = 0.99 * LEG_REACH;
const KNEE_EASE = 0.018;
/** Radians that her knees turn out, to keep them off a rock. */
const SPLAY = 0.45;
/** Radians that a thigh swings before it meets the skirt. */
const SKIRT_ROOM = 0.1;

const [offset, pole, outward] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Quaternion();

/** A maximum with its corner rounded off, so that a knee eases toward straight and does not snap there. */
const softMax = (a: number, b: number): number => (a + b + Math.hypot(a - b, KNEE_EASE)) / 2;

/** Her spine, legs and skirt. */
export class Body {
  constructor(private readonly bones: readonly Bone[]) {}

  solve(pose: Pose, around: Surroundings, { feet }: Climber): void {
    const pelvis = this.bones[TRUNK.pelvis];
    pelvis.position.addVectors(REST[TRUNK.pelvis], pose.hips);
    setTurn(pelvis.quaternion, pose.pelvis.x, pose.pelvis.y, pose.pelvis.z);
    this.placeFoot(LEFT, pose.leftFoot, pose.leftToeOut, around);
    this.placeFoot(RIGHT, pose.rightFoot, -pose.rightToeOut, around);
    for (let leg = 0; leg < feet.length; leg++)
      easeToward(this.bones[BOTH_SIDES[leg].foot], feet[leg].ankle, feet[leg].share);
    pelvis.position.y -=
      softMax(softMax(this.shortfall(LEFT), this.shortfall(RIGHT)), 0) * (1 - pose.hanging);
    for (const limbs of BOTH_SIDES) this.bendLeg(limbs, pose.hanging);
    this.stackSpine(pose);
    this.swingSkirt();
  }

  private attach(joint: number, parent: number): Bone {
    const bone = this.bones[joint];
    toOuter(this.bones[parent], bone.position.subVectors(REST[joint], REST[parent]));
    return bone;
  }

  private placeFoot({ foot }: Limbs, place: Vector3, yaw: number, around: Surroundings): void {
    const { position, quaternion } = this.bones[foot];
    position.copy(place).addScaledVector(around.groundUp, LEG.ankle).y += around.groundAt(place.x, place.z);
    const toesDown = 0.55 * smoothstep(0.04, 0.2, place.y);
    quaternion.setFromUnitVectors(AXIS.y, around.groundUp).multiply(setTurn(turn, toesDown, yaw, 0));
  }

  /** How far her hips must sink for this leg to reach its foot. */
  private shortfall({ thigh, foot }: Limbs): number {
    const { x, y, z } = offset.subVectors(
      this.attach(thigh, TRUNK.pelvis).position,
      this.bones[foot].position,
    );
    return y - Math.sqrt(Math.max(LEG_REACH ** 2 - x * x - z * z, 0));
  }

  private bendLeg({ side, thigh, shin, foot }: Limbs, hanging: number): void {
    const hip = this.attach(thigh, TRUNK.pelvis);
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
    bendLimb(knee.position, hip.position, ankle.position, pole, LEG);
    alignLimb(hip, knee, ankle.position, pole, 1);
  }

  private stackSpine({ chest, head }: Pose): void {
    const { bones } = this;
    const chestTurn = setTurn(bones[TRUNK.chest].quaternion, chest.x, chest.y, chest.z);
    const headTurn = setTurn(bones[TRUNK.head].quaternion, head.x, head.y, head.z);
    this.attach(TRUNK.waist, TRUNK.pelvis).quaternion.slerpQuaternions(
      bones[TRUNK.pelvis].quaternion,
      chestTurn,
      0.5,
    );
    this.attach(TRUNK.chest, TRUNK.waist);
    this.attach(TRUNK.neck, TRUNK.chest).quaternion.slerpQuaternions(chestTurn, headTurn, 0.45);
    this.attach(TRUNK.head, TRUNK.neck);
  }

  /** Each panel swings out as far as a thigh pushes it. */
  private swingSkirt(): void {
    const pelvis = this.bones[TRUNK.pelvis];
    for (let panel = 0; panel < SKIRT.length; panel++) {
      const angle = (panel / SKIRT.length) * TAU;
      outward.set(Math.sin(angle), 0, Math.cos(angle));
      let swing = 0;
      for (const { side, thigh, shin } of BOTH_SIDES) {
        offset
          .subVectors(this.bones[shin].position, this.bones[thigh].position)
          .applyQuaternion(turn.copy(pelvis.quaternion).invert());
        const push = Math.atan2(Math.max(offset.dot(outward), 0), Math.max(-offset.y, 0.1)) - SKIRT_ROOM;
        swing = Math.max(swing, push * lerp(0.2, 0.92, smoothstep(-0.8, 0, outward.x * side)));
      }
      turn.setFromAxisAngle(outward.cross(AXIS.y), swing);
      this.attach(SKIRT[panel], TRUNK.pelvis).quaternion.multiplyQuaternions(pelvis.quaternion, turn);
    }
  }
}
