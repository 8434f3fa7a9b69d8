import { bell } from '@/maths/curves';
import { smoothstep } from '@/maths/scalar';
import type { Form } from '../types';
import type { Texel } from './Texel';

/** The length of the head for which the widths of creases are given. */
const USUAL_HEAD = 25;
/** In widths of its edge: how far inside and outside a plate its edge is felt, and where its light and its shadow lie. */
const EDGE = { inside: 14, outside: 4, lightAt: -1.8, shadowAt: 0.3 };
const STRENGTH = { rise: 0.4, light: 0.16, shadow: 0.5 };

export const headScaleOf = ({ gill }: Form): number => gill.x / USUAL_HEAD;

/** The edge of a bony plate: raised where `distance` is negative, with a shadow just outside it. */
export function paintPlateEdge(texel: Texel, distance: number, amount: number, width: number): void {
  const widths = distance / width;
  if (widths > EDGE.outside || widths < -EDGE.inside) return;
  const raised = smoothstep(1, -1, widths) * smoothstep(-EDGE.inside, 0, widths);
  const light = STRENGTH.light * bell(widths - EDGE.lightAt) - STRENGTH.shadow * bell(widths - EDGE.shadowAt);
  texel.height += amount * STRENGTH.rise * width * raised;
  texel.shade(1 + amount * light);
}
