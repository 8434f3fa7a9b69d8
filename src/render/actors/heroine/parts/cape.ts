import type { Vector3 } from 'three';
import { smoothstep, TAU } from '@/maths/scalar';
import { CAPE } from '../rig/joints';
import { capePatch } from '../rig/measures';
import { tone } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { centred, point } from '../sculpt/shapes';
import { between } from '../sculpt/weights';

const FOLDS = 5;

/** From -1 in a trough to 1 on a ridge. */
const fold = (u: number, v: number): number =>
  Math.cos(centred(u) * FOLDS * Math.PI + 0.9 * Math.sin(u * TAU + v * 2.5));

function drape(u: number, v: number): Vector3 {
  const outward = point(Math.sin(centred(u)), 0, -Math.cos(centred(u)));
  return capePatch(u, v).addScaledVector(outward, (fold(u, v) + 0.6) * (0.002 + 0.02 * v));
}

export function sculptCape(draft: FigureDraft): void {
  bindTo(draft, (u, v) =>
    between(CAPE, u).flatMap(([column, across]) =>
      between(column, v).map(([joint, down]) => [joint, across * down] as const),
    ),
  );
  addSurface(draft, drape, 48, 17, {
    finish: 'cloth',
    colour: (u, v) => tone('#ffffff', 0.8 + 0.2 * fold(u, v) * smoothstep(0, 0.3, v)),
    fabric: 'cape',
    twoSided: true,
    gilt: ['top', 'bottom', 'left', 'right'],
    giltWidth: 0.016,
  });
}
