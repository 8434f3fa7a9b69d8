import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import { BOTH_SIDES, type Limbs, REST } from '../rig/joints';
import { AXIS, FIST, type Side } from '../rig/measures';
import { GOLD, jewel, plate, roundEnd } from '../sculpt/ornaments';
import { PALETTE, tone } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft, type Look } from '../sculpt/surfaces';
import { bell, centred, loft, type Path, peak, point, sweep, through } from '../sculpt/shapes';

const PALM = { cuff: 0.015, knuckles: -0.082, slant: 5.5 };
const BACK_PLATE = { halfAngle: 0.85, top: -0.008, length: 0.046, point: 0.012, lift: 0.003 };
/** Each row is height from the wrist, half width, front and back. */
const palm = loft(
  [
    [-0.082, 0.006, 0.031, -0.029],
    [-0.068, 0.011, 0.036, -0.033],
    [-0.03, 0.014, 0.032, -0.029],
    [0, 0.015, 0.021, -0.021],
    [0.015, 0.015, 0.02, -0.02],
  ],
  2.5,
);

/** Forefinger first: its place along the grip, how far it fans toward the thumb, how far round it reaches, and its radius. */
const FINGERS = [
  { along: 0.031, fan: 0.012, curl: 0.9, radius: 0.0078 },
  { along: 0.012, fan: 0.003, curl: 1, radius: 0.008 },
  { along: -0.006, fan: -0.001, curl: 0.97, radius: 0.0075 },
  { along: -0.023, fan: -0.005, curl: 0.84, radius: 0.0066 },
];
/** Knuckle, two joints and tip, as an angle round the grip from the palm, and a distance from its middle. */
const FINGER_JOINTS = [
  { angle: -0.1, distance: 0.026 },
  { angle: 1.35, distance: 0.029 },
  { angle: 2.6, distance: 0.025 },
  { angle: 3.65, distance: 0.0205 },
];
/** Its joints are for her left hand. */
const THUMB = {
  joints: [
    point(-0.004, -0.012, 0.012),
    point(-0.018, -0.04, 0.033),
    point(-0.028, -0.066, 0.046),
    point(-0.03, -0.083, 0.064),
  ],
  root: 0.0135,
  tip: 0.0066,
};
/** The glove ends this far along a finger. */
const GLOVE_END = 0.36;

const FINGER: Look = {
  finish: 'skin',
  colour: (_u, v) =>
    v < GLOVE_END ? tone(PALETTE.undersuit) : tone(PALETTE.skin).lerp(tone(PALETTE.skinInShade), 0.5 * v * v),
  ink: 0.55,
};

/** Straight bones between the joints, which is what tells a finger from a sausage. */
function jointed(joints: Vector3[]): Path {
  const smooth = through(joints);
  return (along) => {
    const place = Math.min(along * (joints.length - 1), joints.length - 1.001);
    const bone = Math.floor(place);
    return joints[bone]
      .clone()
      .lerp(joints[bone + 1], place - bone)
      .lerp(smooth(along), 0.3);
  };
}

function fingers(draft: FigureDraft, side: Side): void {
  const outward = AXIS.x.clone().cross(FIST.axis);
  for (const { along, fan, curl, radius } of FINGERS) {
    const joints = FINGER_JOINTS.map(({ angle, distance }, index) =>
      FIST.centre(side)
        .addScaledVector(FIST.axis, along + (fan * index) / 3)
        .addScaledVector(AXIS.x, side * Math.cos(angle * curl) * distance)
        .addScaledVector(outward, Math.sin(angle * curl) * distance),
    );
    const girth = (t: number): number =>
      radius * lerp(1.1, 0.72, t) * (1 + 0.1 * bell(t - 0.33, 0.08)) * roundEnd(t, 0.1);
    addSurface(draft, sweep(jointed(joints), girth, FIST.axis), 6, 12, FINGER);
    if (draft.detail === 1) jewel(draft, joints[0].clone().setX(side * 0.011), [0.004, 0.006, 0.006], GOLD);
  }
}

function sculptHand(draft: FigureDraft, { side, hand }: Limbs): void {
  bindTo(draft, hand, REST[hand]);
  // The knuckles lie along the slant of the grip.
  const slanted = (place: Vector3): Vector3 => place.setY(place.y * (1 + place.z * PALM.slant));
  addSurface(draft, (u, v) => slanted(palm(u * TAU, lerp(PALM.cuff, PALM.knuckles, v))), 12, 6, {
    finish: 'cloth',
    colour: PALETTE.undersuit,
  });
  const backPlate = (u: number, v: number): Vector3 => {
    const { halfAngle, top, length, point: tip, lift } = BACK_PLATE;
    const angle = (side * Math.PI) / 2 + centred(u) * halfAngle;
    return slanted(palm(angle, top - v * (length + tip * peak(centred(u))), lift));
  };
  addSurface(draft, backPlate, 6, 3, plate(PALETTE.pearl, ['top', 'bottom', 'left', 'right'], 0, 0.003));
  fingers(draft, side);
  const thumb = jointed(THUMB.joints.map(({ x, y, z }) => point(side * x, y, z)));
  const girth = (t: number): number => lerp(THUMB.root, THUMB.tip, Math.sqrt(t)) * roundEnd(t, 0.1);
  addSurface(draft, sweep(thumb, girth, AXIS.x), 6, 12, FINGER);
}

export function sculptHands(draft: FigureDraft): void {
  for (const limbs of BOTH_SIDES) sculptHand(draft, limbs);
}
