import type { Entries, Tendril } from '../../types';
import { bars, mottle, prickles, scutes, shading, spots, tendril, wash, worms } from '../../vocabulary';

const topside = { level: [0, 2], fade: 0.02 } as const;
/** One of the free pectoral rays that a gurnard walks on. */
const feeler = (x: number, order: number): Tendril =>
  tendril(
    { at: [x, -0.75], radius: [0.55, 0.42, 0.14], color: '#eca47c' },
    [order - 3, -3, 3],
    [order * 2 - 7, -6, 4.5],
    [order * 2 - 7.5, -10.5, 5],
  );

export const NARROWS_BOTTOM_FISH = {
  'european-plaice': {
    plan: 'flatfish',
    flatfish: { eyed: 'right', blind: '#ecebe2' },
    scales: { count: 110, contrast: 0.12 },
    skin: { shading: shading('#4f4428 #5f5230 #6a5c38 #5f5230 #4f4428') },
    marks: [
      mottle('#38301c', { size: 3, cover: 0.42, opacity: 0.5 }),
      spots('#f0641a', { spacing: 8, radius: 1.55, chance: 0.9, halo: '#b8a478', ragged: 0.25, x: [15, 99] }),
    ],
    fins: {
      all: {
        color: '#5f5230',
        tip: '#74653e',
        marks: [spots('#f0641a', { spacing: 6.5, radius: 1.3, level: [0.15, 0.8] })],
      },
      pectoral: { marks: [] },
    },
    attachments: [scutes([13, 25], 0.22, 5, 0.7, 0.7, '#8c7c50')],
  },
  turbot: {
    plan: 'flatfish',
    flatfish: { eyed: 'left', blind: '#e9e6dc' },
    profile: [
      [0, 1, 1, 0],
      [2, 5, -4, 1.6],
      [8, 13, -12.6, 3],
      [18, 23.4, -23.4, 4.2],
      [32, 32.4, -32.6, 5],
      [48, 35.6, -35.6, 5],
      [64, 31, -31, 4],
      [80, 19, -19, 2.6],
      [92, 6.6, -6.6, 1.4],
      [100, 6.4, -6.4, 0.1],
    ],
    mouth: { corner: [11, -6], curve: 1, gape: 1.8, jut: 1.4, maxilla: 1.5 },
    eye: { x: 11.5, y: 3, radius: 1.7 },
    gill: { x: 30 },
    skin: {
      wrinkle: 0.25,
      lateralLine: [0.28, 0.06, 0, 0],
      shading: shading('#85775a #94866a #a09274 #94866a #85775a'),
    },
    marks: [
      mottle('#574a34', { size: 2.4, cover: 0.45, opacity: 0.6 }),
      spots('#2a2216', { spacing: 2.6, radius: 0.62, chance: 0.7, ragged: 1 }),
      spots('#e6dec6', { spacing: 3.4, radius: 0.62, chance: 0.6, ragged: 1, seed: 5 }),
    ],
    fins: {
      all: { color: '#8a7c5e', tip: '#7c6e52', marks: [spots('#2a2216', { spacing: 2.2, radius: 0.55 })] },
      dorsal: { x: [4, 93], length: [3, 6.5, 10, 13, 11, 4], angle: [118, 76, 28] },
      anal: { x: [25, 93], length: [5, 10, 13, 11, 4], angle: [-96, -66, -28] },
      tail: { length: [17, 22, 23.5, 22, 17], angle: [32, -32] },
      pectoral: { x: [31, 31.5] },
      pelvic: { x: [14, 22], level: [-1, -1], angle: [-104, -74], size: 0.8 },
    },
    attachments: [prickles({ x: [30, 84], level: [-0.8, 0.8], count: 30, length: 0.8, color: '#cfc4a4' })],
  },
  'thornback-ray': {
    plan: 'skate',
    eye: { iris: '#b8a45c' },
    skin: { shading: shading('#6a5838 #7c6a46 #85734e #e6e0d4 #f0ece2', [1, 0.5, 0.02, -0.08, -0.9]) },
    marks: [
      mottle('#3c301c', { size: 2.6, cover: 0.46, opacity: 0.7, ...topside }),
      spots('#c9b684', {
        spacing: 5,
        radius: 1.1,
        chance: 0.65,
        opacity: 0.85,
        halo: '#2e2414',
        ragged: 0.7,
        ...topside,
      }),
      spots('#1f180e', { spacing: 1.7, radius: 0.36, chance: 0.7, seed: 3, ...topside }),
      bars('#33281a', { spacing: 8, width: 3.6, opacity: 0.7, x: [62, 100], ...topside }),
    ],
    fins: { all: { color: '#6a5838' } },
    attachments: [
      scutes([19, 83], 1, 22, 0.7, 1.5, '#e6dcc0'),
      scutes([62, 92], 0.3, 9, 0.45, 0.9, '#e6dcc0'),
      prickles({ x: [16, 42], level: [0.45, 0.92], count: 9, length: 1.1, lean: 0.6, color: '#e6dcc0' }),
    ],
  },
  'tub-gurnard': {
    plan: 'perch',
    profile: [
      [0, -5.6, -5.6, 0],
      [1.5, -3.2, -7.2, 3],
      [7, 2, -8.2, 5.2],
      [14, 8.2, -9, 6.9],
      [24, 10.6, -9.8, 7.9],
      [38, 10.2, -9.6, 7.1],
      [57, 7.6, -7.2, 5],
      [77, 4.4, -4.2, 2.9],
      [93, 2.3, -2.2, 1.3],
      [100, 2.7, -2.6, 0.1],
    ],
    section: { back: 2.5, belly: 3, pear: 0.14 },
    mouth: { corner: [10, -7], gape: 1.1, jut: -0.6, lip: 0.5, maxilla: 0.9 },
    eye: { x: 15, y: 5, radius: 2.3, iris: '#d8b858' },
    gill: { x: 28, point: 0.14 },
    scales: { count: 120, contrast: 0.15, onCheek: false },
    skin: {
      metal: 0.3,
      lateralLine: [0.5, 0.45, 0.3, 0],
      shading: shading('#64301f #9c4c32 #cc7c58 #f0c8a8 #f4eee4'),
    },
    marks: [
      mottle('#6a2c1e', { size: 2, cover: 0.4, opacity: 0.5, level: [0.1, 2] }),
      worms('#f0a478', { size: 0.9, opacity: 0.35, x: [2, 27], level: [-0.5, 2] }),
    ],
    swim: { amplitude: 0.55, beats: 0.7 },
    fins: {
      all: { color: '#c9603c', tip: '#b84a34' },
      dorsal: { x: [29, 47], length: [14, 16, 12, 7, 3], rays: 9, notch: 0.15 },
      dorsal2: { x: [50, 88], length: [8, 9, 8, 6.5, 4], rays: 16 },
      anal: { x: [51, 87], length: [5, 7, 6.5, 5.5, 3.5], rays: 15, color: '#ecc0a4', tip: '#e4a488' },
      tail: { length: [21, 19.5, 17, 16, 17, 19.5, 21], angle: [25, -25] },
      pectoral: {
        x: [29, 29],
        level: [-0.1, -0.55],
        length: [30, 36, 35, 29, 20],
        angle: [14, -66],
        rays: 11,
        spread: 35,
        roll: 35,
        color: '#2c4a44',
        tip: '#14605c',
        opacity: 0.95,
        marks: [
          spots('#58c8f8', { spacing: 3, radius: 0.6, chance: 0.7, level: [0.3, 0.7] }),
          wash('#1c78e0', { level: [0.9, 2], fade: 0.06 }),
        ],
      },
      pelvic: { x: [29, 32], color: '#ecc0a4', tip: '#e4a488' },
    },
    attachments: [22, 24.5, 27].map(feeler),
  },
} satisfies Entries;
