// The angler's arms and hands, in the centimetres of figure.ts.
import { INK, type Part } from '@/chart/pen';
import { CLOTH, inked, LACQUER, line, PLATE, PLATE_SHADE, SEAM, SKIN, SKIN_LINE, trimmed } from './inks';

/** Each bone of an arm is drawn this long, along +x. */
export const BONE = 26;

export const UPPER_ARM: Part[] = [
  inked(CLOTH, 'M0 -4.4C10 -4.6 18 -3.8 26 -3.2A3.2 3.2 0 0 1 26 3.2C18 3.8 10 4.6 0 4.4Z', SEAM),
  trimmed(PLATE_SHADE, 'M8 -4.9L17 -4.5Q18.6 0 17 4.5L8 4.9Z'),
  trimmed(LACQUER, 'M3 -5.4L11 -5.5Q13 0 11 5.5L3 5.4Z'),
  trimmed(LACQUER, 'M0 -5.6L7.4 -5.9Q9.4 0 7.4 5.9L0 5.6Z'),
  trimmed(PLATE, 'M3.4 -6.4Q5.6 0 3.4 6.4C-8 6.6 -8 -6.6 3.4 -6.4Z'),
];

export const FOREARM: Part[] = [
  inked(CLOTH, 'M0 -3.2L26 -2.1V2.1L0 3.2A3.2 3.2 0 0 1 0 -3.2Z', SEAM),
  trimmed(LACQUER, 'M1 0L5 -3.9C12 -3.9 18 -3 24 -2.6V2.6C18 3 12 3.9 5 3.9Z'),
  trimmed(PLATE, 'M5 0L8 -1.9L24 -1.2V1.2L8 1.9Z'),
];

const fingers = (path: string): Part[] => [line(SKIN_LINE, 1.95, path), line(SKIN, 1.5, path)];

export type Grip = 'palm' | 'cradle' | 'resting';

/** Each hand's origin is where it meets the fish. The wrist and `under` lie behind the fish, and `over` in front of it. */
export const HANDS: Record<Grip, { wrist: readonly [number, number]; under: Part[]; over: Part[] }> = {
  palm: {
    wrist: [6.5, 3.2],
    under: [
      ...fingers('M-2 0.8L-6.4 0.2L-9 -1.4'),
      ...fingers('M-2 1.6L-7 1.7L-10.2 0.6'),
      ...fingers('M-2 2.6L-6.4 3.2L-9.4 2.7'),
      inked(CLOTH, 'M-3 -0.2Q2 0.2 4.6 -0.4Q7.6 0.6 9 2.6L5.6 5.6Q1 4.6 -3 3.8Z', SEAM),
      ...fingers('M3 2.6L0.4 2L-1.8 1.4'),
    ],
    over: [],
  },
  cradle: {
    wrist: [0, 1.5],
    under: [],
    over: [
      ...fingers('M-2.8 1L-3.5 -3.8M-0.9 1L-1.1 -5.2M1 1L1.2 -4.9M2.8 1L3.4 -3.2'),
      inked(CLOTH, 'M-4 -0.4Q0 -1.4 4 -0.4Q4 3.8 0 4Q-4 3.8 -4 -0.4Z', SEAM),
      line(INK.gold, 0.35, 'M-3.8 -0.3Q0 -1.3 3.8 -0.3'),
    ],
  },
  resting: {
    wrist: [0, -4],
    under: [],
    over: [
      ...fingers('M-2.6 1L-4.2 6M-0.9 1L-1.6 7.4M0.9 1L0.9 7.2M2.5 1L3.2 5.6M2.6 -2L5.6 1'),
      inked(CLOTH, 'M-2.3 -4.6H2.3Q4 -1.6 3.7 1.8Q0 3 -3.8 1.8Q-3.8 -1.6 -2.3 -4.6Z', SEAM),
      trimmed(PLATE, 'M0 -3.4L2 -0.6L0 1.2L-2 -0.6Z'),
    ],
  },
};
