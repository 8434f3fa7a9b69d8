import type { Vector3 } from 'three';
import { type Limbs, REST } from '../rig/joints';
import { LAMELLAR, plate } from '../sculpt/ornaments';
import { PALETTE } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { centred, peak, point } from '../sculpt/shapes';

// Metres from the shoulder, and radians.

/** A pearl dome over a darker, deeper one. `sweep` is how far down from its crown each reaches. */
const DOMES = [
  { colour: PALETTE.pearl, size: 0.059, sweep: 1.35 },
  { colour: PALETTE.navy, size: 0.055, sweep: 1.65 },
];
const DOME = { halfAngle: 2.1, crown: 0.05, sunk: 0.01, oval: 1.06 };
/** A dome's rim is drawn out to a point over the arm. */
const WING = { halfAngle: 1.5, out: 0.026, down: 0.016 };
/** The rod arm is more lightly plated. */
const LAME_ROWS = { left: 3, right: 2 };
const LAME = { halfAngle: 1.4, radius: 0.046, narrowing: 0.001, flare: 0.008, oval: 1.05 };
const LAME_HEIGHTS = { top: -0.025, pitch: 0.031, height: 0.04, point: 0.016 };

function dome({ size, sweep }: (typeof DOMES)[number], side: number, u: number, v: number): Vector3 {
  const angle = centred(u) * DOME.halfAngle;
  const wing = peak(angle, WING.halfAngle) * v ** 3;
  const latitude = DOME.crown + v * sweep;
  const radius = size * Math.sin(latitude) + WING.out * wing;
  const y = size * Math.cos(latitude) - DOME.sunk - WING.down * wing;
  return point(side * Math.cos(angle) * radius, y, Math.sin(angle) * radius * DOME.oval);
}

function lame(row: number, side: number, u: number, v: number): Vector3 {
  const { top, pitch, height, point: dip } = LAME_HEIGHTS;
  const angle = centred(u) * LAME.halfAngle;
  const radius = LAME.radius - row * LAME.narrowing + v * LAME.flare;
  const y = top - row * pitch - v * height - dip * peak(centred(u));
  return point(side * Math.cos(angle) * radius, y, Math.sin(angle) * radius * LAME.oval);
}

export function sculptPauldron(draft: FigureDraft, { side, pauldron, arm }: Limbs): void {
  bindTo(draft, pauldron, REST[arm]);
  for (const each of DOMES) {
    const finish = plate(each.colour, ['bottom', 'left', 'right'], 0, 0.006);
    addSurface(draft, (u, v) => dome(each, side, u, v), 16, 6, {
      ...finish,
      twoSided: each === DOMES.at(-1),
    });
  }
  bindTo(draft, arm, REST[arm]);
  for (let row = 0; row < (side > 0 ? LAME_ROWS.left : LAME_ROWS.right); row++)
    addSurface(draft, (u, v) => lame(row, side, u, v), 10, 1, LAMELLAR);
}
