import type { Vector3 } from 'three';
import { lerp, TAU, wrapAngle } from '@/maths/scalar';
import { GOLD, jewel, plate } from '../sculpt/ornaments';
import { PALETTE, tone } from '../sculpt/palette';
import { addSurface, type FigureDraft } from '../sculpt/surfaces';
import { keeled } from './figure';

/** Each sags at the front. */
const SASH = { top: 1.125, bottom: 1.052, sag: 0.008, lift: 0.013 };
const BELT = { top: 1.098, bottom: 1.074, sag: 0.012, lift: 0.022 };
/** The cloth bulges at its middle, and its creases wander as they go round her. */
const CLOTH = { bulge: 0.005, creaseDepth: 0.002, creaseRadians: 13, wander: 3 };
const BUCKLE_HEIGHT = 1.075;

const crease = (u: number, v: number): number =>
  Math.sin(v * CLOTH.creaseRadians + Math.sin(u * TAU) * CLOTH.wander);

const girdle = ({ top, bottom, sag, lift }: typeof SASH, u: number, v: number, puff = 0): Vector3 =>
  keeled(wrapAngle(u * TAU), lerp(top, bottom, v) - sag * Math.cos(u * TAU), lift + puff);

const cloth = (u: number, v: number): Vector3 =>
  girdle(SASH, u, v, CLOTH.creaseDepth * crease(u, v) + CLOTH.bulge * Math.sin(v * Math.PI));

export function sculptSash(draft: FigureDraft): void {
  addSurface(draft, cloth, 24, 8, {
    finish: 'cloth',
    colour: (u, v) => tone(PALETTE.sash, 0.8 + 0.2 * crease(u, v)),
  });
  addSurface(draft, (u, v) => girdle(BELT, u, v), 24, 1, plate(PALETTE.leather, ['top', 'bottom'], 0, 0.004));
  jewel(draft, keeled(0, BUCKLE_HEIGHT, 0.024), [0.03, 0.03, 0.012], GOLD);
  jewel(draft, keeled(0, BUCKLE_HEIGHT, 0.032), [0.013, 0.014, 0.008]);
}
