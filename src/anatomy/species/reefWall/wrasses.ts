import type { Entries } from '../../types';
import { bars, blotch, line, shading, stripes, wash, worms } from '../../vocabulary';

export const WRASSES = {
  'stoplight-parrotfish': {
    plan: 'wrasse',
    eye: { iris: '#e8a830' },
    mouth: { gape: 1.7, lip: 1.25, lipColor: '#d4ece0' },
    scales: { edge: { color: '#b8688c', opacity: 0.7 } },
    skin: { shading: shading('#0c7858 #10a070 #18b888 #38c4b0 #78d4d0') },
    marks: [
      blotch('#8878a8', { at: [16, 0.8], size: [12, 0.3], opacity: 0.75 }),
      line('#f08878', {
        through: [
          [6, -0.2],
          [15, 0.02],
          [28, 0.1],
        ],
        width: 2.2,
      }),
      line('#f08878', {
        through: [
          [29, 0.2],
          [28, -0.3],
          [22, -0.75],
        ],
        width: 1.6,
      }),
      blotch('#ffe018', { at: [30, 0.4], size: [2, 0.12], crisp: true }),
      blotch('#f8c820', { at: [96, 0], size: [5, 0.75] }),
    ],
    fins: {
      all: { color: '#e8887c', tip: '#e8907c', marks: [wash('#28b8e0', { level: [0.8, 2], fade: 0.05 })] },
      tail: {
        length: [33, 21, 16, 15, 16, 21, 33],
        angle: [25, -25],
        color: '#10a078',
        tip: '#18a8a0',
        marks: [
          wash('#f8b028', { x: [40, 60], level: [0.6, 0.8], fade: 0.05 }),
          wash('#38b8f0', { level: [0.86, 2], fade: 0.04 }),
        ],
      },
      pectoral: { color: '#18a088', tip: '#68b8e0', marks: [] },
    },
  },
  'humphead-wrasse': {
    plan: 'wrasse',
    profile: [
      [0, -5, -5, 0],
      [2, -0.8, -8.6, 3],
      [7, 3.6, -12, 5],
      [10.5, 7.4, -13.8, 6],
      [11.8, 15, -14.6, 6.6],
      [15, 21, -16, 7.4],
      [21, 23.4, -18.4, 8.4],
      [32, 22, -21, 9.2],
      [48, 21.6, -21.6, 9],
      [68, 17, -17, 6.4],
      [85, 9.6, -9.6, 3.4],
      [100, 8, -8, 0.1],
    ],
    mouth: { corner: [11, -7.4], gape: 2.2, lip: 2.1 },
    eye: { x: 18.5, y: 5.6, radius: 1.6, iris: '#88b868' },
    gill: { x: 36 },
    skin: { shading: shading('#1c6c68 #2c8c74 #58a478 #6cb090 #88c4ac') },
    marks: [
      bars('#143c38', { spacing: 2.2, width: 0.75, wobble: 0.5, opacity: 0.65, x: [37, 98] }),
      wash('#2088a8', { x: [-5, 33], opacity: 0.9 }),
      worms('#8cd8a0', {
        size: 1.5,
        width: 0.45,
        stretch: 1.6,
        opacity: 0.8,
        x: [6, 35],
        level: [-0.85, 0.3],
      }),
      line('#0c1c24', {
        through: [
          [20, 0.2],
          [27, 0.27],
        ],
        width: 0.8,
      }),
      line('#0c1c24', {
        through: [
          [20, 0.1],
          [28, 0.12],
        ],
        width: 0.8,
      }),
    ],
    swim: { beats: 0.5 },
    fins: {
      all: {
        color: '#2c8478',
        tip: '#48a088',
        marks: [stripes('#a8d078', { spacing: 2, cover: 0.25, opacity: 0.5 })],
      },
      dorsal: { x: [35, 85], length: [4, 5.5, 6, 9, 19, 9], angle: [52, 38, 10] },
      anal: { x: [60, 85], length: [5, 10, 20, 9], angle: [-48, -10] },
      tail: { color: '#1c5c68', tip: '#206878', marks: [wash('#d4dc68', { level: [0.88, 2], fade: 0.05 })] },
      pectoral: { x: [36, 37], level: [-0.2, -0.42], length: [17, 19, 17, 12], marks: [] },
    },
  },
} satisfies Entries;
