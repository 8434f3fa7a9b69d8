import type { Vector3 } from 'three';
import { interpolate } from '@/maths/curves';
import { lerp, TAU, wrapAngle } from '@/maths/scalar';
import { TRUNK } from '../rig/joints';

import { GOLD, jewel, plate } from '../sculpt/ornaments';
import { PALETTE, tone } from '../sculpt/palette';
import type { Sculpt } from '../sculpt/Sculpt';
import { bell, centred, type Loft, loft, peak, point } from '../sculpt/shapes';
import { byHeight } from '../sculpt/weights';

const torso = loft([
  [0.84, 0.12, 0.05, -0.07],
  [0.92, 0.142, 0.07, -0.092],
  [1.0, 0.13, 0.074, -0.084],
  [1.08, 0.097, 0.064, -0.056],
  [1.14, 0.082, 0.061, -0.046],
  [1.21, 0.093, 0.076, -0.056],
  [1.275, 0.114, 0.112, -0.072],
  [1.325, 0.124, 0.098, -0.081],
  [1.375, 0.136, 0.062, -0.08],
  [1.405, 0.122, 0.043, -0.072],
  [1.435, 0.07, 0.027, -0.058],
  [1.465, 0.036, 0.02, -0.046],
]);

/** The breastplate is keeled like a prow. */
const keeled: Loft = (angle, y, lift) => torso(angle, y, lift).add(point(0, 0, 0.011 * peak(angle, 0.5)));

/** Finer columns at the front, where the chevrons and keel are. */
const round = (u: number): number => Math.PI * centred(u) * (0.6 + 0.4 * centred(u) ** 2);

/** The breastplate's outline, from its top: the share of the way down, and how far round her it reaches. */
const shieldReach = interpolate([
  [0, 0.78],
  [0.25, 1.02],
  [0.55, 1.36],
  [1, 1.1],
]);

const ribline = (angle: number): number => 1.235 - 0.055 * peak(angle, 1.25);

function breastplate(u: number, v: number): Vector3 {
  const off = Math.abs(centred(u));
  const [top, bottom] = [1.338 + 0.042 * Math.sin(off * 1.9), 1.178 + 0.068 * off ** 0.85];
  return keeled(centred(u) * shieldReach(v), lerp(top, bottom, v), 0.016);
}

function cuirass(sculpt: Sculpt): void {
  sculpt.surface(breastplate, 24, 12, {
    ...plate('#ffffff', ['top', 'bottom', 'left', 'right'], 0, 0.006),
    fabric: 'breastplate',
  });
  const armholes = (u: number): number =>
    1.385 - 0.075 * bell(Math.abs(round(u)) - 1.57, 0.4) - 0.05 * peak(round(u));
  sculpt.surface(
    (u, v) => keeled(round(u), lerp(armholes(u), ribline(round(u)), v), 0.009),
    36,
    8,
    plate(PALETTE.navy, ['top', 'bottom'], 0, 0.004),
  );
  for (let lame = 0; lame < 3; lame++) {
    const top = (u: number): number => ribline(round(u)) + 0.012 - lame * 0.026;
    sculpt.surface(
      (u, v) => keeled(round(u), top(u) - v * 0.038, 0.002 + 0.005 * v),
      28,
      2,
      plate(PALETTE.navy, ['bottom'], 0.7, 0.0038),
    );
  }
  jewel(sculpt, keeled(0, 1.326, 0.017), [0.02, 0.036, 0.009], GOLD);
  jewel(sculpt, keeled(0, 1.326, 0.023), [0.011, 0.02, 0.008]);
}

/** The lames round her neck, inner first: where each ends, how far its point dips, and how far it stands off her. */
const GORGET = [
  { hem: 1.428, dip: 0.034, lift: 0.01 },
  { hem: 1.404, dip: 0.046, lift: 0.005 },
];

function collar(sculpt: Sculpt): void {
  for (const { hem, dip, lift } of GORGET) {
    const lame = (u: number, v: number): Vector3 =>
      torso(round(u), lerp(1.452, hem - dip * peak(round(u), 0.9), v), 0.005 + lift * v).add(
        point(0, 0.007, 0),
      );
    sculpt.surface(lame, 28, 4, plate(PALETTE.navy, ['bottom'], 0, 0.004));
  }
  const band = (u: number, v: number): Vector3 => {
    const angle = lerp(0.14, TAU - 0.14, u);
    const radius = 0.037 + 0.006 * bell(v, 0.4) + 0.014 * v ** 3;
    return point(
      Math.sin(angle) * radius,
      lerp(1.498 - 0.018 * Math.cos(angle), 1.45 - 0.006 * Math.cos(angle), v),
      Math.cos(angle) * radius * 1.05 - 0.012,
    );
  };
  sculpt.surface(band, 20, 4, plate(PALETTE.navy, ['top', 'left', 'right'], 0, 0.0035));
  const neck = (u: number, v: number): Vector3 =>
    point(Math.sin(u * TAU) * 0.029, lerp(1.58, 1.45, v), Math.cos(u * TAU) * 0.031 - 0.01);
  sculpt.surface(neck, 14, 5, { finish: 'skin', colour: PALETTE.skinInShade });
}

function sash(sculpt: Sculpt): void {
  const crease = (u: number, v: number): number => Math.sin(v * 13 + Math.sin(u * TAU) * 3);
  const wrap = (u: number, v: number): Vector3 =>
    keeled(
      wrapAngle(u * TAU),
      lerp(1.125, 1.052, v) - 0.008 * Math.cos(u * TAU),
      0.013 + 0.002 * crease(u, v) + 0.005 * Math.sin(v * Math.PI),
    );
  sculpt.surface(wrap, 24, 8, {
    finish: 'cloth',
    colour: (u, v) => tone(PALETTE.sash, 0.8 + 0.2 * crease(u, v)),
  });
  const belt = (u: number, v: number): Vector3 =>
    keeled(wrapAngle(u * TAU), lerp(1.098, 1.074, v) - 0.012 * Math.cos(u * TAU), 0.022);
  sculpt.surface(belt, 24, 1, plate(PALETTE.leather, ['top', 'bottom'], 0, 0.004));
  jewel(sculpt, keeled(0, 1.075, 0.024), [0.03, 0.03, 0.012], GOLD);
  jewel(sculpt, keeled(0, 1.075, 0.032), [0.013, 0.014, 0.008]);
}

export function sculptTorso(sculpt: Sculpt): void {
  const { pelvis, waist, chest, neck, head } = TRUNK;
  sculpt.bind(
    byHeight([head, 1.55], [neck, 1.48], [chest, 1.42], [chest, 1.23], [waist, 1.14], [pelvis, 1.06]),
  );
  sculpt.surface((u, v) => torso(u * TAU, lerp(1.465, 0.84, v)), 20, 22, {
    finish: 'cloth',
    colour: PALETTE.undersuit,
  });
  cuirass(sculpt);
  collar(sculpt);
  sash(sculpt);
}
