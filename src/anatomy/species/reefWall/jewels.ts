import type { Entries } from '../../types';
import { blotch, dots, line, shading, spots, stripes, tendril, wash } from '../../vocabulary';

const emperorLines = { spacing: 3.5, wobble: 0.12, cover: 0.36, slant: 0.2 };
/** Light enough to hold its outline against a dark ground. */
const IDOL_BLACK = '#1e2028';
const WHITE_BAR = { soft: 0.04, outline: '#0c0a0a' };

export const REEF_JEWELS = {
  'emperor-angelfish': {
    plan: 'angelfish',
    eye: { iris: '#4a4630' },
    skin: { shading: shading('#2a48b8 #1e40c0 #1c3cc0 #182e9c #141c58') },
    marks: [
      stripes('#f8d820', { ...emperorLines, x: [31, 101], level: [-0.85, 2] }),
      wash('#9aa850', { x: [-5, 27], level: [0.1, 2] }),
      wash('#1a1c38', { x: [-5, 31], level: [-2, -0.45] }),
      blotch('#dfe8f0', { at: [3, 0], size: [10, 1.3], crisp: true }),
      line('#d8c838', {
        through: [
          [22, 0.7],
          [22.5, 0.1],
          [20, -0.35],
        ],
        width: 5,
      }),
      line('#090b1c', {
        through: [
          [29, 0.36],
          [30, -0.1],
          [27, -0.7],
        ],
        width: 8.5,
        soft: 0.03,
        outline: '#38a0ff',
      }),
      line('#090b1c', {
        through: [
          [11.5, 0.98],
          [14.6, 0.42],
          [15.5, 0],
          [19, -0.45],
        ],
        width: 5.4,
        soft: 0.03,
        outline: '#48b4ff',
      }),
      wash('#f8c818', { x: [95, 110] }),
    ],
    fins: {
      dorsal: {
        color: '#8c9c50',
        tip: '#f8d820',
        marks: [wash('#e8f4ff', { level: [0.92, 2], fade: 0.03 })],
      },
      anal: {
        color: '#1c1c50',
        tip: '#3a2438',
        marks: [stripes('#3888f8', { spacing: 3.6, cover: 0.3, wobble: 0.1 })],
      },
      tail: { color: '#f8c818', tip: '#f8b410', marks: [wash('#f8c418', {})] },
      pectoral: { color: '#10122c', tip: '#3a4478', opacity: 0.6 },
      pelvic: { color: '#202c80', tip: '#d87828' },
    },
    attachments: [
      tendril({ at: [21, -0.48], radius: [0.9, 0.6, 0.05], color: '#58a8f0', flutter: 0 }, [9, -1.6, 2.6]),
    ],
  },
  'moorish-idol': {
    plan: 'angelfish',
    profile: [
      [0, -9, -9, 0],
      [2, -7.2, -10.8, 1.3],
      [11, -4.4, -13, 2.3],
      [18, 3, -18, 4.4],
      [26, 20, -28, 6.6],
      [38, 35, -36, 7.8],
      [52, 39, -39, 7.6],
      [68, 32, -34, 5.8],
      [83, 18, -19, 3.4],
      [93, 5.6, -5.6, 1.6],
      [100, 5.2, -5.2, 0.1],
    ],
    mouth: { corner: [3, -9.2], gape: 0.8, jut: 0.2, lip: 0.5 },
    eye: { x: 26, y: 8, radius: 2.9, iris: '#58503c' },
    gill: { x: 37 },
    scales: null,
    skin: { shading: shading('#f2f0e2 #f4f2e6 #f6f4ea #f4f2e6 #eceadc') },
    marks: [
      blotch('#f8dc28', { at: [66, -0.1], size: [11, 1.2] }),
      wash('#f8dc28', { x: [84, 95] }),
      line(IDOL_BLACK, {
        through: [
          [33, 1.1],
          [33, 0.2],
          [35, -1.1],
        ],
        width: 21,
        soft: 0.02,
      }),
      line(IDOL_BLACK, {
        through: [
          [74, 1.1],
          [80, 0],
          [76, -1.1],
        ],
        width: 12,
        soft: 0.03,
        outline: '#ffffff',
      }),
      blotch('#f88c18', { at: [12, 0.75], size: [5, 0.85], ring: IDOL_BLACK }),
      wash(IDOL_BLACK, { x: [-5, 3.5] }),
      wash(IDOL_BLACK, { x: [97, 110] }),
    ],
    fins: {
      dorsal: {
        x: [42, 92],
        length: [26, 46, 22, 12, 8, 5],
        angle: [62, 56, 44, 24],
        curve: 14,
        color: '#f6f2dc',
        tip: '#ffffff',
        marks: [
          wash('#f8dc28', { x: [70, 78], level: [-1, 0.4] }),
          wash(IDOL_BLACK, { x: [78, 110], level: [-1, 0.75] }),
        ],
      },
      anal: {
        x: [60, 92],
        length: [16, 28, 15, 8, 5],
        angle: [-58, -46, -20],
        color: IDOL_BLACK,
        tip: '#1c1c22',
        leadingEdge: '#f6f2dc',
        marks: [wash('#f6f2dc', { level: [0.88, 2], fade: 0.04 })],
      },
      tail: {
        length: [22, 19, 16.5, 19, 22],
        angle: [34, -34],
        marks: [wash(IDOL_BLACK, {}), wash('#f4f4f0', { level: [0.82, 2], fade: 0.04 })],
      },
      pectoral: { x: [38, 39], color: '#c8c8c0', opacity: 0.12, size: 0.85 },
      pelvic: { x: [35, 39], color: '#2a2c34', angle: [-66, -34], size: 0.8 },
    },
    attachments: [
      tendril(
        {
          at: [48, 1],
          radius: [2.2, 1.8, 1.1, 0.6, 0.15],
          flatten: 0.25,
          single: true,
          color: '#f8f8f0',
          flutter: 3,
        },
        [12, 27, 0],
        [32, 46, 0],
        [58, 52, 0],
        [84, 44, 0],
      ),
      tendril({ at: [23, 0.8], radius: [1, 0.1], color: '#d8d4c0', flutter: 0 }, [-2.6, 1.8, 1]),
    ],
  },
  'clown-triggerfish': {
    plan: 'triggerfish',
    eye: { iris: '#3c3828' },
    mouth: { lipColor: '#f89c18' },
    skin: { shading: shading('#1c2028 #1c202a #1e222c #1e222c #1e222c') },
    marks: [
      blotch('#e8cc30', { at: [48, 0.86], size: [17, 0.5] }),
      spots('#12141a', { spacing: 2.7, radius: 1.15, ragged: 0.2, x: [28, 68], level: [0.25, 2] }),
      dots('#f6f6f0', { from: [42, -0.12], to: [78, -0.12], count: 4, radius: 3.7 }),
      dots('#f6f6f0', { from: [14, -0.5], to: [72, -0.54], count: 6, radius: 4.3 }),
      dots('#f6f6f0', { from: [30, -0.88], to: [64, -0.88], count: 4, radius: 3.4 }),
      line('#e8e4a0', {
        through: [
          [16, 0.98],
          [19.5, 0.62],
          [23.5, 0.36],
        ],
        width: 2.6,
      }),
      wash('#f8a818', { x: [-5, 5] }),
      line('#f6f0d8', {
        through: [
          [8, 1.1],
          [8.6, 0],
          [8, -1.1],
        ],
        width: 1.1,
      }),
      wash('#d8d060', { x: [88, 97], level: [0, 2] }),
    ],
    fins: {
      all: { color: '#e8a038', tip: '#e4ecf0', opacity: 0.5 },
      dorsal: { color: '#2c303a', tip: '#444854', opacity: 0.95 },
      tail: {
        color: '#14161e',
        tip: '#14161e',
        opacity: 0.95,
        marks: [
          wash('#dce4a0', { level: [0.3, 0.68], fade: 0.04 }),
          wash('#d8ecf8', { level: [0.92, 2], fade: 0.03 }),
        ],
      },
    },
  },
  'clarks-anemonefish': {
    plan: 'sunfish',
    profile: [
      [0, -1, -1, 0],
      [2, 4.2, -5.4, 2.8],
      [8, 11.6, -11.4, 6],
      [18, 19.4, -18, 9],
      [32, 25, -23.4, 10.6],
      [48, 25.6, -25, 10],
      [66, 20.6, -20.4, 7.2],
      [82, 11.4, -11.4, 3.8],
      [92, 7.6, -7.6, 2],
      [100, 7.8, -7.8, 0.1],
    ],
    mouth: { corner: [6, -3.4], lip: 0.8 },
    eye: { x: 11.5, y: 4.4, radius: 3.6, iris: '#8a5420' },
    gill: { x: 29, point: 0 },
    scales: { count: 52, contrast: 0.3 },
    skin: {
      metal: 0.1,
      lineStrength: 0.1,
      shading: shading('#17100e #1e1410 #2c1a10 #8a4810 #f8a818', [1, 0.5, -0.3, -0.66, -0.88]),
    },
    marks: [
      blotch('#f89c24', { at: [4, -0.5], size: [17, 1.2] }),
      line('#f0f6ff', {
        through: [
          [26, 1.1],
          [25.5, 0.3],
          [24, -0.3],
          [20, -0.74],
        ],
        width: 8,
        ...WHITE_BAR,
      }),
      line('#f0f6ff', {
        through: [
          [61, 1.1],
          [57, 0.4],
          [56, -0.2],
          [57, -1],
        ],
        width: 9,
        ...WHITE_BAR,
      }),
      line('#f0f6ff', {
        through: [
          [93, 1.3],
          [93, -1.3],
        ],
        width: 5,
        ...WHITE_BAR,
      }),
      wash('#f8d040', { x: [97, 110] }),
    ],
    swim: { amplitude: 0.75, beats: 1.8, finWork: 2.6 },
    fins: {
      all: { color: '#f8a818', tip: '#f8cc28', opacity: 0.9 },
      dorsal: {
        color: '#1e1410',
        tip: '#34221a',
        x: [31, 62],
        length: [5, 9, 9, 8, 8],
        notch: 0.12,
        marks: [wash('#f0f6ff', { x: [59, 68] })],
      },
      dorsal2: { color: '#1e1410', tip: '#6a4414', length: [9, 14, 19, 15, 7] },
      anal: { x: [63, 84], length: [7, 13, 16, 14, 7] },
      tail: { length: [26, 25, 21, 20, 21, 25, 26], marks: [wash('#f8d040', { opacity: 0.9 })] },
      pectoral: { length: [19, 24, 24, 20, 13], angle: [20, -48], opacity: 0.75 },
      pelvic: { length: [22, 25, 20, 12] },
    },
  },
} satisfies Entries;
