import { Bone, Euler, Matrix4, type Object3D, Quaternion, Skeleton, Vector3 } from 'three';
import { clamp } from '@/maths/scalar';
import type { Triple } from '../sculpt/shapes';
import { REST } from './joints';

const euler = new Euler();
const goalTurn = new Quaternion();
const basis = new Matrix4();
const [along, bulge, hinge, up, forward] = Array.from({ length: 5 }, () => new Vector3());

/** Bones that are all children of `frame`, so each is placed directly in that frame. */
export function flatSkeleton(rests: readonly Vector3[], frame: Object3D): Skeleton {
  const bones = rests.map((rest) => new Bone().translateX(rest.x).translateY(rest.y).translateZ(rest.z));
  frame.add(...bones);
  return new Skeleton(
    bones,
    rests.map((rest) => new Matrix4().makeTranslation(rest.clone().negate())),
  );
}

export const setTurn = (quaternion: Quaternion, pitch: number, yaw: number, roll: number): Quaternion =>
  quaternion.setFromEuler(euler.set(pitch, yaw, roll, 'YXZ'));

export const toOuter = (bone: Object3D, point: Vector3): Vector3 =>
  point.applyQuaternion(bone.quaternion).add(bone.position);

export function easeToward(moved: Object3D, goal: Object3D, share: number): void {
  moved.position.lerp(goal.position, share);
  moved.quaternion.slerp(goal.quaternion, share);
}

export function easeTurn(moved: Object3D, [pitch, yaw, roll]: Triple, share: number): void {
  moved.quaternion.slerp(setTurn(goalTurn, pitch, yaw, roll), share);
}

/** Puts one of her joints where its parent carries it. */
export function attach(bones: readonly Bone[], joint: number, parent: number): Bone {
  toOuter(bones[parent], bones[joint].position.subVectors(REST[joint], REST[parent]));
  return bones[joint];
}

/** Points a bone's y along `y`, with its x as near to `x` as that allows. */
export function orient(quaternion: Quaternion, x: Vector3, y: Vector3): Quaternion {
  up.copy(y).normalize();
  forward.crossVectors(x, up).normalize();
  return quaternion.setFromRotationMatrix(basis.makeBasis(hinge.crossVectors(up, forward), up, forward));
}

export interface Limb {
  upper: number;
  lower: number;
}

/** Where the elbow or knee goes: on the side of `pole`, for a limb from `root` to an `end` within its reach. */
export function bendLimb(
  out: Vector3,
  root: Vector3,
  end: Vector3,
  pole: Vector3,
  { upper, lower }: Limb,
): Vector3 {
  const span = clamp(along.subVectors(end, root).length(), 0.05, upper + lower);
  along.normalize();
  bulge.copy(pole).addScaledVector(along, -pole.dot(along)).normalize();
  const toJoint = (upper * upper - lower * lower + span * span) / (2 * span);
  return out
    .copy(root)
    .addScaledVector(along, toJoint)
    .addScaledVector(bulge, Math.sqrt(Math.max(upper * upper - toJoint * toJoint, 0)));
}

/** Turns two placed bones to run to `end`, about one hinge. `bend` is 1 for a knee, whose point is its front, and -1 for an elbow. */
export function alignLimb(upper: Bone, lower: Bone, end: Vector3, pole: Vector3, bend: number): void {
  bulge.subVectors(upper.position, end).cross(pole).multiplyScalar(bend);
  orient(upper.quaternion, bulge, along.subVectors(upper.position, lower.position));
  orient(lower.quaternion, bulge, along.subVectors(lower.position, end));
}
