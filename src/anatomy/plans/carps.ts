import { anal, dorsal, pectoral, pelvic, tail } from '../fins';
import type { Plan } from '../types';

export const CARPS: Record<string, Plan> = {
  carp: {
    profile: [
      [0, -3, -3, 0],
      [2, 1.2, -5.6, 2.6],
      [8, 6.2, -8.4, 4.9],
      [17, 11.2, -11.2, 6.9],
      [28, 16.4, -13.6, 8.4],
      [43, 19.4, -16, 9],
      [60, 16.4, -15.2, 7.6],
      [77, 10.4, -10, 4.6],
      [91, 6.4, -6.2, 2.2],
      [100, 6.6, -6.4, 0.1],
    ],
    section: { back: 1.75, pear: 0.12 },
    mouth: { corner: [4.6, -4.6], gape: 1.9, jut: -0.7, lip: 0.8, maxilla: 0 },
    eye: { x: 10.4, y: 1.8, radius: 1.8 },
    gill: { x: 27 },
    skin: { lateralLine: [0.25, 0, -0.03, 0] },
    scales: { count: 27, contrast: 0.85 },
    fins: {
      dorsal: dorsal([44, 83], [15, 12, 7.5, 6.5, 6, 5.5, 5], [62, 48, 28], 21, { opacity: 0.75 }),
      anal: anal([75, 84], [14, 15, 10, 6], [56, 25], 8, { opacity: 0.75 }),
      tail: tail([25, 27, 20, 14, 20, 27, 25], [33, -33], { opacity: 0.8 }),
      pectoral: pectoral(26, -0.62, [9, 14, 18, 18], [-6, -44], { opacity: 0.75 }),
      pelvic: pelvic(46, [14, 16, 13, 8], { opacity: 0.75 }),
    },
  },
};
