import { dorsal, pectoral } from '../../fins';
import type { Entry, Tendril } from '../../types';
import { bars, dots, line, shading, tendril } from '../../vocabulary';

const STARLIGHT = '#7cecff';
const GOLD = '#ffc860';
const HORN = '#d8c8a0';

/** One tine of its crown, swept back from the skull. */
const horn = ([x, level, length, rise]: readonly number[]): Tendril =>
  tendril(
    { at: [x, level], radius: [0.75, 0.52, 0.3, 0.03], color: HORN, glow: 0.15, flutter: 0 },
    [length * 0.3, rise * 0.42, 0.9],
    [length * 0.68, rise * 0.62, 1.8],
    [length, rise, 2.2],
  );

const wing = { spiny: true, notch: 0.16, curve: 24, roll: 38, spread: 14, flutter: 2 };

/** A crowned sea serpent in night-blue mail, with three pairs of wings, and lit along its length like a ship at night. */
export const LEVIATHAN: Record<string, Entry> = {
  leviathan: {
    plan: 'longfin',
    profile: [
      [0, -0.6, -0.6, 0],
      [0.8, 0.7, -1.7, 1.3],
      [4, 1.9, -2.7, 2.4],
      [8, 3.9, -3.7, 3.5],
      [13, 5, -4.8, 4.2],
      [20, 5.2, -5.2, 4.1],
      [32, 5.8, -5.8, 4.4],
      [50, 5, -5, 3.7],
      [70, 3.5, -3.4, 2.4],
      [88, 1.8, -1.7, 1.2],
      [100, 1, -1, 0.15],
    ],
    section: { back: 1.7, belly: 2.2 },
    mouth: {
      corner: [9.5, -1.5],
      gape: 1.1,
      jut: 0.3,
      lip: 0.25,
      maxilla: 0.5,
      lining: 0.1,
      teeth: { count: 11, length: 0.6, fangs: [[0.3, -1.3]] },
    },
    eye: { x: 7.6, y: 1.3, radius: 0.75, iris: GOLD, pupil: 0.3, glow: 1 },
    gill: { x: 16, point: 0.14 },
    scales: { count: 62, contrast: 0.8, edge: { color: '#4ca0c8', opacity: 0.45 } },
    skin: {
      metal: 0.6,
      roughness: 0.3,
      lineStrength: 0,
      shading: shading('#0a1430 #10285c #184480 #2c6c94 #a8c4c4'),
    },
    marks: [
      bars('#0c2040', { spacing: 1.6, width: 0.3, wobble: 0, x: [16, 96], level: [-2, -0.68] }),
      dots(GOLD, { from: [19, 0.08], to: [96, 0], count: 26, radius: 0.52, halo: '#08101c', glow: 1 }),
      dots(STARLIGHT, { from: [18, 0.56], to: [90, 0.56], count: 46, radius: 0.26, glow: 1 }),
      dots(STARLIGHT, { from: [18, -0.44], to: [92, -0.48], count: 46, radius: 0.3, glow: 1 }),
      line(GOLD, {
        through: [
          [1, 0.55],
          [5, 0.62],
          [8, 0.7],
          [13, 0.55],
        ],
        width: 0.25,
        glow: 0.9,
      }),
      ...[11.5, 13, 14.5].map((x) =>
        line(STARLIGHT, {
          through: [
            [x - 0.6, 0.32],
            [x + 0.4, -0.1],
            [x - 1, -0.62],
          ],
          width: 0.35,
          glow: 1,
        }),
      ),
    ],
    swim: { amplitude: 1.2, wavelength: 0.58, beats: 0.25, finWork: 2 },
    fins: {
      all: { color: '#143c80', tip: STARLIGHT, opacity: 0.6, glow: 0.6 },
      dorsal: {
        x: [15, 52],
        length: [8, 15, 13, 9, 7, 4],
        angle: [58, 44, 30],
        rays: 15,
        spiny: true,
        notch: 0.3,
        curve: 24,
      },
      dorsal2: dorsal([54, 96], [8, 9, 6.5, 5, 4], [46, 32, 20], 18, { spiny: true, notch: 0.3, curve: 20 }),
      anal: { x: [66, 96], length: [7, 7.5, 5, 4], rays: 13, spiny: true, notch: 0.3, curve: 20 },
      tail: {
        length: [25, 18, 11, 15, 11, 18, 25],
        angle: [34, -34],
        rays: 15,
        spiny: true,
        notch: 0.18,
        curve: 22,
      },
      pectoral: {
        ...wing,
        x: [17, 23],
        level: [-0.5, -0.55],
        length: [30, 23, 15, 8],
        angle: [-52, -10],
        rays: 9,
      },
      pectoral2: pectoral(36, -0.6, [20, 15, 10, 6], [-48, -10], {
        ...wing,
        x: [37, 42],
        level: [-0.65, -0.7],
        rays: 7,
      }),
      pelvic: { ...wing, x: [55, 59], length: [13, 10, 7, 4], angle: [-44, -10] },
    },
    attachments: [
      ...[
        [8.5, 0.85, 13, 9],
        [11, 0.55, 11, 4.5],
        [12, -0.5, 8, -3.5],
      ].map(horn),
      tendril(
        {
          at: [2, 0.1],
          radius: [0.26, 0.16, 0.08],
          color: GOLD,
          glow: 0.7,
          flutter: 3,
          bulb: { radius: 0.4, color: GOLD },
        },
        [0, -4, 3],
        [6, -10, 5],
        [16, -13, 6],
      ),
    ],
  },
};
