import { anal, dorsal, pectoral, pelvic, tail } from '../fins';
import type { Plan } from '../types';

export const CATFISHES: Record<string, Plan> = {
  catfish: {
    profile: [
      [0, 0.2, 0.2, 0],
      [1.5, 1.7, -2.4, 4.6],
      [6, 3.5, -4.8, 7],
      [17, 6.2, -7.6, 8],
      [30, 7.4, -8.8, 7],
      [44, 7, -7, 4.8],
      [65, 5.6, -4.6, 2.9],
      [85, 3.6, -2.8, 1.4],
      [100, 2.2, -2, 0.1],
    ],
    section: { back: 2.1, belly: 2.4 },
    mouth: { corner: [6.8, -1.2], gape: 2, jut: 1.1, lip: 0.7, maxilla: 0 },
    eye: { x: 7, y: 1.5, radius: 0.8 },
    gill: { x: 19 },
    skin: { metal: 0.08, roughness: 0.4, wrinkle: 0.08 },
    swim: { amplitude: 0.9, wavelength: 0.75, beats: 0.6 },
    fins: {
      dorsal: dorsal([29, 31.5], [6, 7, 4], [62, 28], 4, { opacity: 0.85 }),
      anal: anal([42, 98], [4, 6, 6.3, 6.3, 6, 5.5], [58, 48, 30], 56, { opacity: 0.85 }),
      tail: tail([9, 12, 12.6, 12, 9], [24, -24], { opacity: 0.85 }),
      pectoral: pectoral(19, -0.45, [10, 12.5, 11.5, 7], [0, -62], { spread: 40, opacity: 0.85 }),
      pelvic: pelvic(35, [6, 8, 7.5, 5], { opacity: 0.85 }),
    },
  },
};
