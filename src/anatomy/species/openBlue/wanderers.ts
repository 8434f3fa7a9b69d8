import type { Entries } from '../../types';
import { bars, blotch, line, mottle, shading, spots, tendril, wash } from '../../vocabulary';

const sickle = { color: '#d9b21c', tip: '#f5cf14', length: [27, 11, 4.2, 2] };

export const WANDERERS = {
  'yellowfin-tuna': {
    plan: 'tuna',
    skin: { shading: shading('#070f22 #10294f #8fa3ad #cdd3d6 #e9ecec', [1, 0.52, 0.12, -0.4, -0.9]) },
    marks: [
      wash('#dcb92a', { x: [11, 95], level: [0.14, 0.33], fade: 0.11, opacity: 0.8 }),
      bars('#f2f6f8', {
        spacing: 3,
        width: 0.7,
        slant: 0.15,
        wobble: 0.3,
        opacity: 0.45,
        x: [38, 84],
        level: [-0.8, -0.1],
      }),
    ],
    fins: {
      all: { color: '#1b2638', tip: '#3b3d30' },
      dorsal: { color: '#3d4433', tip: '#a8922a' },
      dorsal2: sickle,
      anal: sickle,
      finlet: { color: '#f5cf14', tip: '#f0c810' },
    },
  },
  'ocean-sunfish': {
    plan: 'mola',
    profile: [
      [0, -2, -2, 0],
      [2, 4.4, -7.4, 3],
      [8, 15, -16, 6.6],
      [19, 27, -26, 10],
      [36, 35, -35, 11.4],
      [58, 38, -38, 9.8],
      [78, 36, -36, 6],
      [92, 32, -32, 2.8],
      [100, 27, -27, 0.9],
    ],
    skin: { shading: shading('#2c3848 #4c5c70 #8494a4 #b9c1c4 #d8dcd8') },
    eye: { radius: 3.3 },
    mouth: { gape: 3.6, lip: 1.5, lipColor: '#c8ccc8' },
    marks: [
      mottle('#ccd2d2', { size: 5, cover: 0.38, soft: 0.14, opacity: 0.5, x: [24, 110] }),
      spots('#d6dbda', { spacing: 5, radius: 1.2, chance: 0.5, ragged: 1, opacity: 0.4, x: [40, 110] }),
      line('#34404e', {
        through: [
          [9, 0.62],
          [18, 0.42],
          [32, 0.36],
          [46, 0.4],
        ],
        width: 1.2,
        soft: 1,
        opacity: 0.5,
      }),
      blotch('#1c2126', { at: [32, 0.04], size: [1.3, 0.07] }),
    ],
    fins: {
      all: { color: '#566068', tip: '#363e46' },
      pectoral: { color: '#8b959a', tip: '#59646c' },
      tail: {
        color: '#8b959a',
        tip: '#59646c',
        marks: [mottle('#c2c8c8', { size: 2.5, cover: 0.36, opacity: 0.5 })],
      },
    },
  },
  'giant-manta': {
    plan: 'devilRay',
    silhouette: 'above',
    skin: { shading: shading('#202834 #242e3c #2c3644 #c5caca #e8eae6', [1, 0.5, -0.32, -0.66, -0.9]) },
    marks: [
      mottle('#3c4858', { size: 7, cover: 0.42, soft: 0.2, opacity: 0.5, level: [0, 2] }),
      blotch('#8894a0', { at: [27, 0.78], size: [11, 0.14], slant: -0.3, opacity: 0.55 }),
      blotch('#d0d8dc', { at: [22, 0.8], size: [5.5, 0.125], slant: -0.6, opacity: 0.85 }),
      blotch('#7c8894', { at: [63, 0.88], size: [4, 0.13], slant: 2, opacity: 0.35 }),
      blotch('#8b949a', { at: [43, 0.08], size: [7, 0.2], opacity: 0.6 }),
      spots('#23282e', { spacing: 6, radius: 1.2, chance: 0.5, x: [48, 72], level: [-2, -0.82], fade: 0.03 }),
    ],
    fins: { all: { color: '#181d24' } },
    attachments: [
      tendril(
        { at: [5, 0], radius: [3.4, 4.4, 4.4, 3.4, 0.6], flatten: 0.65, color: '#4c5664' },
        [-7, -0.6, -0.5],
        [-14, -2.4, -2],
        [-18, -4.5, -5],
      ),
      tendril(
        { at: [98, 0], radius: [1.2, 0.45, 0.1], single: true, color: '#181d24' },
        [20, 0, 0],
        [55, 2, 0],
      ),
    ],
  },
} satisfies Entries;
