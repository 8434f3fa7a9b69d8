import type { Entries, Pair } from '../../types';
import { blotch, dots, lamp, line, shading, spots, tendril, wash, worms } from '../../vocabulary';

const FLAME = '#6dff9c';
const BRASS = '#a08a40';
/** A curve that follows the edge of the gill cover, reaching back to `x`. */
const arch = (x: number): Pair[] =>
  [0.44, 0.27, 0.09, -0.1, -0.29, -0.47, -0.64].map((level) => [x - 15 * (level - 0.02) ** 2, level]);
const panes = { level: [-0.6, 0.4], fade: 0.05 } as const;
const embers = [
  spots(FLAME, { spacing: 3.4, radius: 0.42, chance: 0.6, level: [0.25, 0.8], glow: 0.7 }),
  wash('#3cd878', { level: [0.9, 2], fade: 0.12, glow: 0.6 }),
];

/** Old bronze and verdigris, with gill covers like the leaded panes of a ferry lamp. */
export const LANTERN_GILL = {
  'lantern-gill': {
    plan: 'bass',
    profile: [
      [0, -2.6, -2.6, 0],
      [2, 0.8, -5.2, 2.3],
      [8, 5.8, -9, 4.8],
      [17, 11.6, -13, 7.2],
      [29, 16.2, -15.2, 8.6],
      [44, 15.8, -13.8, 8],
      [61, 11.6, -9.8, 5.8],
      [78, 6.4, -5.6, 3.4],
      [92, 3.6, -3.4, 1.6],
      [100, 4, -3.8, 0.1],
    ],
    section: { back: 1.65 },
    mouth: { corner: [11, -6], gape: 1.1, jut: 0.7, lip: 0.55 },
    eye: { x: 10.6, y: 1.6, radius: 1.9, iris: '#c8f078', pupil: 0.5, glow: 0.12 },
    gill: { x: 33, point: 0.06 },
    scales: { count: 26, contrast: 0.8, onCheek: false, edge: { color: BRASS, opacity: 0.5 } },
    skin: { metal: 0.65, lineStrength: 0, shading: shading('#08140f #0f2c22 #1a4836 #27523a #52663e') },
    marks: [
      worms(BRASS, { size: 1.3, width: 0.25, opacity: 0.5, x: [2, 24], level: [0.3, 2] }),
      ...[24, 17, 12].map((reach) =>
        blotch('#1c9c4c', { at: [30, -0.15], size: [reach, reach / 26], opacity: 0.2, glow: 0.5 }),
      ),
      line('#0c7c38', { through: arch(26.6), width: 9, glow: 0.35, ...panes }),
      line('#2cc864', { through: arch(27), width: 5.5, soft: 0.8, glow: 0.5, ...panes }),
      line('#a8f888', { through: arch(27.5).slice(2, -2), width: 2.4, soft: 1, glow: 0.7 }),
      ...arch(31.8).map((end, order) =>
        line('#0c1a0e', { through: [[arch(21.4)[order][0], end[1] * 0.8], end], width: 0.7 }),
      ),
      line(BRASS, { through: arch(21.4).map(([x, level]) => [x, level * 0.8]), width: 0.7 }),
      line(BRASS, { through: arch(31.8), width: 0.8 }),
      dots(FLAME, { from: [40, 0.12], to: [66, 0.08], count: 5, radius: 0.8, halo: '#0a2014', glow: 0.7 }),
      dots(FLAME, { from: [72, 0.06], to: [96, 0], count: 6, radius: 0.5, halo: '#0a2014', glow: 0.6 }),
    ],
    swim: { amplitude: 0.5, beats: 0.6, finWork: 2 },
    fins: {
      all: { color: '#123024', tip: '#1c5c3c', opacity: 0.7, marks: embers },
      dorsal: {
        x: [26, 56],
        length: [14, 25, 23, 18, 13, 9],
        angle: [72, 34],
        rays: 8,
        notch: 0.45,
        curve: 24,
        tip: '#3cc874',
        glow: 0.5,
        marks: [],
      },
      dorsal2: { x: [58, 82], length: [10, 20, 33, 17, 7], angle: [46, 8], curve: 18 },
      anal: { x: [60, 80], length: [9, 19, 31, 16, 6], angle: [-46, -8], curve: 18 },
      tail: { length: [15, 23, 28, 40, 28, 23, 15], angle: [36, -36], flutter: 1 },
      pectoral: { x: [35, 35.5], level: [-0.45, -0.65], length: [19, 26, 21, 15, 9], angle: [-10, -62] },
      pelvic: { length: [27, 16, 10, 7], angle: [-48, -20] },
    },
    attachments: [
      lamp(FLAME, { at: [27, 0], radius: 0.9 }),
      tendril(
        {
          at: [10, -0.6],
          radius: [0.45, 0.28, 0.14],
          color: BRASS,
          flutter: 2,
          bulb: { radius: 0.7, color: FLAME },
        },
        [0, -6, 2],
        [4, -14, 3],
        [13, -19, 4],
      ),
    ],
  },
} satisfies Entries;
