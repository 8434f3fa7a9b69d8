import type { Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { SKIRT, TRUNK } from '../rig/joints';
import { SKIRT_TOP, skirtAt } from '../rig/measures';
import { LAMELLAR, plate } from '../sculpt/ornaments';
import { fabricUv, PALETTE, tone } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft, type Weights } from '../sculpt/surfaces';
import { centred, peak } from '../sculpt/shapes';
import { between } from '../sculpt/weights';

const PLEATS = 12;
/** The robe is open this far either side of the front, for her stride. */
const OPENING = 0.42;
// Lengths are in metres down from her belt, and lifts are off the skirt's own shape.
const ROBE = { length: 0.39, longerBehind: 0.06, pleatDepth: 0.01, lift: -0.006 };
const TASSET = { angles: [1.1, -1.1, 2.25, -2.25], halfAngle: 0.52, rows: 4, lift: 0.011, flare: 0.01 };
/** The lowest of each tasset's lames ends in a point. */
const LAME = { top: 0.012, pitch: 0.047, height: 0.058, point: 0.032 };
const TABARD = { halfAngle: 0.5, taper: 0.42, top: 0.01, length: 0.31, point: 0.07, lift: 0.012 };

const RING = [...SKIRT, SKIRT[0]];
const onPanels: Weights = (_u, _v, { x, y, z }) => {
  const free = smoothstep(SKIRT_TOP, SKIRT_TOP - 0.06, y);
  const panels = between(RING, (Math.atan2(x, z * 1.3) / TAU + 1) % 1);
  return [[TRUNK.pelvis, 1 - free], ...panels.map(([joint, share]) => [joint, share * free] as const)];
};

function robe(draft: FigureDraft): void {
  const pleat = (u: number): number => Math.cos(u * TAU * PLEATS);
  const cloth = (u: number, v: number): Vector3 => {
    const angle = lerp(OPENING, TAU - OPENING, u);
    const length = ROBE.length - ROBE.longerBehind * Math.cos(angle);
    return skirtAt(angle, v * length, ROBE.lift + v * ROBE.pleatDepth * pleat(u));
  };
  addSurface(draft, cloth, PLEATS * 4, 7, {
    finish: 'cloth',
    colour: (u, v) => tone('#ffffff', (0.84 + 0.16 * pleat(u)) * lerp(0.45, 1, smoothstep(0.2, 0.8, v))),
    fabric: 'robe',
    twoSided: true,
    gilt: ['bottom', 'left', 'right'],
    giltWidth: 0.008,
  });
}

function tassets(draft: FigureDraft): void {
  for (const angle of TASSET.angles) {
    for (let row = 0; row < TASSET.rows; row++) {
      const last = row === TASSET.rows - 1;
      const lame = (u: number, v: number): Vector3 => {
        const drop =
          LAME.top + row * LAME.pitch + v * (LAME.height + (last ? LAME.point * peak(centred(u)) : 0));
        return skirtAt(angle + centred(u) * TASSET.halfAngle, drop, TASSET.lift + v * TASSET.flare);
      };
      addSurface(draft, lame, 8, 1, last ? plate(PALETTE.pearl, LAMELLAR.gilt, 0.6) : LAMELLAR);
    }
  }
}

function tabard(draft: FigureDraft): void {
  const { halfAngle, taper, top, length, point, lift } = TABARD;
  const cloth = (u: number, v: number): Vector3 =>
    skirtAt(centred(u) * halfAngle * (1 - taper * v), top + v * (length + point * peak(centred(u))), lift);
  addSurface(draft, cloth, 8, 8, {
    finish: 'cloth',
    colour: (_u, v) => tone('#ffffff', lerp(0.35, 1, v)),
    uv: (u, v) => fabricUv('cape', 0.5 + centred(u) * 0.34, lerp(0.62, 1, v)),
    gilt: ['bottom', 'left', 'right'],
    giltWidth: 0.007,
    twoSided: true,
  });
}

export function sculptSkirt(draft: FigureDraft): void {
  bindTo(draft, onPanels);
  robe(draft);
  tassets(draft);
  tabard(draft);
}
