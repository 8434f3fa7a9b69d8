import type { Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { alongDigit, DIGITS } from '../rig/digits';
import { BOTH_SIDES, type Limbs, REST } from '../rig/joints';
import { AXIS } from '../rig/measures';
import { GOLD, jewel, plate } from '../sculpt/ornaments';
import { PALETTE, tone } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft, type Weights } from '../sculpt/surfaces';
import { bell, centred, loft, peak, sweep } from '../sculpt/shapes';
import { byHeight } from '../sculpt/weights';

const PALM = { cuff: 0.015, knuckles: -0.092, slant: 2.2 };
const BACK_PLATE = { halfAngle: 0.85, top: -0.008, length: 0.046, point: 0.012, lift: 0.003 };
/** Each row is height from the wrist, half width, front and back. */
const palm = loft(
  [
    [-0.092, 0.003, 0.029, -0.027],
    [-0.08, 0.0105, 0.034, -0.032],
    [-0.06, 0.012, 0.035, -0.033],
    [-0.03, 0.015, 0.031, -0.029],
    [0, 0.0165, 0.022, -0.022],
    [0.015, 0.0175, 0.022, -0.022],
  ],
  2.5,
);

/** Metres: how far a digit starts inside the palm, and how far either side of a joint its bend is shared. */
const SUNK = 0.01;
const KNUCKLE = 0.006;
/** Where the glove ends, as a share of the first bone. */
const GLOVE_END = { thumb: 1.15, finger: 0.5 };

function sculptDigit(draft: FigureDraft, { side, hand, digits }: Limbs, index: number): void {
  const digit = DIGITS[index];
  const [first, second, third] = digit.lengths;
  const [length, isThumb] = [first + second + third, index === 0];
  const weightsAt = (metres: number): ReturnType<Weights> => {
    const [a, b, c] = [0, first, first + second].map((at) => smoothstep(at - KNUCKLE, at + KNUCKLE, metres));
    return [1 - a, a - b, b - c, c]
      .map((share, link) => [link ? digits[index][link - 1] : hand, share] as const)
      .sort((one, other) => other[1] - one[1]);
  };
  const girthAt = (metres: number): number =>
    digit.radius *
    lerp(1.08, 0.84, metres / length) *
    (1 + 0.09 * bell(metres - first, 0.007) + 0.05 * bell(metres - first - second, 0.005)) *
    (isThumb ? 1 + 0.5 * bell(metres - 0.012, 0.022) : 1);
  const tipAt = (metres: number): number =>
    Math.sqrt(1.0001 - Math.max(1 - (length - metres) / digit.radius, 0) ** 2);
  const tube = (metresAt: (v: number) => number, girth: (v: number) => number) => {
    bindTo(draft, (_u, v) => weightsAt(metresAt(v)), REST[hand]);
    const axis = sweep(
      (t) => alongDigit(digit, side, lerp(-SUNK, length, t)),
      () => 1,
      AXIS.x,
    );
    return (u: number, v: number): Vector3 => {
      const metres = metresAt(v);
      return alongDigit(digit, side, metres).lerp(axis(u, (metres + SUNK) / (length + SUNK)), girth(v));
    };
  };

  const cuff = first * GLOVE_END[isThumb ? 'thumb' : 'finger'];
  const gloved = (v: number): number => lerp(-SUNK, cuff, v);
  // Rows crowd to the tip, to round it.
  const bare = (v: number): number => lerp(cuff - 0.004, length, 1 - (1 - v) ** 1.9);
  addSurface(
    draft,
    tube(gloved, (v) => girthAt(gloved(v)) + 0.0006),
    8,
    4,
    {
      finish: 'cloth',
      colour: PALETTE.undersuit,
      ink: 0.5,
      gilt: ['bottom'],
      giltWidth: 0.0016,
    },
  );
  addSurface(
    draft,
    tube(bare, (v) => girthAt(bare(v)) * tipAt(bare(v))),
    8,
    14,
    {
      finish: 'skin',
      colour: (_u, v) =>
        tone(PALETTE.skin).lerp(tone(PALETTE.flush), 0.5 * v ** 3 + 0.3 * bell(bare(v) - first, 0.007)),
      ink: 0.55,
    },
  );
  bindTo(draft, hand, REST[hand]);
  if (isThumb || draft.detail < 1) return;
  jewel(draft, alongDigit(digit, side, -0.005).setX(side * 0.011), [0.003, 0.005, 0.005], GOLD);
}

function sculptHand(draft: FigureDraft, limbs: Limbs): void {
  const { side, hand, cuff } = limbs;
  bindTo(draft, byHeight([cuff, PALM.cuff], [hand, -PALM.cuff]), REST[hand]);
  // The knuckles fall away toward the little finger.
  const slanted = (place: Vector3): Vector3 => place.setY(place.y * (1 + place.z * PALM.slant));
  addSurface(draft, (u, v) => slanted(palm(u * TAU, lerp(PALM.cuff, PALM.knuckles, v))), 14, 8, {
    finish: 'cloth',
    colour: PALETTE.undersuit,
  });
  const backPlate = (u: number, v: number): Vector3 => {
    const { halfAngle, top, length, point: tip, lift } = BACK_PLATE;
    const angle = (side * Math.PI) / 2 + centred(u) * halfAngle;
    return slanted(palm(angle, top - v * (length + tip * peak(centred(u))), lift));
  };
  bindTo(draft, hand, REST[hand]);
  addSurface(draft, backPlate, 6, 3, plate(PALETTE.pearl, ['top', 'bottom', 'left', 'right'], 0, 0.003));
  DIGITS.forEach((_, index) => sculptDigit(draft, limbs, index));
}

export function sculptHands(draft: FigureDraft): void {
  for (const limbs of BOTH_SIDES) sculptHand(draft, limbs);
}
