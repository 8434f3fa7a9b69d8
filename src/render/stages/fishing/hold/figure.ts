import { Quaternion, Vector3 } from 'three';
import { clamp } from '@/maths/scalar';
import type { KeyPose } from '@/render/actors/heroine/motion/keyPose';
import { setTurn } from '@/render/actors/heroine/rig/bones';
import { type Limbs, REST, TRUNK } from '@/render/actors/heroine/rig/joints';
import { HEAD_CENTRE } from '@/render/actors/heroine/rig/measures';
import { point, type Triple } from '@/render/actors/heroine/sculpt/shapes';

export type Trunk = Pick<KeyPose, 'hips' | 'pelvis' | 'chest'>;

/** The share of the way to the fish that her head turns, and the most that it may: her eyes do the rest, and her face stays in view. */
const HEAD = { share: 0.5, yaw: 0.36, bow: 0.34 };
/** From the middle of her head: the crown of her ponytail, and either cheek. */
const ROUND_HEAD = [point(0, 0.19, -0.1), point(0.11, 0, 0), point(-0.11, 0, 0), point(0, 0, -0.2)];
const ROUND_FACE = [point(0, 0.12, 0), point(0.13, 0, -0.04), point(-0.1, 0, 0), point(0, -0.14, 0.05)];
const PAULDRON = point(0.24, 1.36, -0.01);

/** From her shoulder to her palm, with the elbow a little bent. */
const REACH = 0.53;

/** Laid down behind her, out of the picture's way. */
export const ROD_BEHIND: KeyPose['rod'] = { grip: [0.3, 0.36, -0.38], turn: [0.2, 2.2, 0] };

export const STANDING_FEET: KeyPose['feet'] = [
  { ankle: [0.17, 0.08, 0.06], turn: [0, 0.3, 0], knee: [0.3, 0, 1] },
  { ankle: [-0.16, 0.08, -0.1], turn: [0, -0.3, 0], knee: [-0.3, 0, 1] },
];

/** On both knees, with her shins back along a floor that rises behind her by `rise`. */
export const kneelingFeet = ([x, y, z]: Triple, rise = 0): KeyPose['feet'] => [
  { ankle: [x + 0.15, y - 0.35 + rise, z - 0.34], turn: [1.7, 0, 0], knee: [0.3, -0.5, 1] },
  { ankle: [x - 0.15, y - 0.35 + rise, z - 0.34], turn: [1.7, 0, 0], knee: [-0.3, -0.5, 1] },
];

/** Where a point of her chest or head, given at rest, is carried by a pose. It stacks her spine as the rig does. */
export function onChest({ hips, pelvis, chest }: Trunk, rest: Vector3): Vector3 {
  const [lower, upper] = [pelvis, chest].map((turn) => setTurn(new Quaternion(), ...turn));
  const link = (from: number, to: Vector3, turn: Quaternion): Vector3 =>
    to.clone().sub(REST[from]).applyQuaternion(turn);
  return point(...hips)
    .add(link(TRUNK.pelvis, REST[TRUNK.waist], lower))
    .add(link(TRUNK.waist, REST[TRUNK.chest], lower.clone().slerp(upper, 0.5)))
    .add(link(TRUNK.chest, rest, upper));
}

/** Metres by which an arm falls short of a point. */
export const shortOf = (trunk: Trunk, { arm }: Limbs, palm: Vector3): number =>
  onChest(trunk, REST[arm]).distanceTo(palm) - REACH;

/** Her head and eyes, on a point. `towardEye` is radians by which her face favours the picture. */
export function lookingAt(
  trunk: Trunk,
  sight: Vector3,
  towardEye: number,
  tilt: number,
): Pick<KeyPose, 'head' | 'look'> {
  const { x, y, z } = sight.clone().sub(onChest(trunk, HEAD_CENTRE));
  const yaw = clamp(HEAD.share * Math.atan2(x, z), -HEAD.yaw, HEAD.yaw) + towardEye;
  const bow = clamp(HEAD.share * Math.atan2(-y, Math.hypot(x, z)), 0.08, HEAD.bow);
  return { head: [bow + 0.2 * Math.max(trunk.chest[0], 0), yaw, tilt], look: sight.toArray() };
}

/** Points round her face alone. */
export const faceOf = (trunk: Trunk): Vector3[] =>
  ROUND_FACE.map((offset) => onChest(trunk, HEAD_CENTRE).add(offset));

/** Points round her head and shoulders. */
export function bustOf(trunk: Trunk): Vector3[] {
  const head = onChest(trunk, HEAD_CENTRE);
  return [
    ...ROUND_HEAD.map((offset) => head.clone().add(offset)),
    ...[1, -1].map((side) => onChest(trunk, PAULDRON.clone().setX(side * PAULDRON.x))),
  ];
}
