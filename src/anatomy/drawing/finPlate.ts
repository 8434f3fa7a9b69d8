import { samples } from '@/maths/curves';
import { lerp } from '@/maths/scalar';
import { raysOf } from '../finShape';
import { shadingOf } from '../skin/color';
import { finColorOf } from '../skin/paintFin';
import type { Fin, FinSlot } from '../types';
import { finCoats, type Ink } from './coats';
import { fillPath, type Shape, strokePath } from './paths';
import { css, MOONLIGHT, PALL, type Plate, ROSE, SHADOW } from './plate';
import { Sketch } from './Sketch';

/** A fin's tip colour is built up in coats that begin this far along its rays. */
const TIP_COATS = [0.45, 0.6, 0.75];

export function finPlate(sketch: Sketch, slot: FinSlot, fin: Fin, cursed: boolean): Plate {
  const outline = fillPath(sketch.finOutlines(fin));
  const color = finColorOf(sketch.form, fin);
  if (slot === 'finlet') return { inks: [{ path: outline, color }] };
  const rayAt = raysOf(sketch.body, fin);
  const { tip } = fin;
  const flesh = css(shadingOf(sketch.form.skin.shading)((fin.level[0] + fin.level[1]) * 0.45));
  const repeat = (shapes: Shape[]): Shape[] => (fin.paired ? sketch.paired(shapes) : shapes);
  const ray = (across: number): Shape =>
    samples(fin.wave ? 10 : 4, rayAt(across).at).map((point) => sketch.projectFin(fin, point));
  const arc = (along: number): Shape =>
    samples(16, (across) => sketch.projectFin(fin, rayAt(across).at(along)));
  const opacity = fin.fleshy ? 1 : lerp(fin.opacity ?? 0.55, 1, 0.55);
  const inks: Ink[] = [
    { path: outline, color, opacity },
    ...TIP_COATS.map((from) => ({
      path: tip ? fillPath(repeat([[...arc(from), ...arc(1.4).reverse()]])) : '',
      color: tip ?? color,
      opacity: opacity * 0.45,
    })),
    {
      path: fillPath(repeat([[...arc(-0.2), ...arc(fin.lobe ?? 0.2).reverse()]])),
      color: flesh,
      opacity: 0.7,
      blurred: true,
    },
    ...finCoats(sketch, slot, fin),
    {
      path: strokePath(repeat(fin.fleshy ? [] : samples(Math.max(fin.rays - 1, 1), ray))),
      color: SHADOW,
      opacity: 0.3,
      width: fin.spiny ? 0.36 : 0.22,
    },
    {
      path: strokePath(repeat(fin.leadingEdge ? [ray(0)] : [])),
      color: fin.leadingEdge ?? color,
      width: 1.6,
    },
    { path: cursed && !fin.wave ? outline : '', ...PALL },
    {
      path: outline,
      color: cursed ? ROSE : MOONLIGHT,
      opacity: cursed ? 0.8 : 0.25,
      width: cursed ? 0.8 : 0.4,
    },
  ];
  return { outline, inks };
}
