import { samples } from '@/maths/curves';
import { lerp } from '@/maths/scalar';
import { shadingOf } from '../skin/color';
import { bodyCoats, type Ink } from './coats';
import { creaseInk, curseInk, scaleInk } from './features';
import { fillPath, strokePath } from './paths';
import { css, type Plate, SHADOW } from './plate';
import { Sketch } from './Sketch';

const BANDS = 40;

/** The part of the body between two turns. */
const band = (sketch: Sketch, from: number, to: number): string =>
  fillPath(
    sketch.paired([[...sketch.along(from, 28), ...sketch.along(to, 28).reverse()].map(sketch.project)]),
  );

export function trunkPlate(sketch: Sketch, cursed: boolean): Plate {
  const { body, form, fromAbove } = sketch;
  const outline = fillPath([sketch.trunk()]);
  const shading = shadingOf(form.skin.shading);
  const lowest = fromAbove ? 0 : -1;
  const countershading = samples(BANDS, (share): Ink => {
    const turn = lerp(1, lowest + 0.02, share);
    const color = css(shading(body.unitAt(turn).level));
    return { path: share ? band(sketch, lowest, turn + 0.02) : outline, color };
  });
  const roundness: Ink[] = [
    {
      path: fromAbove ? band(sketch, 0.9, 1) : band(sketch, 0.2, 0.36),
      color: '#ffffff',
      opacity: 0.2,
      blurred: true,
    },
    {
      path: strokePath(
        sketch.paired((fromAbove ? [0] : [1, -1]).map((turn) => sketch.along(turn).map(sketch.project))),
      ),
      color: SHADOW,
      width: 2.4,
      opacity: 0.4,
      blurred: true,
    },
  ];
  const curse = cursed ? curseInk(sketch, outline) : [];
  return {
    outline,
    inks: [
      ...countershading,
      ...bodyCoats(sketch),
      ...scaleInk(sketch),
      ...roundness,
      ...creaseInk(sketch),
      ...curse,
    ],
  };
}
