import { anal, dorsal, pectoral, pelvic, tail } from '../fins';
import type { Plan } from '../types';

export const PERCHES: Record<string, Plan> = {
  perch: {
    profile: [
      [0, -1, -1, 0],
      [2, 2, -3.4, 1.9],
      [8, 5.7, -6.6, 3.7],
      [16, 9.6, -9.5, 5.3],
      [25, 14.4, -11.9, 6.6],
      [38, 17, -13.8, 7.2],
      [55, 15, -13.2, 6.2],
      [72, 9.8, -9.4, 3.8],
      [84, 5.6, -5.4, 2.3],
      [93, 4.2, -4.1, 1.3],
      [100, 4.4, -4.4, 0.1],
    ],
    section: { back: 1.7 },
    mouth: { corner: [10.5, -4], gape: 1.6, jut: 0.3, lip: 0.55, maxilla: 1.25 },
    eye: { x: 9.8, y: 2.7, radius: 2.4 },
    gill: { x: 29, point: 0.06 },
    skin: { lateralLine: [0.55, 0.52, 0.3, 0] },
    scales: { count: 66, contrast: 0.5, onCheek: true },
    fins: {
      dorsal: dorsal([29, 61], [9, 14.5, 15, 13, 9.5, 4], [76, 36], 14, {
        spiny: true,
        curve: 12,
        opacity: 0.65,
      }),
      dorsal2: dorsal([63, 82], [8, 12, 10.5, 8.5, 6], [60, 24], 15),
      anal: anal([69, 80], [9, 14, 12, 7], [56, 22], 10),
      tail: tail([18, 21, 18.5, 15, 18.5, 21, 18], [30, -30]),
      pectoral: pectoral(30.5, -0.35, [14, 17.5, 16.5, 13, 8], [-4, -38], { opacity: 0.2, x: [29.5, 30] }),
      pelvic: pelvic(34, [14, 17, 14, 10], { rays: 6 }),
    },
  },
};
