// Lines on a fish's flank, which its painted skin and its drawing share.
import { type Curve, spline, splineThrough } from '@/maths/curves';
import type { Form } from './types';

/** The rear edge of the cheek at each level, as a share of the head's length. */
export const cheekOutline = splineThrough([
  [-1, 0.25],
  [-0.72, 0.5],
  [-0.52, 0.7],
  [-0.3, 0.75],
  [0.3, 0.71],
  [0.65, 0.66],
  [1, 0.6],
]);

/** The x of a gill slit at a level. Slit 0 is the last. */
export const slitX = ({ gill }: Form, slit: number, level: number): number =>
  gill.x - slit * (gill.spacing ?? 1.6) - 2.5 * (level - (gill.level ?? 0)) ** 2;

/** The level of the lateral line at each x. */
export const lateralLineOf = ({ gill, skin }: Form): Curve =>
  spline([Math.min(gill.x, 40), 45, 75, 100], skin.lateralLine);
