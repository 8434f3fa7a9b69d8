import { type Bone, Object3D, Vector3 } from 'three';
import { smoothstep } from '@/maths/scalar';
import { HANDLE, knobAt } from '@/render/actors/rod/measures';
import type { Climber } from '../motion/Climber';
import type { Pose } from '../motion/pose';
import { tangentOf } from '../sculpt/shapes';
import { Arm, Hold } from './Arm';
import { easeToward, setTurn, toOuter } from './bones';
import { LEFT, REST, RIGHT, TRUNK } from './joints';
import { swordPath } from './measures';

const HILT = { point: swordPath(0.135).sub(REST[TRUNK.pelvis]), axis: tangentOf(swordPath, 0.135).negate() };
/** In the rod's frame. A knob spins freely, so the fist keeps its own angle on it. */
const KNOB_AXIS = new Vector3(-0.35, 0.45, 0.82).normalize();
/** Between holds her hand swings up to this far forward, round whatever lies between them. */
const DETOUR = 0.1;

/** Places the rod and closes both fists. If an arm cannot reach, the rod comes to it. */
export class Hands {
  /** The rod's frame: see rod/measures.ts. */
  readonly rod = new Object3D();
  private readonly left: Arm;
  private readonly right: Arm;
  private readonly hold = new Hold();
  private readonly blend = new Hold();
  private settled = 0;

  constructor(private readonly bones: readonly Bone[]) {
    this.left = new Arm(bones, LEFT);
    this.right = new Arm(bones, RIGHT);
  }

  solve(pose: Pose, crank: number, oar: Hold, gunwale: Hold, { hands, socket, stowed }: Climber): void {
    const { rod, left, right } = this;
    const [leftOnRock, rightOnRock] = hands;
    rod.position.copy(pose.grip);
    setTurn(rod.quaternion, -pose.rod.x, pose.rod.y, pose.rod.z);
    easeToward(rod, socket, stowed);
    for (let round = 0; round < 3; round++) {
      left.reach(this.leftHold(pose, crank, oar, gunwale));
      rod.position.addScaledVector(left.miss, smoothstep(0.3, 1, pose.onButt + pose.onCrank));
      right.reach(this.onRod(0, -1).easeToward(rightOnRock.hold, rightOnRock.share));
      rod.position.addScaledVector(right.miss, 1 - stowed);
    }
    left.reach(this.leftHold(pose, crank, oar, gunwale).easeToward(leftOnRock.hold, leftOnRock.share));
  }

  private onRod(along: number, side: number): Hold {
    const { hold, rod } = this;
    toOuter(rod, hold.point.set(0, 0, along));
    hold.axis.set(0, 0, 1).applyQuaternion(rod.quaternion);
    hold.wristSide.set(0.45 * side, 0.4, 0).applyQuaternion(rod.quaternion);
    return hold;
  }

  private leftHold(pose: Pose, crank: number, oar: Hold, gunwale: Hold): Hold {
    const { hold, blend, rod } = this;
    const pelvis = this.bones[TRUNK.pelvis];
    this.settled = 0;
    blend.point.setScalar(0);
    blend.axis.setScalar(0);
    blend.wristSide.setScalar(0);

    this.mixIn(oar, pose.onOar);
    this.mixIn(gunwale, pose.onGunwale);
    this.mixIn(this.onRod(HANDLE.leftHand, 1), pose.onButt);

    toOuter(rod, knobAt(hold.point, crank));
    hold.axis.copy(KNOB_AXIS).applyQuaternion(rod.quaternion);
    hold.wristSide.set(0.8, 0, 0).applyQuaternion(rod.quaternion);
    this.mixIn(hold, pose.onCrank);

    toOuter(pelvis, hold.point.copy(HILT.point));
    hold.axis.copy(HILT.axis).applyQuaternion(pelvis.quaternion);
    hold.wristSide.set(0.3, 0.6, 0);
    this.mixIn(hold, pose.onHilt);

    hold.point.copy(pose.freeHand);
    hold.axis.set(-0.3, 0.5, 0.8).normalize();
    hold.wristSide.set(0, 0.5, -0.3);
    this.mixIn(hold, 1 - pose.onOar - pose.onGunwale - pose.onButt - pose.onCrank - pose.onHilt);

    blend.point.z += DETOUR * (1 - this.settled);
    blend.axis.normalize();
    return blend;
  }

  private mixIn({ point, axis, wristSide }: Hold, share: number): void {
    this.blend.point.addScaledVector(point, share);
    this.blend.axis.addScaledVector(axis, share);
    this.blend.wristSide.addScaledVector(wristSide, share);
    this.settled += share * share;
  }
}
