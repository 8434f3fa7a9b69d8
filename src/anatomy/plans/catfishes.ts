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
  bullhead: {
    profile: [
      [0, -1, -1, 0],
      [1.5, 1.2, -3.4, 4.8],
      [7, 3.8, -5.8, 8],
      [18, 7.6, -8.8, 10],
      [33, 11.8, -12, 9.6],
      [48, 11.4, -12.6, 7.6],
      [66, 9, -8.8, 4.6],
      [83, 6.4, -5.8, 2.6],
      [100, 5.8, -5.6, 0.1],
    ],
    section: { back: 1.9, belly: 2.5, pear: 0.15 },
    mouth: { corner: [6.5, -2.4], gape: 1.8, jut: -0.3, lip: 0.75, maxilla: 0 },
    eye: { x: 10.5, y: 2.2, radius: 1.2 },
    gill: { x: 26 },
    skin: { metal: 0.12, roughness: 0.38, wrinkle: 0.06, lineStrength: 0.4 },
    swim: { amplitude: 0.85, wavelength: 0.85, beats: 0.75 },
    fins: {
      dorsal: dorsal([35, 43], [15, 16.5, 13, 7], [66, 24], 7, { opacity: 0.85 }),
      dorsal2: dorsal([76, 86], [2, 5.5, 6.5, 3], [36, 6], 6, { fleshy: 0.5 }),
      anal: anal([63, 85], [7, 11.5, 12, 10.5, 6], [56, 18], 21, { opacity: 0.85 }),
      tail: tail([18, 21, 20.4, 19.6, 20.4, 21, 18], [22, -22], { opacity: 0.85 }),
      pectoral: pectoral(25, -0.55, [8, 12, 15.5, 16], [-4, -52], { spread: 38, rays: 9, opacity: 0.85 }),
      pelvic: pelvic(50, [9, 12, 11, 7], { opacity: 0.85 }),
    },
  },
};
