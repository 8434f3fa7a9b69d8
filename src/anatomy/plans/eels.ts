import { anal, dorsal, pectoral, pelvic, tail } from '../fins';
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
  longfin: {
    profile: [
      [0, -0.6, -0.6, 0],
      [2, 1.3, -2.4, 2.6],
      [8, 3.4, -4.4, 4.8],
      [18, 5.8, -6.4, 6.4],
      [34, 7.6, -8.6, 6.6],
      [52, 7.2, -7.4, 5],
      [72, 5.6, -5.2, 3.2],
      [90, 3.4, -3, 1.4],
      [100, 2.6, -2.4, 0.1],
    ],
    section: { back: 2.1, belly: 2.2 },
    mouth: { corner: [9, -2.2], gape: 1.2, lip: 0.45, maxilla: 0.7 },
    eye: { x: 6.8, y: 1.5, radius: 1.15 },
    gill: { x: 21 },
    skin: { metal: 0.15, lineStrength: 0.3 },
    swim: { amplitude: 1.05, wavelength: 0.68, beats: 0.7 },
    fins: {
      dorsal: dorsal([34, 96], [4, 6.5, 7, 7.5, 8.5, 7], [52, 44, 20], 48, { opacity: 0.8 }),
      anal: anal([53, 95], [4, 6, 6.5, 7.5, 6], [52, 44, 20], 32, { opacity: 0.8 }),
      tail: tail([11, 15.5, 17, 15.5, 11], [30, -30], { opacity: 0.8 }),
      pectoral: pectoral(22, -0.25, [9, 12.5, 12.5, 8], [16, -48], { opacity: 0.7 }),
      pelvic: pelvic(30, [6, 8, 7, 5], { rays: 6 }),
    },
  },
};
