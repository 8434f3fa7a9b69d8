import type { Vector3 } from 'three';
import { interpolate } from '@/maths/curves';
import { lerp } from '@/maths/scalar';
import { GOLD, jewel, plate } from '../sculpt/ornaments';
import { PALETTE } from '../sculpt/palette';
import { addSurface, type FigureDraft } from '../sculpt/surfaces';
import { bell, centred, peak } from '../sculpt/shapes';
import { keeled, round } from './figure';

/** The heights of its upper and lower edges at the middle, and how far each rises toward the sides. */
const BREASTPLATE = { top: 1.338, topRise: 0.042, bottom: 1.178, bottomRise: 0.068, lift: 0.016 };
/** The dark shell behind it dips for each arm and at the throat, and comes to a point over her ribs. */
const SHELL = { top: 1.385, armhole: 0.075, neckline: 0.05, hem: 1.235, point: 0.055, lift: 0.009 };
/** Each lame below the shell starts under the one above, and flares out. */
const LAMES = { count: 3, overlap: 0.012, pitch: 0.026, height: 0.038, lift: 0.002, flare: 0.005 };
const BROOCH_HEIGHT = 1.326;

/** The breastplate's outline, from its top: the share of the way down, and how far round her it reaches. */
const shieldReach = interpolate([
  [0, 0.78],
  [0.25, 1.02],
  [0.55, 1.36],
  [1, 1.1],
]);

const ribline = (angle: number): number => SHELL.hem - SHELL.point * peak(angle, 1.25);

function breastplate(u: number, v: number): Vector3 {
  const off = Math.abs(centred(u));
  const top = BREASTPLATE.top + BREASTPLATE.topRise * Math.sin(off * 1.9);
  const bottom = BREASTPLATE.bottom + BREASTPLATE.bottomRise * off ** 0.85;
  return keeled(centred(u) * shieldReach(v), lerp(top, bottom, v), BREASTPLATE.lift);
}

function shell(u: number, v: number): Vector3 {
  const angle = round(u);
  const top = SHELL.top - SHELL.armhole * bell(Math.abs(angle) - 1.57, 0.4) - SHELL.neckline * peak(angle);
  return keeled(angle, lerp(top, ribline(angle), v), SHELL.lift);
}

function lame(row: number, u: number, v: number): Vector3 {
  const top = ribline(round(u)) + LAMES.overlap - row * LAMES.pitch;
  return keeled(round(u), top - v * LAMES.height, LAMES.lift + LAMES.flare * v);
}

export function sculptCuirass(draft: FigureDraft): void {
  addSurface(draft, breastplate, 24, 12, {
    ...plate('#ffffff', ['top', 'bottom', 'left', 'right'], 0, 0.006),
    fabric: 'breastplate',
  });
  addSurface(draft, shell, 36, 8, plate(PALETTE.navy, ['top', 'bottom'], 0, 0.004));
  for (let row = 0; row < LAMES.count; row++)
    addSurface(draft, (u, v) => lame(row, u, v), 28, 2, plate(PALETTE.navy, ['bottom'], 0.7, 0.0038));
  jewel(draft, keeled(0, BROOCH_HEIGHT, 0.017), [0.02, 0.036, 0.009], GOLD);
  jewel(draft, keeled(0, BROOCH_HEIGHT, 0.023), [0.011, 0.02, 0.008]);
}
