import type { Vector3 } from 'three';
import { interpolate } from '@/maths/curves';
import { lerp, TAU } from '@/maths/scalar';
import { BOTH_SIDES, type Limbs, REST } from '../rig/joints';
import { GOLD, jewel, plate } from '../sculpt/ornaments';
import { PALETTE } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { bell, centred, type Loft, loft, peak, point } from '../sculpt/shapes';
import { byHeight } from '../sculpt/weights';

const LEG = { hip: 0.97, ankle: 0.05 };
const FOOT = { heel: -0.058, toeCap: 0.06, toe: 0.175, capAngle: 1.6, capLift: 0.003 };
/** Plates round the front of the leg, pointed above and below: the thigh's, the shin's and the knee's. */
const GUARDS = [
  { top: 0.67, bottom: 0.54, halfAngle: 1.9, lift: 0.005 },
  { top: 0.41, bottom: 0.13, halfAngle: 1.9, lift: 0.006 },
  { top: 0.515, bottom: 0.465, halfAngle: 1.3, lift: 0.015 },
];
const GUARD = { upperPoint: 0.045, lowerPoint: 0.02, lip: 0.003, rowHeight: 0.045 };
const RIDGE = { height: 0.009, halfAngle: 0.7 };

/** Each row is height, half width, front and back. */
const leg = loft([
  [0.05, 0.03, 0.04, -0.042],
  [0.12, 0.028, 0.033, -0.034],
  [0.22, 0.035, 0.036, -0.043],
  [0.36, 0.047, 0.044, -0.068],
  [0.47, 0.042, 0.048, -0.047],
  [0.55, 0.049, 0.058, -0.05],
  [0.7, 0.064, 0.07, -0.064],
  [0.86, 0.072, 0.072, -0.078],
  [0.97, 0.05, 0.05, -0.06],
]);

/** From heel to toe: z, half width, height. */
const bootProfile = interpolate([
  [-0.058, 0.004, 0.05],
  [-0.04, 0.029, 0.1],
  [0.02, 0.034, 0.115],
  [0.07, 0.039, 0.066],
  [0.12, 0.036, 0.042],
  [0.175, 0.003, 0.018],
]);

const ridged: Loft = (angle, y, lift) =>
  leg(angle, y, lift).add(point(0, 0, RIDGE.height * peak(angle, RIDGE.halfAngle)));

function boot(angle: number, z: number, lift = 0): Vector3 {
  const height = bootProfile(z, 2) + lift;
  return point(
    Math.sin(angle) * (bootProfile(z, 1) + lift),
    Math.max(0, height * (0.35 + 0.65 * Math.cos(angle))),
    z,
  );
}

function sculptGuard(draft: FigureDraft, { top, bottom, halfAngle, lift }: (typeof GUARDS)[number]): void {
  const shell = (u: number, v: number): Vector3 => {
    const tip = peak(centred(u));
    const y = lerp(top + GUARD.upperPoint * tip, bottom - GUARD.lowerPoint * tip, v);
    return ridged(centred(u) * halfAngle, y, lift + GUARD.lip * bell(v, 0.3));
  };
  const rows = Math.ceil((top - bottom) / GUARD.rowHeight) + 1;
  addSurface(draft, shell, 12, rows, plate(PALETTE.pearl, ['top', 'bottom', 'left', 'right']));
}

function sculptLeg(draft: FigureDraft, { thigh, shin, foot }: Limbs): void {
  const origin = point(REST[thigh].x);
  bindTo(draft, byHeight([thigh, 0.55], [shin, 0.46], [shin, 0.13], [foot, 0.07]), origin);
  addSurface(draft, (u, v) => leg(u * TAU, lerp(LEG.hip, LEG.ankle, v)), 14, 20, {
    finish: 'cloth',
    colour: PALETTE.undersuit,
  });
  for (const guard of GUARDS) sculptGuard(draft, guard);
  jewel(draft, ridged(0, 0.5, 0.016), [0.012, 0.022, 0.008], GOLD);

  bindTo(draft, foot, origin);
  addSurface(draft, (u, v) => boot(u * TAU, lerp(FOOT.heel, FOOT.toe, v)), 12, 10, {
    finish: 'lacquer',
    colour: PALETTE.navy,
  });
  const toeCap = (u: number, v: number): Vector3 =>
    boot(centred(u) * FOOT.capAngle, lerp(FOOT.toeCap, FOOT.toe, v), FOOT.capLift);
  addSurface(draft, toeCap, 8, 4, plate(PALETTE.pearl, ['top']));
}

export function sculptLegs(draft: FigureDraft): void {
  for (const limbs of BOTH_SIDES) sculptLeg(draft, limbs);
}
