import { anal, dorsal, pectoral, pelvic, tail } from '../fins';
import type { Plan } from '../types';

export const SALMONS: Record<string, Plan> = {
  salmonid: {
    profile: [
      [0, -0.6, -0.6, 0],
      [2, 1.9, -2.5, 1.8],
      [7, 4.6, -5.1, 3.3],
      [15, 7.5, -7.8, 4.8],
      [25, 9.9, -9.8, 5.8],
      [42, 11.8, -12, 6.4],
      [60, 10.2, -10.8, 5.4],
      [78, 6.8, -6.8, 3.2],
      [92, 4.6, -4.4, 1.5],
      [100, 5, -4.8, 0.1],
    ],
    mouth: { corner: [12, -2.9], teeth: { count: 9, length: 0.6 } },
    eye: { x: 7.8, y: 1.5, radius: 1.75 },
    gill: { x: 23.5 },
    scales: { count: 105, contrast: 0.32 },
    fins: {
      dorsal: dorsal([42, 56], [12, 14, 11, 8, 6], [58, 26], 12),
      dorsal2: dorsal([79, 83], [4.5, 6, 5.6, 2.6], [38, 8], 6, { fleshy: 0.4 }),
      anal: anal([73, 82], [11.5, 13, 9, 5], [50, 22], 10),
      tail: tail([19, 20, 17.5, 16, 17.5, 20, 19], [26, -26]),
      pectoral: pectoral(23.5, -0.58, [8, 12, 15.5, 16], [-8, -42]),
      pelvic: pelvic(52, [11.5, 12, 9.5, 6.5]),
    },
  },
  pike: {
    profile: [
      [0, -0.6, -0.6, 0],
      [2, 0.9, -2, 2.1],
      [8, 2.4, -3.7, 3],
      [14, 4.6, -5.3, 3.8],
      [26, 6.6, -7, 4.6],
      [48, 8, -8.8, 5.2],
      [68, 7.6, -8, 4.6],
      [82, 5.6, -5.4, 2.9],
      [93, 3.3, -3.2, 1.4],
      [100, 3.6, -3.5, 0.1],
    ],
    section: { back: 2.3, belly: 2.3 },
    mouth: {
      corner: [14, -2],
      gape: 1.7,
      jut: 1.1,
      lip: 0.3,
      maxilla: 0.75,
      teeth: { count: 10, length: 1.3 },
    },
    eye: { x: 13.6, y: 2.4, radius: 1.45 },
    gill: { x: 28 },
    scales: { count: 110, contrast: 0.4, onCheek: true },
    fins: {
      dorsal: dorsal([74, 87], [7, 11.5, 11.5, 9.5, 6], [58, 18], 16),
      anal: anal([77, 87], [7, 11, 11, 8.5, 5], [56, 18], 13),
      tail: tail([17, 20, 16.5, 12, 16.5, 20, 17], [31, -31]),
      pectoral: pectoral(27.5, -0.72, [7, 11, 12.5, 10.5], [-8, -48]),
      pelvic: pelvic(53, [9, 11.5, 10.5, 7]),
    },
  },
};
