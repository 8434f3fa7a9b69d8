// The drawings read this form as they read any other. render/actors/leviathan/ builds its own, finer model from it.
import { dorsal, pectoral } from '../../fins';
import type { Entries, Lamp } from '../../types';
import { dots, lamp, line, shading, spots, tendril, wash } from '../../vocabulary';
import { GOLD, HEAD_GROWTHS, HEAD_MARKS, OLD_GOLD, STARLIGHT } from './leviathanHead';

/** The great lights, high enough on the flank to be seen from a boat. They dwindle toward the tail. */
const beacon = (x: number): Lamp => lamp(GOLD, { at: [x, 0.3], radius: 0.62 - x * 0.003, stretch: 1.3 });

/** The first two rays lie close together, which keeps the gilt edge of a wing narrow. */
const wingAngles = (lead: number): number[] => [lead, lead + 3, lead + 10, lead + 19, -8];

const starlit = [
  spots('#d8f8ff', { spacing: 2, radius: 0.2, chance: 0.5, level: [0.2, 0.85], glow: 1 }),
  wash(STARLIGHT, { level: [0.84, 2], glow: 0.9 }),
];
const sail = { spiny: true, notch: 0.3, curve: 24 };
const wing = { spiny: true, notch: 0.2, curve: 26, roll: 44, spread: 6, flutter: 2, leadingEdge: OLD_GOLD };

/** A crowned sea serpent in night-blue mail, with a ruff and two pairs of starry wings, lit along its length like a ship. */
export const LEVIATHAN = {
  leviathan: {
    plan: 'longfin',
    profile: [
      [0, -0.5, -0.5, 0],
      [0.4, 0.35, -1.3, 0.75],
      [1.6, 0.95, -1.8, 1.3],
      [4, 0.95, -1.85, 1.35],
      [7, 1.55, -2.3, 1.8],
      [10, 2.7, -2.95, 2.65],
      [13, 3.1, -3.4, 3.1],
      [16, 2.85, -3.05, 2.75],
      [21, 2.7, -2.8, 2.5],
      [32, 3.5, -3.7, 3.2],
      [46, 3.5, -3.5, 3.05],
      [64, 2.8, -2.7, 2.35],
      [82, 1.7, -1.6, 1.35],
      [94, 0.95, -0.9, 0.7],
      [100, 0.6, -0.6, 0.1],
    ],
    section: { back: 2.1, belly: 2.3 },
    mouth: {
      corner: [10.6, -0.95],
      curve: 0.8,
      gape: 0.3,
      jut: 0,
      lip: 0.2,
      maxilla: 0,
      lining: 0.1,
      teeth: {
        count: 10,
        length: 0.62,
        color: '#d8e8f0',
        fangs: [
          [0.4, -1.25],
          [0.53, 0.95],
        ],
      },
    },
    eye: { x: 8.9, y: 1.05, radius: 0.72, iris: GOLD, pupil: 0.4, glow: 0.7 },
    gill: { x: 14, cover: false },
    scales: { count: 84, contrast: 0.7, edge: { color: '#2c6ca0', opacity: 0.35 } },
    skin: {
      metal: 0.5,
      roughness: 0.42,
      wet: 0.55,
      lineStrength: 0,
      shading: shading('#060c24 #0a1840 #0e2858 #1c4c78 #a8c8c8'),
    },
    marks: [
      ...HEAD_MARKS,
      line(GOLD, {
        through: [
          [18, 0.3],
          [96, 0.3],
        ],
        width: 0.1,
        opacity: 0.7,
        glow: 0.5,
      }),
      dots(STARLIGHT, { from: [18, 0.8], to: [92, 0.8], count: 38, radius: 0.2, glow: 1 }),
      dots(STARLIGHT, { from: [15, -0.52], to: [95, -0.52], count: 46, radius: 0.24, glow: 1 }),
    ],
    swim: { amplitude: 1.2, wavelength: 0.62, beats: 0.25, finWork: 2 },
    fins: {
      all: { color: '#0c1c54', tip: '#2c64d0', opacity: 0.7, glow: 0.5, marks: starlit },
      dorsal: { ...sail, x: [15, 50], length: [5, 10, 9, 6.5, 4], angle: [52, 44, 32], rays: 15 },
      dorsal2: dorsal([50, 96], [6, 7.5, 6, 4.5, 3.5], [48, 38, 24], 19, sail),
      anal: { ...sail, x: [72, 96], length: [4.5, 5, 4, 3], rays: 10 },
      tail: {
        ...sail,
        length: [22, 16, 10, 13, 10, 16, 22],
        angle: [36, -36],
        rays: 13,
        notch: 0.2,
        curve: 26,
      },
      pectoral: {
        ...wing,
        x: [27, 37],
        level: [-0.1, -0.25],
        length: [32, 27, 20, 15, 10],
        angle: wingAngles(-38),
        rays: 9,
      },
      pectoral2: pectoral(12.6, 0, [8, 9.5, 7, 6, 4], [42, 14, -16, -48], {
        ...sail,
        notch: 0.45,
        level: [0.5, -0.8],
        rays: 8,
        spread: 24,
        roll: 20,
      }),
      pelvic: {
        ...wing,
        x: [56, 61],
        level: [-0.4, -0.5],
        length: [15, 13.5, 10, 7, 4],
        angle: wingAngles(-40),
        rays: 6,
      },
    },
    attachments: [
      ...HEAD_GROWTHS,
      ...[22, 31, 40, 49, 58, 67, 76, 85].map(beacon),
      tendril(
        {
          at: [99, 0],
          radius: [0.3, 0.12, 0.06],
          color: STARLIGHT,
          glow: 0.8,
          single: true,
          flutter: 3,
          bulb: { radius: 0.5, color: GOLD },
        },
        [12, 0, 0],
        [24, 1, 0],
      ),
    ],
  },
} satisfies Entries;
