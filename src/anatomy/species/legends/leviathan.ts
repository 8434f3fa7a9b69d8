import { dorsal, pectoral } from '../../fins';
import type { Entry, Lamp, Mark, Tendril } from '../../types';
import { dots, lamp, line, net, shading, spots, stripes, tendril, wash } from '../../vocabulary';

const STARLIGHT = '#6ce4ff';
const GOLD = '#ffb844';
const OLD_GOLD = '#94743c';
const NIGHT = '#060c20';

const CROWN = [
  { at: [7.5, 0.9], length: 16, rise: 14, splay: 3 },
  { at: [10.5, 0.66], length: 18, rise: 8.5, splay: 6 },
  { at: [13, 0.3], length: 11, rise: 3.6, splay: 5 },
] as const;

/** One tine of its crown: swept back from the skull, then up. */
const horn = ({ at, length, rise, splay }: (typeof CROWN)[number]): Tendril =>
  tendril(
    { at, radius: [0.25, 0.9, 0.66, 0.38, 0.03], color: OLD_GOLD, flutter: 0 },
    [length * 0.32, rise * 0.27, splay * 0.22],
    [length * 0.7, rise * 0.52, splay * 0.75],
    [length, rise, splay],
  );

/** The great lights, high enough on the flank to be seen from a boat. They dwindle toward the tail. */
const beacon = (x: number): Lamp => lamp(GOLD, { at: [x, 0.3], radius: 0.78 - x * 0.0042, stretch: 1.3 });

const gillLight = (x: number): Mark =>
  line(STARLIGHT, {
    through: [
      [x - 0.3, 0.02],
      [x + 0.3, -0.2],
      [x, -0.45],
      [x - 1.4, -0.72],
    ],
    width: 0.3,
    soft: 0.5,
    glow: 1,
  });

/** The first two rays lie close together, which keeps the gilt edge of a wing narrow. */
const wingAngles = (lead: number): number[] => [lead, lead + 1.5, lead + 10, lead + 22, -10];

const starlit = [
  spots('#d8f8ff', { spacing: 2, radius: 0.2, chance: 0.5, level: [0.2, 0.85], glow: 1 }),
  wash(STARLIGHT, { level: [0.84, 2], glow: 0.9 }),
];
const sail = { spiny: true, notch: 0.3, curve: 22 };
const wing = { spiny: true, notch: 0.14, curve: 26, roll: 48, spread: 12, flutter: 2, leadingEdge: OLD_GOLD };

/** A crowned sea serpent in night-blue mail, with three pairs of starry wings, lit along its length like a ship. */
export const LEVIATHAN: Record<string, Entry> = {
  leviathan: {
    plan: 'longfin',
    profile: [
      [0, -0.8, -0.8, 0],
      [0.6, 1.2, -2.4, 1.7],
      [3, 2.5, -3.7, 3],
      [6.5, 3.4, -4.8, 3.8],
      [10, 5.8, -5.8, 4.9],
      [16, 7, -6.8, 5.6],
      [24, 6.8, -6.6, 5.2],
      [36, 6.6, -6.4, 5],
      [54, 5.2, -5, 3.9],
      [72, 3.5, -3.4, 2.5],
      [89, 1.8, -1.7, 1.2],
      [100, 1.1, -1.1, 0.15],
    ],
    section: { back: 1.9, belly: 2.4 },
    mouth: {
      corner: [13, -2.2],
      curve: 1.6,
      gape: 1.5,
      jut: 0.5,
      lip: 0.34,
      maxilla: 0.8,
      lining: 0.1,
      teeth: {
        count: 12,
        length: 0.9,
        color: '#d8e8f0',
        fangs: [
          [0.3, -2],
          [0.46, 1.7],
        ],
      },
    },
    eye: { x: 10, y: 1.9, radius: 0.8, iris: GOLD, pupil: 0.5, glow: 0.55 },
    gill: { x: 20, point: 0.12 },
    scales: { count: 84, contrast: 0.7, edge: { color: '#2c6ca0', opacity: 0.35 } },
    skin: {
      metal: 0.5,
      roughness: 0.42,
      wet: 0.55,
      wrinkle: 0.12,
      lineStrength: 0,
      shading: shading('#060c24 #0a1840 #0e2858 #143c68 #4c8498'),
    },
    marks: [
      net('#3c78a8', { size: 2.2, width: 0.16, stretch: 1.6, opacity: 0.55, x: [-2, 17], level: [-0.2, 2] }),
      stripes(STARLIGHT, {
        spacing: 1.1,
        cover: 0.16,
        wobble: 0.05,
        opacity: 0.7,
        glow: 0.6,
        x: [2, 34],
        level: [-2, -0.7],
      }),
      line(NIGHT, {
        through: [
          [7, 0.42],
          [10, 0.33],
          [15, 0.4],
        ],
        width: 2.4,
        soft: 0.6,
      }),
      line(GOLD, {
        through: [
          [0.8, 0.7],
          [6, 0.68],
          [8.6, 0.6],
          [11, 0.56],
          [13, 0.64],
        ],
        width: 0.26,
        glow: 0.9,
      }),
      dots(STARLIGHT, { from: [2.4, 0.34], to: [7.4, 0.22], count: 5, radius: 0.18, glow: 1 }),
      ...[14.6, 16.2, 17.8].map(gillLight),
      line(GOLD, {
        through: [
          [22, 0.3],
          [98, 0.3],
        ],
        width: 0.14,
        opacity: 0.7,
        glow: 0.7,
      }),
      dots(STARLIGHT, { from: [20, 0.78], to: [92, 0.78], count: 37, radius: 0.3, glow: 1 }),
      dots(STARLIGHT, { from: [23, -0.16], to: [95, -0.2], count: 37, radius: 0.34, halo: NIGHT, glow: 1 }),
      dots(STARLIGHT, { from: [24, -0.5], to: [84, -0.58], count: 31, radius: 0.25, glow: 1 }),
    ],
    girth: 1.12,
    swim: { amplitude: 1.2, wavelength: 0.62, beats: 0.25, finWork: 2 },
    fins: {
      all: { color: '#0c1c54', tip: '#2c64d0', opacity: 0.7, glow: 0.5, marks: starlit },
      dorsal: { ...sail, x: [23, 55], length: [13, 19, 14, 9, 5], angle: [56, 42, 28], rays: 11 },
      dorsal2: dorsal([56, 96], [10, 10, 7, 5, 4], [44, 30, 18], 14, sail),
      anal: { ...sail, x: [70, 96], length: [8, 8, 5, 4], rays: 10 },
      tail: {
        ...sail,
        length: [28, 19, 11, 17, 11, 19, 28],
        angle: [32, -32],
        rays: 13,
        notch: 0.2,
        curve: 26,
      },
      pectoral: {
        ...wing,
        x: [21, 28],
        level: [-0.55, -0.62],
        length: [40, 36, 26, 16, 8],
        angle: wingAngles(-48),
        rays: 11,
      },
      pectoral2: pectoral(43, -0.7, [26, 23, 17, 10, 5], wingAngles(-44), {
        ...wing,
        x: [43, 48],
        level: [-0.7, -0.75],
        rays: 7,
      }),
      pelvic: { ...wing, x: [60, 63], length: [16, 14, 10, 7, 4], angle: wingAngles(-42), rays: 6 },
    },
    attachments: [
      ...CROWN.map(horn),
      ...[29, 39, 49, 59, 69, 79, 89].map(beacon),
      tendril(
        {
          at: [3, -0.8],
          onJaw: true,
          radius: [0.22, 0.12, 0.06],
          color: OLD_GOLD,
          glow: 0.3,
          flutter: 3,
          bulb: { radius: 0.55, color: STARLIGHT },
        },
        [1.2, -3.6, 1.6],
        [4.6, -7.4, 3.4],
        [10, -10, 5],
        [16, -11, 6],
      ),
      tendril(
        {
          at: [99, 0],
          radius: [0.3, 0.14, 0.06],
          color: STARLIGHT,
          glow: 0.8,
          single: true,
          flutter: 3,
          bulb: { radius: 0.55, color: GOLD },
        },
        [16, 0, 0],
        [31, 1, 0],
      ),
    ],
  },
};
