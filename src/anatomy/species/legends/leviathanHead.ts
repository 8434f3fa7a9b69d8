import type { Mark, Pair, Tendril } from '../../types';
import { dots, line, tendril } from '../../vocabulary';

export const STARLIGHT = '#6ce4ff';
export const GOLD = '#ffb844';
export const OLD_GOLD = '#c8a058';

/** The crown, then the spurs of its cheek and jaw. */
const HORNS = [
  { at: [5.6, 0.97], length: 2.2, rise: 2, splay: 0, girth: 0.36 },
  { at: [8.6, 0.97], length: 6, rise: 6.4, splay: 0.9, girth: 0.42 },
  { at: [10, 0.8], length: 12.5, rise: 10, splay: 4.6, girth: 0.78 },
  { at: [11.4, 0.55], length: 10.5, rise: 4.6, splay: 6.4, girth: 0.58 },
  { at: [10.6, 0.02], length: 5.4, rise: 0.7, splay: 3, girth: 0.42 },
  { at: [10.6, -0.7], length: 4.4, rise: -1.9, splay: 2, girth: 0.36 },
] as const;

/** Swept back from the skull, then up. */
const horn = ({ at, length, rise, splay, girth }: (typeof HORNS)[number]): Tendril =>
  tendril(
    {
      at,
      radius: [0.8, 1, 0.74, 0.46, 0.02].map((share) => share * girth),
      color: OLD_GOLD,
      flutter: 0,
      single: splay === 0,
    },
    [length * 0.34, rise * 0.24, splay * 0.26],
    [length * 0.74, rise * 0.52, splay * 0.82],
    [length, rise, splay],
  );

const beard = ([x, length]: Pair): Tendril =>
  tendril(
    { at: [x, -0.96], onJaw: true, radius: [0.2, 0.12, 0.02], color: STARLIGHT, glow: 0.5, flutter: 1 },
    [length * 0.25, length * -0.45, 0.1],
    [length * 0.9, length * -0.75, 0.3],
  );

const BEARD: readonly Pair[] = [
  [2, 2.6],
  [3.6, 3.8],
  [5.4, 3.2],
];

const whisker = tendril(
  {
    at: [1.7, 0.3],
    radius: [0.2, 0.12, 0.08, 0.05],
    color: OLD_GOLD,
    glow: 0.35,
    flutter: 2,
    bulb: { radius: 0.4, color: STARLIGHT },
  },
  [0.6, 0.5, 2],
  [3.2, -0.2, 4.6],
  [6, -3.4, 6],
  [9.5, -6.4, 6.6],
  [14, -7.4, 8],
);

export const HEAD_GROWTHS: readonly Tendril[] = [...HORNS.map(horn), ...BEARD.map(beard), whisker];

export const HEAD_MARKS: readonly Mark[] = [
  line(GOLD, {
    through: [
      [1.9, 0.82],
      [4.6, 0.8],
      [7, 0.7],
      [8.8, 0.74],
      [10.6, 0.68],
    ],
    width: 0.2,
    glow: 0.6,
  }),
  line(STARLIGHT, {
    through: [
      [3, 0.42],
      [6, 0.3],
      [8.8, 0.08],
      [11, 0.24],
      [12.6, 0.3],
    ],
    width: 0.13,
    glow: 1,
  }),
  dots(STARLIGHT, { from: [2.5, -0.6], to: [10, -0.6], count: 7, radius: 0.12, glow: 1 }),
];
