import { type Bone, Object3D, Quaternion, Vector3 } from 'three';
import { smoothstep } from '@/maths/scalar';
import { HANDLE, knobAt } from '@/render/actors/rod/measures';
import type { Animator } from '../motion/Animator';
import { type KeyPose, ROD_ASIDE } from '../motion/keyPose';
import type { Pose } from '../motion/pose';
import { tangentOf } from '../sculpt/shapes';
import { Arm, Hold } from './Arm';
import { easeToward, setTurn, toOuter } from './bones';
import { Fingers } from './Fingers';
import { HAND_SHAPES } from './handShapes';
import { LEFT, REST, RIGHT, SWORD } from './joints';
import { AXIS, swordPath } from './measures';

const HILT = { point: swordPath(0.135).sub(REST[SWORD]), axis: tangentOf(swordPath, 0.135).negate() };
/** In the rod's frame. A knob spins freely, so the fist keeps its own angle on it. */
const KNOB_AXIS = new Vector3(-0.35, 0.45, 0.82).normalize();
/** Between holds her hand swings up to this far forward, round whatever lies between them. */
const DETOUR = 0.1;

const slant = new Quaternion();
const keyed = new Object3D();

const freeShare = (pose: Pose): number =>
  1 - pose.onOar - pose.onGunwale - pose.onButt - pose.onCrank - pose.onHilt;

/** Places the rod and both hands. If an arm cannot reach, the rod comes to it. */
export class Hands {
  /** The rod's frame: see rod/measures.ts. */
  readonly rod = new Object3D();
  private readonly left: Arm;
  private readonly right: Arm;
  private readonly fingers: readonly [Fingers, Fingers];
  private readonly hold = new Hold();
  private readonly blend = new Hold();
  private settled = 0;

  constructor(private readonly bones: readonly Bone[]) {
    this.left = new Arm(bones, LEFT);
    this.right = new Arm(bones, RIGHT);
    this.fingers = [new Fingers(bones, LEFT), new Fingers(bones, RIGHT)];
  }

  solve({ pose, crank, vault, climber }: Animator, oar: Hold, key: KeyPose | null, weight: number): void {
    const { rod, left, right } = this;
    const [leftOnRock, rightOnRock] = climber.hands;
    const place = key?.rod ?? (key?.hands[1] && ROD_ASIDE);
    rod.position.copy(pose.grip);
    setTurn(rod.quaternion, -pose.rod.x, pose.rod.y, pose.rod.z).premultiply(
      slant.setFromAxisAngle(AXIS.z, pose.slant),
    );
    easeToward(rod, climber.socket, climber.stowed);
    if (place) {
      keyed.position.fromArray(place.grip);
      setTurn(keyed.quaternion, -place.turn[0], place.turn[1], place.turn[2]);
      easeToward(rod, keyed, weight);
    }
    const leftHolds = smoothstep(0.3, 1, pose.onButt + pose.onCrank) * (key?.hands[0] ? 1 - weight : 1);
    const rightHolds = (1 - climber.stowed) * (key?.hands[1] ? 1 - weight : 1);
    for (let round = 0; round < 3; round++) {
      left.reach(this.leftHold(pose, crank, oar, vault.gunwale));
      rod.position.addScaledVector(left.miss, leftHolds);
      right.reach(this.onRod(0, -1).easeToward(rightOnRock.hold, rightOnRock.share));
      rod.position.addScaledVector(right.miss, rightHolds);
    }
    left.reach(this.leftHold(pose, crank, oar, vault.gunwale).easeToward(leftOnRock.hold, leftOnRock.share));
    if (key?.hands[0]) left.lay(key.hands[0], weight);
    if (key?.hands[1]) right.lay(key.hands[1], weight);
  }

  /** Each hand takes the shape of what it holds, and her left opens on its way from one hold to the next. */
  shape({ pose, climber }: Animator, key: KeyPose | null, weight: number, seconds: number): void {
    const [left, right] = this.fingers;
    const free = freeShare(pose);
    right.want(HAND_SHAPES.fist, 1);
    left.want(HAND_SHAPES.fist, 1);
    left.want(HAND_SHAPES.pinch, pose.onCrank);
    left.want(HAND_SHAPES.rail, pose.onGunwale + 0.6 * pose.onHilt);
    left.want(HAND_SHAPES.loose, Math.max(free, smoothstep(1, 0.6, this.settled)));
    left.want(HAND_SHAPES.flat, free * pose.spread);
    left.want(HAND_SHAPES.sign, free * pose.sign);
    this.fingers.forEach((fingers, side) => {
      const palm = key?.hands[side];
      const { share, flat } = climber.hands[side];
      fingers.want(HAND_SHAPES.crimp, share);
      fingers.want(HAND_SHAPES.flat, share * flat);
      if (palm) fingers.want(palm.shape, smoothstep(0, 0.6, weight));
      fingers.update(seconds);
    });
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
    const sword = this.bones[SWORD];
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

    toOuter(sword, hold.point.copy(HILT.point));
    hold.axis.copy(HILT.axis).applyQuaternion(sword.quaternion);
    hold.wristSide.set(0.3, 0.6, 0);
    this.mixIn(hold, pose.onHilt);

    hold.point.copy(pose.freeHand);
    hold.axis.copy(pose.freeThumb).normalize();
    hold.wristSide.set(0, 0.5, -0.3);
    this.mixIn(hold, freeShare(pose));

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
