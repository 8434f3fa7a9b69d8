import type { Entries, Mark, Pair } from '../../types';
import { dots, line, shading, tendril } from '../../vocabulary';

const MOONLIGHT = '#5ff0ff';
const thread = { radius: [0.34, 0.2, 0.05], color: MOONLIGHT, glow: 0.9, flutter: 3 };

/** The moon's broken reflection: each sliver is thinner than the one before. */
const crescent = (x: number): Mark => {
  const through = [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].map((rise): Pair => [
    x + 2.6 * (1 - rise * rise),
    0.08 + rise * 0.48,
  ]);
  return line(MOONLIGHT, { through, width: 1.25 - x / 110, soft: 0.8, glow: 1 });
};

/** A blade of mirror with sickle fins, trailing threads of moonlight. */
export const SILVER_SHIVER = {
  'silver-shiver': {
    plan: 'minnow',
    profile: [
      [0, 1.6, 1.6, 0],
      [2, 2.9, -0.6, 1.1],
      [8, 4.8, -4.4, 2.5],
      [19, 7, -9.6, 3.8],
      [33, 8.2, -12.8, 4.4],
      [50, 7.8, -11, 4],
      [68, 5.6, -6.6, 2.8],
      [85, 3, -2.8, 1.5],
      [95, 2, -1.9, 0.9],
      [100, 2.4, -2.3, 0.1],
    ],
    section: { belly: 1.55 },
    mouth: { corner: [6, -1], gape: 0.6, jut: 0.6, lip: 0.22 },
    eye: { x: 9.4, y: 1, radius: 2, iris: MOONLIGHT, pupil: 0.55, glow: 0.12 },
    gill: { x: 22 },
    scales: { count: 34, contrast: 0.5, edge: { color: '#b4f4ff', opacity: 0.4 } },
    skin: {
      metal: 0.9,
      roughness: 0.24,
      lineStrength: 0,
      shading: shading('#06142c #164a78 #6cb0d0 #cce8f4 #f0faff', [1, 0.62, 0.1, -0.4, -0.9]),
    },
    marks: [
      ...[30, 39, 48, 57, 66, 75, 84].map(crescent),
      line(MOONLIGHT, {
        through: [
          [3, 0.62],
          [10, 0.74],
          [22, 0.72],
          [60, 0.74],
          [98, 0.5],
        ],
        width: 0.4,
        soft: 0.6,
        glow: 0.8,
      }),
      dots('#d8fbff', { from: [27, -0.72], to: [80, -0.72], count: 17, radius: 0.34, glow: 1 }),
    ],
    swim: { amplitude: 0.55, wavelength: 0.7, beats: 2.2, finWork: 2.4 },
    fins: {
      all: { color: '#a8cce4', tip: '#74f0ff', opacity: 0.2, glow: 0.8, flutter: 1.4 },
      dorsal: { x: [40, 62], length: [36, 24, 12, 7, 5], angle: [36, 30, 18], rays: 14, curve: 26 },
      anal: { x: [58, 86], length: [25, 13, 7, 5, 4], angle: [-32, -28, -16], rays: 18, curve: 22 },
      tail: { length: [44, 30, 16, 9, 7, 9, 16, 30, 44], angle: [27, 30, 0, -30, -27], curve: 34 },
      pectoral: { x: [22, 23], length: [9, 16, 28, 40], angle: [-12, -34], curve: 24 },
      pelvic: { x: [42, 44], length: [15, 9, 6, 4] },
    },
    attachments: [
      tendril(
        { at: [40, 1], ...thread, single: true },
        [11, 13.5, 0],
        [29, 21.5, 0],
        [48, 22, 0],
        [68, 26, 0],
      ),
      tendril({ at: [42, -0.95], ...thread }, [11, -10, 2], [28, -15, 3], [46, -14, 4], [64, -18, 4]),
    ],
  },
} satisfies Entries;
