import { type Bone, Quaternion, Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { attach, setTurn } from './bones';
import { BOTH_SIDES, SKIRT, TRUNK } from './joints';
import { AXIS } from './measures';

/** Radians that a thigh swings before it meets the skirt. */
const ROOM = 0.1;

const [alongThigh, outward] = [new Vector3(), new Vector3()];
const turn = new Quaternion();

/** Each panel swings out as far as a thigh pushes it. */
export function swingSkirt(bones: readonly Bone[]): void {
  const pelvis = bones[TRUNK.pelvis];
  for (let panel = 0; panel < SKIRT.length; panel++) {
    const angle = (panel / SKIRT.length) * TAU;
    outward.set(Math.sin(angle), 0, Math.cos(angle));
    let swing = 0;
    for (const { side, thigh, shin } of BOTH_SIDES) {
      alongThigh
        .subVectors(bones[shin].position, bones[thigh].position)
        .applyQuaternion(turn.copy(pelvis.quaternion).invert());
      const push = Math.atan2(Math.max(alongThigh.dot(outward), 0), Math.max(-alongThigh.y, 0.1)) - ROOM;
      swing = Math.max(swing, push * lerp(0.2, 0.92, smoothstep(-0.8, 0, outward.x * side)));
    }
    turn.setFromAxisAngle(outward.cross(AXIS.y), swing);
    attach(bones, SKIRT[panel], TRUNK.pelvis).quaternion.multiplyQuaternions(pelvis.quaternion, turn);
  }
}

/** Lets the front panel fall between her knees, `forward` radians from upright. */
export function hangTabard(bones: readonly Bone[], forward: number, yaw: number, share: number): void {
  bones[SKIRT[0]].quaternion.slerp(setTurn(turn, -forward, yaw, 0), share);
}
