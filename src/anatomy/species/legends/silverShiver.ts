import type { Entry } from '../../types';
import { dots, line, shading, tendril } from '../../vocabulary';

const MOONLIGHT = '#5ff0ff';
const thread = { radius: [0.34, 0.2, 0.05], color: MOONLIGHT, glow: 0.9, flutter: 3 };

/** A blade of mirror with crescent fins, and one ripple of light along its flank. */
export const SILVER_SHIVER: Record<string, Entry> = {
  'silver-shiver': {
    plan: 'minnow',
    profile: [
      [0, 1.6, 1.6, 0],
      [2, 2.9, -0.6, 1.1],
      [8, 4.8, -4.4, 2.5],
      [19, 7, -9.6, 3.8],
      [33, 8.2, -12.8, 4.4],
      [50, 7.8, -11, 4],
      [68, 5.6, -6.6, 2.8],
      [85, 3, -2.8, 1.5],
      [95, 2, -1.9, 0.9],
      [100, 2.4, -2.3, 0.1],
    ],
    section: { belly: 1.55 },
    mouth: { corner: [6, -1], gape: 0.6, jut: 0.6, lip: 0.22 },
    eye: { x: 9.4, y: 1, radius: 2.5, iris: MOONLIGHT, pupil: 0.42, glow: 0.8 },
    gill: { x: 22 },
    scales: { count: 34, contrast: 0.5, edge: { color: '#d8fbff', opacity: 0.55 } },
    skin: {
      metal: 0.9,
      roughness: 0.24,
      lineStrength: 0,
      shading: shading('#0c2a48 #3c7ea4 #c2dfea #e8f4f8 #f6fcff', [1, 0.68, 0.25, -0.4, -0.9]),
    },
    marks: [
      line(MOONLIGHT, {
        through: [
          [23, 0.3],
          [33, 0.05],
          [43, 0.3],
          [53, 0],
          [63, 0.28],
          [73, -0.05],
          [83, 0.22],
          [92, -0.05],
          [100, 0],
        ],
        width: 0.7,
        soft: 0.5,
        glow: 1,
      }),
      line(MOONLIGHT, {
        through: [
          [16, 0.55],
          [20, 0.15],
          [19.5, -0.3],
          [15, -0.68],
        ],
        width: 0.8,
        soft: 0.4,
        glow: 0.9,
      }),
      dots('#d8fbff', { from: [27, -0.55], to: [80, -0.55], count: 13, radius: 0.42, glow: 1 }),
    ],
    swim: { amplitude: 0.55, wavelength: 0.7, beats: 2.2, finWork: 2.4 },
    fins: {
      all: { color: '#78b4d4', tip: MOONLIGHT, opacity: 0.28, glow: 0.7, flutter: 1.4 },
      dorsal: { x: [40, 62], length: [36, 24, 12, 7, 5], angle: [36, 30, 18], rays: 14, curve: 26 },
      anal: { x: [58, 86], length: [25, 13, 7, 5, 4], angle: [-32, -28, -16], rays: 18, curve: 22 },
      tail: { length: [44, 30, 16, 9, 7, 9, 16, 30, 44], angle: [27, 30, 0, -30, -27], curve: 34 },
      pectoral: { x: [22, 23], length: [9, 16, 28, 40], angle: [-12, -34], curve: 24 },
      pelvic: { x: [42, 44], length: [15, 9, 6, 4] },
    },
    attachments: [
      tendril({ at: [20, 1], ...thread, single: true }, [9, 9, 0], [26, 17, 0], [46, 19, 0]),
      tendril({ at: [42, -0.95], ...thread }, [11, -10, 2], [28, -15, 3], [48, -14, 4]),
    ],
  },
};
