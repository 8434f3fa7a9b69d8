import type { Vector3 } from 'three';
import { interpolate } from '@/maths/curves';
import { lerp, TAU } from '@/maths/scalar';
import { BOTH_SIDES, type Limbs, REST } from '../rig/joints';
import { GOLD, jewel, plate } from '../sculpt/ornaments';
import { PALETTE } from '../sculpt/palette';
import type { Sculpt } from '../sculpt/Sculpt';
import { bell, centred, type Loft, loft, peak, point } from '../sculpt/shapes';
import { byHeight } from '../sculpt/weights';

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

const ridged: Loft = (angle, y, lift) => leg(angle, y, lift).add(point(0, 0, 0.009 * peak(angle, 0.7)));

function boot(angle: number, z: number, lift = 0): Vector3 {
  const height = bootProfile(z, 2) + lift;
  return point(
    Math.sin(angle) * (bootProfile(z, 1) + lift),
    Math.max(0, height * (0.35 + 0.65 * Math.cos(angle))),
    z,
  );
}

/** A plate round the front of the leg, pointed above and below. */
function guard(
  sculpt: Sculpt,
  top: number,
  bottom: number,
  halfAngle: number,
  lift: number,
  colour: string,
): void {
  const shell = (u: number, v: number): Vector3 => {
    const tip = peak(centred(u));
    return ridged(
      centred(u) * halfAngle,
      lerp(top + 0.045 * tip, bottom - 0.02 * tip, v),
      lift + 0.003 * bell(v, 0.3),
    );
  };
  sculpt.surface(
    shell,
    12,
    Math.ceil((top - bottom) / 0.045) + 1,
    plate(colour, ['top', 'bottom', 'left', 'right']),
  );
}

function sculptLeg(sculpt: Sculpt, { thigh, shin, foot }: Limbs): void {
  const origin = point(REST[thigh].x);
  sculpt.bind(byHeight([thigh, 0.55], [shin, 0.46], [shin, 0.13], [foot, 0.07]), origin);
  sculpt.surface((u, v) => leg(u * TAU, lerp(0.97, 0.05, v)), 14, 20, {
    finish: 'cloth',
    colour: PALETTE.undersuit,
  });
  guard(sculpt, 0.67, 0.54, 1.9, 0.005, PALETTE.pearl);
  guard(sculpt, 0.41, 0.13, 1.9, 0.006, PALETTE.pearl);
  guard(sculpt, 0.515, 0.465, 1.3, 0.015, PALETTE.pearl);
  jewel(sculpt, ridged(0, 0.5, 0.016), [0.012, 0.022, 0.008], GOLD);

  sculpt.bind(foot, origin);
  sculpt.surface((u, v) => boot(u * TAU, lerp(-0.058, 0.175, v)), 12, 10, {
    finish: 'lacquer',
    colour: PALETTE.navy,
  });
  sculpt.surface(
    (u, v) => boot(centred(u) * 1.6, lerp(0.06, 0.175, v), 0.003),
    8,
    4,
    plate(PALETTE.pearl, ['top']),
  );
}

export function sculptLegs(sculpt: Sculpt): void {
  for (const limbs of BOTH_SIDES) sculptLeg(sculpt, limbs);
}
