import type { Entries, Mark, Tendril } from '../../types';
import { dots, line, mottle, shading, spots, tendril } from '../../vocabulary';

const VIOLET = '#a850ff';
const PALE = '#e0c8ff';

/** A ring of swallowed light, bowed toward the jaws that drew it in. */
const ripple = (x: number, order: number): Mark =>
  line(VIOLET, {
    through: [
      [x - 8, 0.95],
      [x - 2, 0.55],
      [x, 0],
      [x - 2, -0.55],
      [x - 8, -0.95],
    ],
    width: 1.3 - order * 0.2,
    soft: 0.5,
    opacity: 1 - order * 0.14,
    glow: 1,
  });

/** One of the stolen lights that it dangles before its mouth. */
const lure = ([x, reach, height, side]: readonly number[]): Tendril =>
  tendril(
    {
      at: [x, 0.92],
      radius: [0.8, 0.4, 0.22],
      color: '#54308c',
      glow: 0.25,
      flutter: 2,
      bulb: { radius: 1.2, color: VIOLET },
    },
    [-reach * 0.15, height * 0.75, side * 0.4],
    [-reach * 0.62, height, side * 0.8],
    [-reach, height * 0.45, side],
  );

/** Almost all mouth: a lightless gape ringed with glass teeth, and a body like a strip of night sky that frays to nothing. */
export const VOID_MAW = {
  'void-maw': {
    plan: 'seadevil',
    profile: [
      [0, 13, 13, 0],
      [2, 16, 8, 5],
      [9, 19.6, -3, 10.6],
      [20, 21, -15, 14],
      [33, 19, -20, 13.6],
      [46, 13.6, -15, 9.6],
      [60, 8, -8, 5.4],
      [76, 4.4, -4.2, 2.8],
      [92, 2, -1.9, 1.2],
      [100, 1.2, -1.2, 0.2],
    ],
    mouth: {
      corner: [31, -3],
      curve: 0.9,
      gape: 33,
      jut: 6,
      lip: 1,
      lipColor: VIOLET,
      lining: 0,
      teeth: {
        count: 12,
        length: 8,
        lean: 0.05,
        color: PALE,
        fangs: [
          [0.16, 16],
          [0.3, -15],
          [0.46, 13],
          [0.6, -10],
        ],
      },
    },
    eye: { x: 17, y: 13.5, radius: 1.7, iris: PALE, pupil: 0.05, glow: 1 },
    gill: { x: 46 },
    skin: { metal: 0.35, wrinkle: 0.25, shading: shading('#140a28 #1e1040 #281454 #1c0e3c #120824') },
    marks: [
      mottle('#4c2098', { size: 6, stretch: 2, cover: 0.42, soft: 0.2, opacity: 0.6, glow: 0.2 }),
      spots(PALE, { spacing: 3.2, radius: 0.3, chance: 0.45, glow: 1 }),
      ...[42, 50, 58, 66].map(ripple),
      dots(PALE, { from: [22, 0.62], to: [31, 0.52], count: 3, radius: 0.9, halo: VIOLET, glow: 1 }),
    ],
    swim: { amplitude: 1.1, wavelength: 0.7, beats: 0.45, finWork: 2 },
    fins: {
      all: {
        color: '#2c1460',
        tip: VIOLET,
        opacity: 0.55,
        glow: 0.6,
        notch: 0.4,
        spiny: true,
        curve: 20,
        flutter: 1.5,
      },
      dorsal: { x: [36, 96], length: [12, 22, 15, 19, 12, 14], angle: [50, 32, 16], rays: 15 },
      anal: { x: [52, 96], length: [16, 21, 13, 16, 12], angle: [-48, -30, -16], rays: 12 },
      tail: { length: [22, 32, 40, 29, 20], angle: [13, -13], rays: 5, notch: 0.6 },
      pectoral: { x: [44, 45], level: [-0.25, -0.5], length: [26, 30, 24, 15], angle: [-14, -66], rays: 6 },
    },
    attachments: [
      [6, 25, 9, 4],
      [15, 17, 22, 12],
    ].map(lure),
  },
} satisfies Entries;
