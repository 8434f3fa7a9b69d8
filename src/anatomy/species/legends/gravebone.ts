import { dorsal } from '../../fins';
import type { Entries } from '../../types';
import { blotch, lamp, shading, tendril } from '../../vocabulary';

const BONE = '#c4b0b0';
const WITCHLIGHT = '#ff5cb4';
const horn = { radius: [1, 0.6, 0.05], color: BONE, flutter: 0 };

/** A gaunt hunter worn clear to the bone, with its fins in rags and a light burning behind its ribs. */
export const GRAVEBONE = {
  gravebone: {
    plan: 'pike',
    profile: [
      [0, 0, 0, 0],
      [2, 2, -2.6, 2],
      [8, 4.8, -6, 3.7],
      [16, 8.4, -8.8, 5],
      [27, 10.8, -10, 5.4],
      [42, 10, -9.6, 4.6],
      [58, 7, -5.6, 3.2],
      [76, 4.4, -3.4, 2.1],
      [92, 2.2, -1.9, 1.1],
      [100, 2.6, -2.3, 0.1],
    ],
    section: { back: 1.6, belly: 1.8 },
    mouth: {
      corner: [17, -3.6],
      gape: 4.2,
      jut: 2,
      lip: 0.45,
      lining: 0.1,
      lipColor: BONE,
      teeth: {
        count: 11,
        length: 2.4,
        color: BONE,
        fangs: [
          [0.14, 5],
          [0.34, -4],
        ],
      },
    },
    eye: { x: 14, y: 3, radius: 1.5, iris: '#0c040a', pupil: 0.3, bulge: 0.05 },
    gill: { x: 28, point: 0.1 },
    scales: null,
    skeleton: { color: BONE, glow: 0.4 },
    skin: {
      metal: 0.15,
      wrinkle: 0.2,
      lineStrength: 0,
      shading: shading('#120a14 #21101f #33142c #28101f #180c16'),
    },
    marks: [26, 18, 12, 7].map((reach) =>
      blotch('#e02c90', {
        at: [39, -0.25],
        size: [reach, 0.25 + reach / 55],
        x: [28, 100],
        opacity: 0.15,
        glow: 0.8,
      }),
    ),
    swim: { amplitude: 0.95, wavelength: 0.75, beats: 0.45 },
    fins: {
      all: { color: '#663450', tip: '#f870b8', opacity: 0.22, spiny: true, notch: 0.55, glow: 0.6 },
      dorsal: { x: [26, 62], length: [12, 21, 13, 18, 10, 13, 6], angle: [66, 34], rays: 11, curve: 22 },
      dorsal2: dorsal([68, 86], [9, 16, 11, 6], [46, 18], 7, { curve: 16 }),
      anal: { x: [64, 84], length: [10, 17, 10, 6], rays: 7, curve: 16 },
      tail: { length: [33, 24, 17, 10, 15, 19, 26], angle: [34, -36], rays: 11, curve: 14 },
      pectoral: { length: [10, 17, 22, 26], angle: [-12, -62], rays: 6, curve: 18 },
      pelvic: { x: [48, 51], length: [16, 12, 8, 5], rays: 4 },
    },
    attachments: [
      lamp(WITCHLIGHT, { at: [14, 0.42], radius: 0.38 }),
      tendril({ at: [10, 0.5], ...horn, radius: [0.3, 0.9, 0.6, 0.05] }, [3.5, 2.4, 0.9], [10, 4.6, 1.6]),
      tendril({ at: [17, 0.9], ...horn }, [4, 3.4, 1], [12, 7, 2.4]),
      tendril({ at: [21, -0.7], ...horn }, [4, -2.4, 1.4], [9, -5.4, 2.6]),
    ],
  },
} satisfies Entries;
