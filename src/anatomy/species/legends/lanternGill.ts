import type { Entry, Mark } from '../../types';
import { blotch, dots, lamp, line, shading, tendril } from '../../vocabulary';

const FLAME = '#6dff9c';
const BRASS = '#b8a04c';

/** One shining gill arch, `height` times the usual. */
const pane = (x: number, height: number): Mark =>
  line(FLAME, {
    through: [
      [x - 1.5, 0.42 * height],
      [x + 1.2, 0.12],
      [x + 0.8, -0.25],
      [x - 3, -0.62 * height],
    ],
    width: 1.9,
    soft: 0.5,
    glow: 1,
  });

/** Old bronze and verdigris, with gill covers like the panes of a ferry lamp. */
export const LANTERN_GILL: Record<string, Entry> = {
  'lantern-gill': {
    plan: 'bass',
    profile: [
      [0, -2.6, -2.6, 0],
      [2, 1.4, -5.4, 2.4],
      [8, 7.4, -9.6, 5],
      [17, 13.6, -14, 7.6],
      [29, 17.6, -16.4, 9],
      [44, 16.6, -14.6, 8.2],
      [61, 11.8, -10, 5.8],
      [78, 6.4, -5.6, 3.4],
      [92, 3.6, -3.4, 1.6],
      [100, 4, -3.8, 0.1],
    ],
    section: { back: 1.65 },
    mouth: { corner: [11, -6.4], gape: 1.1, jut: 0.7, lip: 0.55 },
    eye: { x: 11, y: 2.4, radius: 2.2, iris: FLAME, pupil: 0.4, glow: 0.7 },
    gill: { x: 33, point: 0.12 },
    scales: { count: 26, contrast: 0.8, onCheek: false, edge: { color: BRASS, opacity: 0.65 } },
    skin: { metal: 0.65, lineStrength: 0, shading: shading('#0a1a16 #12352a #1f5540 #2c5c40 #5c7048') },
    marks: [
      blotch('#1f9a50', { at: [27, -0.1], size: [13, 0.7], opacity: 0.6, glow: 0.3 }),
      pane(19.5, 0.8),
      pane(24, 1),
      pane(28.5, 1.1),
      line(BRASS, {
        through: [
          [21, 0.66],
          [30, 0.45],
          [34, 0.15],
          [31.5, -0.35],
          [24, -0.8],
        ],
        width: 0.9,
      }),
      dots(FLAME, { from: [40, 0.12], to: [66, 0.08], count: 5, radius: 0.85, glow: 1 }),
      dots(FLAME, { from: [72, 0.06], to: [96, 0], count: 6, radius: 0.5, glow: 0.8 }),
    ],
    swim: { amplitude: 0.5, beats: 0.6, finWork: 2 },
    fins: {
      all: { color: '#12402e', tip: '#46e088', opacity: 0.6, glow: 0.45 },
      dorsal: {
        x: [24, 56],
        length: [14, 25, 23, 18, 13, 9],
        angle: [72, 34],
        rays: 8,
        notch: 0.45,
        curve: 24,
        leadingEdge: BRASS,
      },
      dorsal2: { x: [59, 82], length: [10, 19, 24, 17, 7], angle: [48, 10], curve: 16 },
      anal: { x: [60, 80], length: [9, 18, 24, 16, 6], angle: [-48, -10], curve: 16 },
      tail: { length: [15, 23, 28, 38, 28, 23, 15], angle: [36, -36], flutter: 1 },
      pectoral: {
        x: [35, 35.5],
        level: [-0.4, -0.62],
        length: [26, 24, 19, 14, 9],
        angle: [-10, -66],
        notch: 0.12,
      },
      pelvic: { length: [27, 16, 10, 7], angle: [-48, -20] },
    },
    attachments: [
      lamp(FLAME, { at: [26, -0.1], radius: 2.5 }),
      tendril(
        { at: [9, -0.6], radius: [0.45, 0.28, 0.1], color: BRASS, flutter: 2 },
        [1, -6, 2],
        [7, -14, 3],
        [17, -19, 4],
      ),
    ],
  },
};
