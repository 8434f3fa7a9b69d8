import type { Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { BOTH_SIDES, type Limbs, REST } from '../rig/joints';
import { plate } from '../sculpt/ornaments';
import { PALETTE, tone } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { bell, centred, loft, peak } from '../sculpt/shapes';
import { byHeight } from '../sculpt/weights';
import { sculptPauldron } from './pauldron';

// Heights are in metres from the shoulder.
const ENDS = { top: 0.04, wrist: -0.52 };
/** The short sleeve hangs longer and looser behind. */
const SLEEVE = { length: 0.17, longer: 0.05, lift: 0.003, flare: 0.003, looser: 0.006, folds: 5, twist: 3 };
/** It rises to a point at the elbow, and has a lip at its upper edge. */
const VAMBRACE = { top: -0.335, bottom: -0.51, elbowPoint: 0.06, lift: 0.004, lip: 0.006 };
/** Pointed scales down its outside, each tucked under the next. */
const SCALES = {
  count: 3,
  top: -0.352,
  pitch: 0.046,
  height: 0.056,
  point: 0.026,
  halfAngle: 1.35,
  lift: 0.014,
  tuck: 0.006,
};

/** Each row is height, half width, front and back. */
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

function sleeve(draft: FigureDraft, { arm, forearm, cuff }: Limbs): void {
  bindTo(draft, byHeight([arm, -0.245], [forearm, -0.305], [cuff, -0.37]), REST[arm]);
  addSurface(draft, (u, v) => armShape(u * TAU, lerp(ENDS.top, ENDS.wrist, v)), 12, 20, {
    finish: 'cloth',
    colour: PALETTE.undersuit,
  });
  bindTo(draft, arm, REST[arm]);
  const fold = (u: number, v: number): number => Math.sin(u * TAU * SLEEVE.folds + v * SLEEVE.twist);
  const cloth = (u: number, v: number): Vector3 => {
    const behind = 0.5 - 0.5 * Math.cos(u * TAU);
    const length = SLEEVE.length + SLEEVE.longer * behind ** 2;
    const flare = (SLEEVE.flare + SLEEVE.looser * behind) * (1 + 0.3 * fold(u, v));
    return armShape(u * TAU, -v * length, SLEEVE.lift + v * v * flare);
  };
  addSurface(draft, cloth, 20, 5, {
    finish: 'cloth',
    colour: (u, v) =>
      tone(PALETTE.pearl, 0.85 + 0.15 * fold(u, v)).lerp(tone(PALETTE.aqua), 0.5 * smoothstep(0.6, 1, v)),
    gilt: ['bottom'],
  });
}

function vambrace(draft: FigureDraft, { side, arm, cuff }: Limbs): void {
  bindTo(draft, cuff, REST[arm]);
  const tube = (u: number, v: number): Vector3 => {
    const elbowPoint = VAMBRACE.elbowPoint * Math.max(0, Math.sin(u * TAU) * side) ** 4;
    return armShape(
      u * TAU,
      lerp(VAMBRACE.top + elbowPoint, VAMBRACE.bottom, v),
      VAMBRACE.lift + VAMBRACE.lip * bell(v, 0.3),
    );
  };
  addSurface(draft, tube, 16, 5, plate(PALETTE.navy, ['top', 'bottom']));
  for (let lame = 0; lame < SCALES.count; lame++) {
    const scale = (u: number, v: number): Vector3 => {
      const y = SCALES.top - lame * SCALES.pitch - v * SCALES.height + SCALES.point * peak(centred(u));
      return armShape((side * Math.PI) / 2 + centred(u) * SCALES.halfAngle, y, SCALES.lift - SCALES.tuck * v);
    };
    addSurface(draft, scale, 8, 2, {
      ...plate(PALETTE.pearl, ['top'], 0, 0.004),
      colour: (_u, v) => tone(PALETTE.pearl, 1 - 0.45 * v * v),
    });
  }
}

export function sculptArms(draft: FigureDraft): void {
  for (const limbs of BOTH_SIDES) {
    sleeve(draft, limbs);
    vambrace(draft, limbs);
    sculptPauldron(draft, limbs);
  }
}
