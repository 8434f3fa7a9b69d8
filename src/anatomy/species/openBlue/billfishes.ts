import type { Entries, Tendril } from '../../types';
import { bars, shading, spots, tendril } from '../../vocabulary';

const bill = (length: number, radius: readonly number[], color: string, flatten = 1): Tendril =>
  tendril(
    { at: [4, 0.35], radius, single: true, color, flatten, flutter: 0 },
    [-length * 0.4, -0.2, 0],
    [-length, -0.3, 0],
  );

export const BILLFISHES = {
  sailfish: {
    plan: 'billfish',
    skin: {
      metal: 0.7,
      lineStrength: 0.3,
      shading: shading('#0a1730 #12356b #8a8468 #c9d0d2 #e9edee', [1, 0.5, 0.05, -0.3, -0.9]),
    },
    marks: [
      bars('#7cc4ee', {
        spacing: 4,
        width: 0.9,
        wobble: 0.3,
        opacity: 0.7,
        x: [23, 88],
        level: [-0.35, 0.75],
      }),
    ],
    fins: {
      all: { color: '#263853', tip: '#202d44' },
      dorsal: {
        color: '#25488a',
        tip: '#1a2c5c',
        marks: [spots('#060a18', { spacing: 2.3, radius: 0.5, level: [0.05, 0.85] })],
      },
    },
    attachments: [bill(25, [1.3, 0.62, 0.4, 0.08], '#2b3f60')],
  },
  'blue-marlin': {
    plan: 'billfish',
    profile: [
      [0, 0, 0, 0],
      [1.5, 1.1, -0.8, 1],
      [7, 3.6, -3.2, 2.5],
      [14, 8.4, -6.4, 4.6],
      [23, 11.6, -9.4, 6.2],
      [40, 10.8, -10.2, 6.6],
      [64, 8, -7.8, 5],
      [85, 3.8, -3.6, 2.6],
      [95, 1.8, -1.7, 1.8],
      [100, 2, -2, 0.1],
    ],
    gill: { x: 23 },
    skin: {
      metal: 0.65,
      lineStrength: 0,
      blur: 0.1,
      shading: shading('#081434 #123c90 #8c9ca4 #d4dadc #eef0f0', [1, 0.35, -0.02, -0.3, -0.9]),
    },
    marks: [
      bars('#58b4f8', {
        spacing: 4.8,
        width: 1.1,
        wobble: 0.3,
        opacity: 0.7,
        x: [26, 90],
        level: [-0.4, 0.85],
      }),
    ],
    fins: {
      all: { color: '#1c3874', tip: '#1c2c54' },
      dorsal: {
        x: [19, 80],
        length: [17, 10, 4, 3, 2.6, 2.2, 1.8, 1.2],
        angle: [58, 48, 36],
        notch: 0.03,
        curve: 14,
        color: '#1c48a8',
      },
      anal: { size: 1.25 },
      tail: { size: 1.1 },
      pectoral: { x: [23, 24], length: [21, 13, 6, 3], color: '#2868c8', tip: '#38a0f0' },
      pelvic: { x: [24, 25], size: 0.5 },
    },
    attachments: [bill(24, [1.7, 0.9, 0.55, 0.08], '#1c2c54')],
  },
  swordfish: {
    plan: 'billfish',
    profile: [
      [0, 0, 0, 0],
      [1.5, 1, -0.8, 1.4],
      [7, 3.6, -3.4, 3],
      [15, 7.2, -6.8, 5.4],
      [27, 9.6, -9.4, 7],
      [44, 9, -9.2, 6.8],
      [66, 6.4, -6.4, 4.8],
      [86, 3, -2.9, 2.8],
      [95, 1.7, -1.6, 3],
      [100, 2, -2, 0.1],
    ],
    mouth: { corner: [14, -1.8], jut: 2.4 },
    eye: { x: 10, y: 1.3, radius: 2.1, iris: '#3c78c8', pupil: 0.62 },
    gill: { x: 24 },
    skin: { metal: 0.55, lineStrength: 0, shading: shading('#201c2c #443c4c #948880 #c8c0b4 #e4ded4') },
    fins: {
      all: { color: '#4c4658', tip: '#3c3848' },
      dorsal: {
        x: [22, 35],
        length: [25, 19, 9, 4, 3],
        angle: [56, 56, 46, 10],
        spiny: false,
        fleshy: 0.7,
        curve: 22,
      },
      dorsal2: { x: [90, 92], size: 0.7 },
      anal: { x: [68, 76], size: 1.15 },
      anal2: { x: [89, 91], size: 0.7 },
      tail: { length: [28, 21, 12, 8.5, 8, 8.5, 12, 21, 28], angle: [50, 40, 0, -40, -50] },
      pectoral: {
        x: [24, 29],
        level: [-0.6, -0.72],
        length: [23, 15, 7, 3],
        angle: [-54, -50, -20],
        spread: 10,
        roll: 30,
        curve: 16,
      },
      pelvic: null,
    },
    attachments: [bill(50, [1.1, 0.7, 0.55, 0.4, 0.08], '#4c4258', 2.4)],
  },
} satisfies Entries;
