import { lerp, TAU } from '@/maths/scalar';
import { GOLD, plate } from '../sculpt/ornaments';
import { PALETTE, tone } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { loft } from '../sculpt/shapes';

const WOOD = '#a9825a';
const [TOP, TIP] = [0.1, -3.25];
/** Each row is height from her fist, half width, front and back. */
const oar = loft([
  [TIP, 0.02, 0.004, -0.004],
  [-3.1, 0.075, 0.007, -0.007],
  [-2.6, 0.06, 0.012, -0.012],
  [-2.15, 0.024, 0.02, -0.02],
  [-1.5, 0.025, 0.025, -0.025],
  [-0.3, 0.02, 0.02, -0.02],
  [-0.1, 0.014, 0.014, -0.014],
  [TOP, 0.014, 0.014, -0.014],
]);
/** Leather where she holds it, and where it rides the pin. */
const WRAPS = [
  { from: TOP, to: -0.16 },
  { from: -1.42, to: -1.9 },
];

export function sculptOar(draft: FigureDraft): void {
  bindTo(draft, 0);
  addSurface(draft, (u, v) => oar(u * TAU, lerp(TOP, TIP, v)), 8, 22, {
    finish: 'cloth',
    colour: (_u, v) => tone(WOOD, 1 - 0.45 * v * v),
  });
  addSurface(draft, (u, v) => oar(u * TAU, TOP + 0.012 * v * (2 - v), 0.003 - 0.017 * v * v), 8, 3, GOLD);
  for (const { from, to } of WRAPS) {
    addSurface(
      draft,
      (u, v) => oar(u * TAU, lerp(from, to, v), 0.003),
      8,
      3,
      plate(PALETTE.leather, ['top', 'bottom'], 0, 0.015),
    );
  }
}
