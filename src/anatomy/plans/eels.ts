import { anal, dorsal, pectoral, tail } from '../fins';
import type { Plan } from '../types';

export const EELS: Record<string, Plan> = {
  eel: {
    profile: [
      [0, -0.2, -0.2, 0],
      [1, 0.6, -1, 0.8],
      [4, 1.6, -1.9, 1.5],
      [10, 2.6, -2.6, 2.2],
      [25, 2.9, -3, 2.5],
      [50, 2.9, -2.9, 2.2],
      [75, 2.2, -2.2, 1.3],
      [92, 1.2, -1.2, 0.5],
      [100, 0.3, -0.3, 0.05],
    ],
    section: { back: 2, belly: 2 },
    mouth: { corner: [3.8, -0.55], gape: 0.45, jut: 0.35, lip: 0.17, maxilla: 0 },
    eye: { x: 3, y: 0.45, radius: 0.56 },
    gill: { x: 12.4, cover: false, slits: 1, spacing: 1, level: -0.25, reach: 0.4 },
    skin: { metal: 0.25, lineStrength: 0.4, lateralLine: [0.2, 0.1, 0, 0] },
    swim: { amplitude: 1.5, wavelength: 0.5, beats: 0.7 },
    fins: {
      dorsal: dorsal([31, 99], [0.5, 2.2, 2.7, 3, 3.3, 3], [48, 45, 28], 64, { opacity: 0.75 }),
      anal: anal([44, 99], [0.6, 2.6, 3, 3.3, 3], [48, 45, 28], 56, { opacity: 0.75 }),
      tail: tail([4.6, 4.8, 5, 4.8, 4.6], [18, -18], { rays: 10, x: [97, 97] }),
      pectoral: pectoral(13, 0, [3, 4.4, 4.4, 3], [35, -30]),
    },
  },
};
