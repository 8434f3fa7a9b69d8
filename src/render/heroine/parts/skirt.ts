import type { Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { SKIRT, TRUNK } from '../rig/joints';
import { SKIRT_TOP, skirtAt } from '../rig/measures';
import { LAMELLAR, plate } from '../sculpt/ornaments';
import { fabricPlace, PALETTE, tone } from '../sculpt/palette';
import type { Sculpt, Weights } from '../sculpt/Sculpt';
import { centred, peak } from '../sculpt/shapes';
import { between } from '../sculpt/weights';

const PLEATS = 12;
/** The robe is open this far either side of the front, for her stride. */
const OPENING = 0.42;
const TASSET = { angles: [1.1, -1.1, 2.25, -2.25], halfAngle: 0.52, rows: 4, pitch: 0.047, height: 0.058 };

const RING = [...SKIRT, SKIRT[0]];
const onPanels: Weights = (_u, _v, { x, y, z }) => {
  const free = smoothstep(SKIRT_TOP, SKIRT_TOP - 0.06, y);
  const panels = between(RING, (Math.atan2(x, z * 1.3) / TAU + 1) % 1);
  return [[TRUNK.pelvis, 1 - free], ...panels.map(([joint, share]) => [joint, share * free] as const)];
};

function robe(sculpt: Sculpt): void {
  const pleat = (u: number): number => Math.cos(u * TAU * PLEATS);
  const cloth = (u: number, v: number): Vector3 => {
    const angle = lerp(OPENING, TAU - OPENING, u);
    return skirtAt(angle, v * (0.39 - 0.06 * Math.cos(angle)), v * 0.01 * pleat(u) - 0.006);
  };
  sculpt.surface(cloth, PLEATS * 4, 7, {
    finish: 'cloth',
    colour: (u, v) => tone('#ffffff', (0.84 + 0.16 * pleat(u)) * lerp(0.45, 1, smoothstep(0.2, 0.8, v))),
    fabric: 'robe',
    gilt: ['bottom', 'left', 'right'],
    giltWidth: 0.008,
  });
}

function tassets(sculpt: Sculpt): void {
  for (const angle of TASSET.angles) {
    for (let row = 0; row < TASSET.rows; row++) {
      const last = row === TASSET.rows - 1;
      const lame = (u: number, v: number): Vector3 => {
        const drop = 0.012 + row * TASSET.pitch + v * (TASSET.height + (last ? 0.032 * peak(centred(u)) : 0));
        return skirtAt(angle + centred(u) * TASSET.halfAngle, drop, 0.011 + v * 0.01);
      };
      sculpt.surface(lame, 8, 1, last ? plate(PALETTE.pearl, LAMELLAR.gilt, 0.6) : LAMELLAR);
    }
  }
}

function tabard(sculpt: Sculpt): void {
  const cloth = (u: number, v: number): Vector3 =>
    skirtAt(centred(u) * 0.5 * (1 - 0.42 * v), 0.01 + v * (0.31 + 0.07 * peak(centred(u))), 0.012);
  sculpt.surface(cloth, 8, 8, {
    finish: 'cloth',
    colour: (_u, v) => tone('#ffffff', lerp(0.35, 1, v)),
    uv: (u, v) => fabricPlace('cape', 0.5 + centred(u) * 0.34, lerp(0.62, 1, v)),
    gilt: ['bottom', 'left', 'right'],
    giltWidth: 0.007,
  });
}

export function sculptSkirt(sculpt: Sculpt): void {
  sculpt.bind(onPanels);
  robe(sculpt);
  tassets(sculpt);
  tabard(sculpt);
}
