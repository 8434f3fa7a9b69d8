import { anal, dorsal, pectoral, pelvic, tail } from '../fins';
import type { Plan } from '../types';

export const HERRINGS: Record<string, Plan> = {
  herring: {
    profile: [
      [0, 0.4, 0.4, 0],
      [2, 1.8, -1.6, 1.1],
      [8, 4, -4.6, 2.6],
      [22, 7.4, -8.6, 4.3],
      [44, 9.2, -11, 5],
      [66, 7.4, -8.6, 3.8],
      [90, 3.6, -3.6, 1.4],
      [100, 3.5, -3.5, 0.1],
    ],
    section: { belly: 1.7, pear: -0.08 },
    mouth: { corner: [7.5, -2.4], gape: 0.8, jut: 0.5, lip: 0.25 },
    eye: { x: 8.4, y: 0.9, radius: 2.2, iris: '#dfe3dc' },
    gill: { x: 23 },
    skin: { metal: 0.85, roughness: 0.32, lineStrength: 0 },
    scales: { count: 40, contrast: 0.22 },
    swim: { beats: 2.2 },
    fins: {
      dorsal: dorsal([41, 55], [11, 10, 6, 3.6], [55, 22], 16),
      anal: anal([76, 90], [4.5, 3, 2.6, 3.6], [45, 18], 16),
      tail: tail([22, 20, 13, 8.5, 13, 20, 22], [30, -30]),
      pectoral: pectoral(23, -0.65, [14, 12, 8, 5], [-10, -36]),
      pelvic: pelvic(50, [8, 7, 5, 4]),
    },
  },
};
