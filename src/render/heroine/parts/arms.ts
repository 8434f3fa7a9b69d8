import type { Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { BOTH_SIDES, type Limbs, REST } from '../rig/joints';
import { LAMELLAR, plate } from '../sculpt/ornaments';
import { PALETTE, tone } from '../sculpt/palette';
import type { Sculpt } from '../sculpt/Sculpt';
import { bell, centred, loft, peak, point } from '../sculpt/shapes';
import { byHeight } from '../sculpt/weights';

/** From the shoulder. */
const armShape = loft([
  [-0.54, 0.015, 0.02, -0.02],
  [-0.49, 0.018, 0.021, -0.021],
  [-0.36, 0.028, 0.03, -0.03],
  [-0.28, 0.026, 0.027, -0.029],
  [-0.15, 0.031, 0.034, -0.034],
  [-0.04, 0.037, 0.04, -0.04],
  [0.015, 0.035, 0.036, -0.036],
  [0.04, 0.005, 0.005, -0.005],
]);

function sleeve(sculpt: Sculpt, { arm, forearm, cuff }: Limbs): void {
  sculpt.bind(byHeight([arm, -0.245], [forearm, -0.305], [cuff, -0.37]), REST[arm]);
  sculpt.surface((u, v) => armShape(u * TAU, lerp(0.04, -0.54, v)), 12, 20, {
    finish: 'cloth',
    colour: PALETTE.undersuit,
  });
  sculpt.bind(arm, REST[arm]);
  const fold = (u: number, v: number): number => Math.sin(u * TAU * 5 + v * 3);
  const cloth = (u: number, v: number): Vector3 => {
    const behind = 0.5 - 0.5 * Math.cos(u * TAU);
    return armShape(
      u * TAU,
      -v * (0.17 + 0.05 * behind ** 2),
      0.003 + v * v * (0.003 + 0.006 * behind) * (1 + 0.3 * fold(u, v)),
    );
  };
  sculpt.surface(cloth, 20, 5, {
    finish: 'cloth',
    colour: (u, v) =>
      tone(PALETTE.pearl, 0.85 + 0.15 * fold(u, v)).lerp(tone(PALETTE.aqua), 0.5 * smoothstep(0.6, 1, v)),
    gilt: ['bottom'],
  });
}

function vambrace(sculpt: Sculpt, { side, arm, cuff }: Limbs): void {
  sculpt.bind(cuff, REST[arm]);
  const tube = (u: number, v: number): Vector3 => {
    const elbowPoint = 0.06 * Math.max(0, Math.sin(u * TAU) * side) ** 4;
    return armShape(u * TAU, lerp(-0.335 + elbowPoint, -0.51, v), 0.004 + 0.006 * bell(v, 0.3));
  };
  sculpt.surface(tube, 16, 5, plate(PALETTE.navy, ['top', 'bottom']));
  for (let lame = 0; lame < 3; lame++) {
    const scale = (u: number, v: number): Vector3 => {
      const y = -0.352 - lame * 0.046 - v * 0.056 + 0.026 * peak(centred(u));
      return armShape((side * Math.PI) / 2 + centred(u) * 1.35, y, 0.014 - 0.006 * v);
    };
    sculpt.surface(scale, 8, 2, {
      ...plate(PALETTE.pearl, ['top'], 0, 0.004),
      colour: (_u, v) => tone(PALETTE.pearl, 1 - 0.45 * v * v),
    });
  }
}

function pauldron(sculpt: Sculpt, { side, pauldron: joint, arm }: Limbs): void {
  sculpt.bind(joint, REST[arm]);
  for (const [layer, colour] of [PALETTE.pearl, PALETTE.navy].entries()) {
    const dome = (u: number, v: number): Vector3 => {
      const angle = centred(u) * 2.1;
      const wing = peak(angle, 1.5) * v ** 3;
      const latitude = 0.05 + v * (1.35 + 0.3 * layer);
      const size = 0.059 - 0.004 * layer;
      const radius = size * Math.sin(latitude) + 0.026 * wing;
      return point(
        side * Math.cos(angle) * radius,
        size * Math.cos(latitude) - 0.01 - 0.016 * wing,
        Math.sin(angle) * radius * 1.06,
      );
    };
    sculpt.surface(dome, 16, 6, plate(colour, ['bottom', 'left', 'right'], 0, 0.006));
  }
  // The rod arm is more lightly plated.
  sculpt.bind(arm, REST[arm]);
  for (let row = 0; row < (side > 0 ? 3 : 2); row++) {
    const lame = (u: number, v: number): Vector3 => {
      const radius = 0.046 - row * 0.001 + v * 0.008;
      const y = -0.025 - row * 0.031 - v * 0.04 - 0.016 * peak(centred(u));
      return point(side * Math.cos(centred(u) * 1.4) * radius, y, Math.sin(centred(u) * 1.4) * radius * 1.05);
    };
    sculpt.surface(lame, 10, 1, LAMELLAR);
  }
}

export function sculptArms(sculpt: Sculpt): void {
  for (const limbs of BOTH_SIDES) {
    sleeve(sculpt, limbs);
    vambrace(sculpt, limbs);
    pauldron(sculpt, limbs);
  }
}
