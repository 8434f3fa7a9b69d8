import { lerp, TAU } from '@/maths/scalar';
import { TRUNK } from '../rig/joints';
import { PALETTE } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { byHeight } from '../sculpt/weights';
import { sculptCollar } from './collar';
import { sculptCuirass } from './cuirass';
import { HEIGHTS, torso } from './figure';
import { sculptSash } from './sash';

export function sculptTorso(draft: FigureDraft): void {
  const { pelvis, waist, chest, neck, head } = TRUNK;
  bindTo(
    draft,
    byHeight([head, 1.55], [neck, 1.48], [chest, 1.42], [chest, 1.23], [waist, 1.14], [pelvis, 1.06]),
  );
  addSurface(draft, (u, v) => torso(u * TAU, lerp(HEIGHTS.throat, HEIGHTS.seat, v)), 20, 22, {
    finish: 'cloth',
    colour: PALETTE.undersuit,
  });
  sculptCuirass(draft);
  sculptCollar(draft);
  sculptSash(draft);
}
