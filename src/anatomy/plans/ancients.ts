import { anal, dorsal, pectoral, pelvic, tail } from '../fins';
import type { Plan } from '../types';

export const ANCIENTS: Record<string, Plan> = {
  sturgeon: {
    profile: [
      [0, 1, 1, 0],
      [2, 1.5, 0, 1],
      [8, 2.4, -1.6, 2.5],
      [15, 4.6, -3.4, 4],
      [24, 6.8, -5, 5.2],
      [40, 7.4, -6, 5.6],
      [62, 5.8, -5, 4.3],
      [82, 3.2, -2.8, 2.3],
      [94, 2.2, -1.4, 1.3],
      [100, 3.4, -0.6, 0.3],
    ],
    section: { back: 1.7, belly: 2.9, pear: 0.15 },
    mouth: { corner: [14, -3], gape: 0, maxilla: 0 },
    eye: { x: 13, y: 1.7, radius: 0.8 },
    gill: { x: 23.5 },
    skin: { metal: 0.15, roughness: 0.5, wrinkle: 0.12, lineStrength: 0, wet: 0.6 },
    swim: { beats: 0.5 },
    fins: {
      dorsal: dorsal([78, 88], [8.5, 6.8, 4, 3], [50, 22], 22, { opacity: 0.9 }),
      anal: anal([83, 88], [8, 7, 3], [45, 20], 14, { opacity: 0.9 }),
      tail: tail([26, 21, 14, 9, 7.5, 9.5, 12], [26, 15, -8, -44], { fleshy: 0.7, rays: 40 }),
      pectoral: pectoral(24, -0.7, [7, 10, 13.5, 14], [-5, -44], { roll: 35, rays: 20, opacity: 0.9 }),
      pelvic: pelvic(65, [7, 7, 5, 3.5], { opacity: 0.9 }),
    },
  },
};
