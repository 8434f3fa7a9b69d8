import { Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Triple } from '../sculpt/shapes';

/**
 * Everything that a pose sets, as it is when the angler stands at ease. Points are in her own frame (rig/measures.ts).
 * Turns are pitch (bowing), yaw (to her left) and roll (to her right), in radians, and are not added to one another.
 */
const AT_EASE = {
  /** From where her pelvis rests. She sinks further if her legs could not otherwise reach. */
  hips: [-0.04, 0, 0],
  pelvis: [0.03, 0.14, -0.085],
  chest: [-0.06, -0.06, 0.05],
  head: [0.04, -0.02, -0.02],
  /** The y of a foot is its height off the ground. */
  leftFoot: [0.11, 0, 0.15],
  rightFoot: [-0.06, 0, -0.02],
  /** Her right fist, on the rod. */
  grip: [-0.29, 1.05, 0.24],
  /** Elevation, bearing to her left, and roll. */
  rod: [0.9, -0.22, 0],
  /** Her left fist, when it holds nothing. */
  freeHand: [0.3, 0.98, 0.15],
  /** The way of that hand's thumb. */
  freeThumb: [-0.3, 0.5, 0.8],
} satisfies Record<string, Triple>;

const AMOUNTS_AT_EASE = {
  leftToeOut: 0.4,
  rightToeOut: 0.2,
  /** Radians that each heel is raised. */
  leftHeel: 0,
  rightHeel: 0,
  /** The shares of her left hand that go to each hold. What remains goes to `freeHand`. */
  onHilt: 0,
  onButt: 0,
  onCrank: 0,
  onOar: 0,
  onGunwale: 0,
  /** How far her head, and her shoulders and rod, turn toward what she watches. */
  watching: 0.8,
  aiming: 0,
  /** Added to what the line's tension does to her face, and to the rod. */
  strain: 0,
  arc: 0,
  smile: 0,
  lids: 0,
  shock: 0,
  /** Radians that the plane of the rod's swing tips to her right. */
  slant: 0,
  /** Multiplies how fast she follows the clip. */
  haste: 1,
  /** How brightly the rod's tip leaves its trail. */
  cut: 0,
  /** How far the depth of the water may keep her from crouching. */
  lunging: 0,
  /** How much of her weight goes back against the line's tension. */
  leaning: 0,
  winding: 0,
  /** How far her hips and feet follow the path over the gunwale. */
  vaulting: 0,
  /** How far she hangs from a rock: her knees turn out, and her hips no longer sink to her feet. */
  hanging: 0,
  /** Radians that her hilt dips, out of the way of her arms. */
  sword: 0,
  /** The shares of her free hand that open flat, and that point two fingers. The rest hangs loose. */
  spread: 0,
  sign: 0,
  wind: 0.6,
};

type VectorName = keyof typeof AT_EASE;
type Amount = keyof typeof AMOUNTS_AT_EASE;
export type Pose = Record<VectorName, Vector3> & Record<Amount, number>;
export type PoseSpec = Partial<Record<VectorName, Triple> & Record<Amount, number>>;

const VECTOR_NAMES = Object.keys(AT_EASE) as VectorName[];
const AMOUNTS = Object.keys(AMOUNTS_AT_EASE) as Amount[];

export function createPose(spec: PoseSpec = {}): Pose {
  const vectors = VECTOR_NAMES.map((name) => [name, new Vector3(...(spec[name] ?? AT_EASE[name]))]);
  return { ...AMOUNTS_AT_EASE, ...spec, ...Object.fromEntries(vectors) };
}

export function mixPoses(out: Pose, from: Pose, to: Pose, share: number): void {
  for (const name of VECTOR_NAMES) out[name].lerpVectors(from[name], to[name], share);
  for (const name of AMOUNTS) out[name] = lerp(from[name], to[name], share);
}

export const copyPose = (out: Pose, from: Pose): void => mixPoses(out, from, from, 0);

export type Keys = readonly { at: number; pose: Pose }[];

export const keysOf = (...keys: [at: number, spec: PoseSpec][]): Keys =>
  keys.map(([at, spec]) => ({ at, pose: createPose(spec) }));

export function samplePoses(out: Pose, keys: Keys, now: number): void {
  const last = Math.max(
    keys.findLastIndex(({ at }) => at <= now),
    0,
  );
  const [from, to] = [keys[last], keys[last + 1]];
  if (to) mixPoses(out, from.pose, to.pose, smoothstep(from.at, to.at, now));
  else copyPose(out, from.pose);
}
