import type { Entries, Mark, Tendril } from '../../types';
import { blotch, line, shading, tendril, wash } from '../../vocabulary';

const EMBER = '#ff3424';
const CANDLE = '#f89c80';
const HOLLOW = '#140206';
const PIPE_HEIGHTS = [17, 26, 34, 40, 34, 27, 20, 13];
const FACES = [
  { x: 39, size: 1 },
  { x: 52, size: 0.92 },
  { x: 64, size: 0.8 },
  { x: 74.5, size: 0.64 },
  { x: 83, size: 0.5 },
];

/** One of the choir: a pale mask on the flank, with hollow eyes and its mouth open on a long note. */
const singer = ({ x, size }: (typeof FACES)[number]): Mark[] => [
  blotch(CANDLE, { at: [x, 0.08], size: [4.7 * size, 0.52], ring: HOLLOW, opacity: 0.75, glow: 0.3 }),
  blotch(EMBER, { at: [x, -0.22], size: [3.4 * size, 0.26], opacity: 0.75, glow: 0.7 }),
  ...[-1, 1].map((side) =>
    blotch(HOLLOW, {
      at: [x + side * 2 * size, 0.27],
      size: [1.15 * size, 0.1],
      slant: -side * 0.45,
      crisp: true,
    }),
  ),
  blotch(HOLLOW, { at: [x, -0.16], size: [1.35 * size, 0.23], crisp: true }),
];

/** A spine grown hollow like an organ pipe, with a flame at its lip. */
const pipe = (height: number, order: number): Tendril =>
  tendril(
    {
      at: [24 + order * 5, 1],
      radius: [1.3, 0.85, 0.7, 1],
      single: true,
      color: '#8c1c20',
      flutter: 0.3,
      bulb: { radius: 1.05, color: EMBER },
    },
    [height * (0.02 + order * 0.025), height * 0.5, 0],
    [height * (0.06 + order * 0.07), height, 0],
  );

/** It wears its fins like a chorister's robe, carries organ pipes on its back, and has a row of singing faces on each flank. */
export const RED_CHOIR = {
  'red-choir': {
    plan: 'scorpionfish',
    profile: [
      [0, 4, 4, 0],
      [2, 6.4, 0, 2.8],
      [8, 9.6, -7, 5.4],
      [17, 13.4, -13, 7.6],
      [30, 15.6, -15.6, 8.6],
      [46, 14.4, -14, 7.6],
      [64, 10.6, -10, 5.2],
      [82, 6, -5.6, 2.8],
      [94, 3.6, -3.4, 1.4],
      [100, 3.8, -3.6, 0.1],
    ],
    mouth: {
      corner: [12, -3],
      curve: 0.9,
      gape: 12,
      jut: 1.5,
      lip: 1,
      lipColor: '#781018',
      teeth: { count: 9, length: 2.6, color: CANDLE },
      lining: 0.2,
      maxilla: 1.2,
    },
    eye: { x: 14, y: 6.4, radius: 1.9, iris: CANDLE, pupil: 0.05, glow: 1 },
    gill: { x: 29, point: 0.12 },
    scales: { count: 96, contrast: 0.3 },
    skin: { metal: 0.4, lineStrength: 0, shading: shading('#24050a #4c0812 #700c18 #500a14 #28060c') },
    marks: [
      line(EMBER, {
        through: [
          [14.4, 0.4],
          [16, 0],
          [15.5, -0.5],
        ],
        width: 0.7,
        glow: 0.9,
      }),
      ...FACES.flatMap(singer),
    ],
    swim: { amplitude: 0.55, wavelength: 0.8, beats: 0.45, finWork: 2.2 },
    fins: {
      all: {
        color: '#30040e',
        tip: '#b81420',
        marks: [wash(EMBER, { level: [0.8, 2], glow: 0.8 })],
        opacity: 0.8,
        glow: 0.25,
        flutter: 1.6,
      },
      dorsal: {
        x: [24, 60],
        length: [12, 21, 27, 23, 15, 9],
        angle: [86, 62],
        rays: 8,
        notch: 0.4,
        vane: null,
        curve: 4,
        opacity: 0.5,
      },
      dorsal2: { x: [64, 90], length: [12, 24, 30, 20], angle: [46, 8], curve: 16 },
      anal: { x: [56, 90], length: [20, 34, 38, 24], angle: [-58, -12], rays: 14, notch: 0.14, curve: 18 },
      tail: { length: [42, 33, 39, 30, 39, 35, 48], angle: [26, -34], rays: 15, notch: 0.18, curve: 14 },
      pectoral: {
        x: [28, 30],
        level: [-0.5, -0.8],
        length: [40, 47, 42, 33, 22],
        angle: [-28, -96],
        rays: 11,
        notch: 0.2,
        vane: null,
        spread: 24,
      },
      pelvic: null,
    },
    attachments: PIPE_HEIGHTS.map(pipe),
  },
} satisfies Entries;
