import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import { plate } from '../sculpt/ornaments';
import { PALETTE } from '../sculpt/palette';
import { addSurface, type FigureDraft } from '../sculpt/surfaces';
import { bell, peak, point } from '../sculpt/shapes';
import { round, torso } from './figure';

const GORGET = { top: 1.452, lift: 0.005, raised: point(0, 0.007, 0), pointAngle: 0.9 };
/** Its lames, inner first: where each ends, how far its point dips, and how far it stands off her. */
const LAMES = [
  { hem: 1.428, dip: 0.034, flare: 0.01 },
  { hem: 1.404, dip: 0.046, flare: 0.005 },
];
/** The standing band is open at the throat by `gap` radians each way, and both its edges dip there. */
const BAND = { gap: 0.14, radius: 0.037, lip: 0.006, spread: 0.014, oval: 1.05, z: -0.012 };
const BAND_EDGES = { top: 1.498, topDip: 0.018, bottom: 1.45, bottomDip: 0.006 };
const NECK = { halfWidth: 0.029, halfDepth: 0.031, top: 1.58, bottom: 1.45, z: -0.01 };

function lame({ hem, dip, flare }: (typeof LAMES)[number], u: number, v: number): Vector3 {
  const bottom = hem - dip * peak(round(u), GORGET.pointAngle);
  return torso(round(u), lerp(GORGET.top, bottom, v), GORGET.lift + flare * v).add(GORGET.raised);
}

function band(u: number, v: number): Vector3 {
  const { top, topDip, bottom, bottomDip } = BAND_EDGES;
  const angle = lerp(BAND.gap, TAU - BAND.gap, u);
  const front = Math.cos(angle);
  const radius = BAND.radius + BAND.lip * bell(v, 0.4) + BAND.spread * v ** 3;
  const y = lerp(top - topDip * front, bottom - bottomDip * front, v);
  return point(Math.sin(angle) * radius, y, front * radius * BAND.oval + BAND.z);
}

function neck(u: number, v: number): Vector3 {
  const { halfWidth, halfDepth, top, bottom, z } = NECK;
  return point(Math.sin(u * TAU) * halfWidth, lerp(top, bottom, v), Math.cos(u * TAU) * halfDepth + z);
}

export function sculptCollar(draft: FigureDraft): void {
  for (const each of LAMES)
    addSurface(draft, (u, v) => lame(each, u, v), 28, 4, plate(PALETTE.navy, ['bottom'], 0, 0.004));
  addSurface(draft, band, 20, 4, {
    ...plate(PALETTE.navy, ['top', 'left', 'right'], 0, 0.0035),
    twoSided: true,
  });
  addSurface(draft, neck, 14, 5, { finish: 'skin', colour: PALETTE.skinInShade });
}
