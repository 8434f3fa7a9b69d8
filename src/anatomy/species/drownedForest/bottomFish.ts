import type { Entries } from '../../types';
import { blotch, mottle, scutes, shading, spots, tendril, wash } from '../../vocabulary';

const IVORY = '#e6e6dc';

export const FOREST_BOTTOM_FISH = {
  'common-carp': {
    plan: 'carp',
    skin: { shading: shading('#242217 #534527 #9c7d3c #c9a95e #e6d8ac') },
    fins: {
      all: { color: '#6e5533', tip: '#8a4f2c' },
      dorsal: { color: '#4f452e', tip: '#484234' },
      tail: { tip: '#54412f', marks: [wash('#a5502a', { x: [0, 46], level: [0.4, 2], opacity: 0.7 })] },
    },
    attachments: [
      tendril(
        { at: [4.4, -0.45], radius: [0.42, 0.3, 0.08], color: '#c9a866' },
        [0.8, -1.6, 0.9],
        [2, -4.4, 1.2],
      ),
      tendril({ at: [2, -0.1], radius: [0.28, 0.06] }, [0, -0.8, 1], [0.4, -2.4, 1.5]),
    ],
  },
  'wels-catfish': {
    plan: 'catfish',
    skin: { shading: shading('#20231f #383c30 #717257 #b8b598 #e2ddca') },
    marks: [
      mottle('#1a1d18', {
        size: 1.7,
        stretch: 1.4,
        cover: 0.5,
        soft: 0.05,
        opacity: 0.85,
        level: [-0.5, 2],
        fade: 0.35,
      }),
      mottle('#4b4d3e', { size: 0.8, cover: 0.34, opacity: 0.6, seed: 2 }),
    ],
    fins: { all: { color: '#524e3a', tip: '#4d3d33' } },
    attachments: [
      tendril(
        { at: [4, 0.4], radius: [0.5, 0.3, 0.08], color: '#7c7a64' },
        [-3, 2, 4],
        [-7, 0, 9],
        [-7, -7, 13],
        [-1, -15, 14],
      ),
      tendril({ at: [3, -0.85], radius: [0.22, 0.05], onJaw: true }, [-0.4, -2.4, 0.6], [1, -5.5, 1]),
      tendril({ at: [6.5, -0.8], radius: [0.24, 0.05] }, [0.3, -3, 1], [2.6, -7, 1.6]),
    ],
  },
  'redtail-catfish': {
    plan: 'bullhead',
    profile: [
      [0, -2, -2, 0],
      [1.5, 0.2, -4.4, 6],
      [7, 3, -6.6, 9.6],
      [18, 7.4, -9.4, 11.6],
      [35, 13, -12.4, 10.8],
      [50, 11.8, -12.8, 8.4],
      [68, 8.6, -8.2, 5.2],
      [85, 4.8, -4.4, 2.7],
      [100, 4.2, -4, 0.1],
    ],
    mouth: { corner: [8.5, -3.6], gape: 2, lipColor: '#d8d2bc' },
    eye: { x: 13, y: 3.2, radius: 1.15, iris: '#a89c78' },
    gill: { x: 29 },
    skin: {
      blur: 0.08,
      lineStrength: 0.1,
      shading: shading('#1c1d1c #262826 #2c2e2a #f0e6b8 #f4f0e0', [1, 0.5, -0.04, -0.16, -0.7]),
    },
    marks: [
      ...[22, 28, 34, 40].map((rear) =>
        wash('#66604a', { x: [-5, rear], level: [0, 2], fade: 0.08, opacity: 0.28 }),
      ),
      spots('#101110', { spacing: 1.7, radius: 0.42, x: [1, 36], level: [0, 2] }),
      blotch('#1f201e', { at: [76, -1], size: [36, 0.52] }),
      blotch('#262826', { at: [31, -0.3], size: [4, 0.3] }),
    ],
    fins: {
      all: { color: '#30312e', tip: '#3a3934', opacity: 0.95 },
      dorsal: { x: [37, 48], length: [18, 18, 13, 7], marks: [wash('#e8561c', { level: [0.76, 2] })] },
      dorsal2: { x: [72, 83], length: [3, 7, 7.5, 3.5] },
      anal: { x: [74, 83], length: [9, 13, 11, 5], rays: 10, tip: '#8c3818' },
      tail: { length: [24, 26, 20, 14.5, 20, 25, 23], angle: [32, -32], color: '#c8381a', tip: '#dc4416' },
      pectoral: { x: [28, 29], size: 1.25 },
      pelvic: { x: [54, 57] },
    },
    attachments: [
      tendril(
        { at: [4.5, 0.1], radius: [0.65, 0.36, 0.08], color: '#b4ae98' },
        [-2, -1, 6],
        [2, -8, 12],
        [13, -16, 15],
        [27, -19, 16],
      ),
      tendril(
        { at: [3.5, -0.95], radius: [0.34, 0.06], color: '#f0ecdc', onJaw: true },
        [-1.4, -4, 0.6],
        [-0.6, -9, 1],
      ),
      tendril({ at: [7, -0.85], radius: [0.38, 0.06], color: '#f0ecdc' }, [0, -6, 1], [4, -14, 2]),
    ],
  },
  'white-sturgeon': {
    plan: 'sturgeon',
    profile: [
      [0, 0.4, 0.4, 0],
      [1.5, 1.4, -0.9, 2],
      [6, 2.8, -2.4, 3.7],
      [13, 5, -4.2, 5],
      [23, 7.4, -6, 6.1],
      [40, 8.4, -7.2, 6.5],
      [62, 6.6, -6, 4.9],
      [82, 3.6, -3.2, 2.6],
      [94, 2.3, -1.6, 1.4],
      [100, 3.4, -0.6, 0.3],
    ],
    mouth: { corner: [13, -3.7], overhang: 9.5, gape: 1.1, lip: 0.55, lipColor: '#d6c4b8' },
    eye: { x: 9.6, y: 1.6, radius: 0.7, iris: '#a8a890' },
    gill: { x: 22 },
    skin: { shading: shading('#33393c #50585c #838b8c #d2d4d0 #ecece6') },
    marks: [
      spots('#d2d6d2', { spacing: 0.8, radius: 0.17, opacity: 0.45, level: [-0.2, 2] }),
      mottle('#9aa09e', { size: 1.1, opacity: 0.45, x: [0, 22], level: [0, 2] }),
    ],
    fins: { all: { color: '#5a6266', tip: '#7a8284' }, pectoral: { x: [22.5, 23.5], size: 1.1 } },
    attachments: [
      scutes([23, 75], 1, 12, 1.7, 1.5, IVORY),
      scutes([25, 97], 0.12, 40, 1.2, 0.5, IVORY),
      scutes([30, 63], -0.78, 10, 1.1, 0.7, IVORY),
      tendril({ at: [3.8, -0.97], radius: [0.2, 0.06], color: IVORY }, [0.1, -1.6, 0], [0.8, -3.6, 0.1]),
      tendril({ at: [4.6, -0.7], radius: [0.2, 0.06], color: IVORY }, [0.3, -1.8, 0.3], [1.3, -3.9, 0.5]),
    ],
  },
} satisfies Entries;
