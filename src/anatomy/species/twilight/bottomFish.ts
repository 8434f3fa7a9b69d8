import { anal, dorsal } from '../../fins';
import type { Entries, Tendril } from '../../types';
import { line, mottle, net, prickles, shading, spots, tendril, wash, worms } from '../../vocabulary';

const limb = { lobe: 0.5, opacity: 0.9, rays: 18 };
const fringe = (x: number): Tendril =>
  tendril({ at: [x, -0.25], radius: [0.45, 0.8, 0.1], color: '#98845c' }, [-0.6, -0.8, 3.4]);
const fishingRay = (x: number, height: number): Tendril =>
  tendril(
    { at: [x, 1], radius: [0.45, 0.28, 0.12], single: true, color: '#8c7850' },
    [1, height * 0.6, 0],
    [4, height, 0],
  );

export const TWILIGHT_BOTTOM_FISH = {
  coelacanth: {
    plan: 'cod',
    profile: [
      [0, -1, -1, 0],
      [2, 2.4, -4, 2.8],
      [8, 6.4, -7.8, 5.4],
      [20, 11, -11.6, 7.6],
      [38, 14, -14, 8.4],
      [58, 13, -13, 7],
      [76, 9.6, -9.4, 4.4],
      [88, 7.6, -7.4, 2.6],
      [96, 4, -4, 1.2],
      [100, 1.8, -1.8, 0.2],
    ],
    mouth: { corner: [13, -4], gape: 1.8, jut: 0.2, lip: 0.8, teeth: { count: 7, length: 0.7 } },
    eye: { x: 9.6, y: 2.2, radius: 2.3, iris: '#a8dcc8', glow: 0.4 },
    gill: { x: 27 },
    scales: { count: 40, contrast: 0.75 },
    skin: { metal: 0.4, lineStrength: 0.15, shading: shading('#1c2c4c #284470 #34588c #3c5c88 #4c6488') },
    marks: [
      spots('#e4e8e4', { spacing: 7.5, radius: 1.6, chance: 0.7, ragged: 1.8, x: [14, 100] }),
      spots('#c8d4dc', { spacing: 3.4, radius: 0.5, chance: 0.35, ragged: 1, seed: 4 }),
    ],
    swim: { amplitude: 0.25, beats: 0.45, finWork: 3 },
    fins: {
      all: { color: '#2c4874', tip: '#48648c' },
      dorsal: { x: [36, 45], length: [14, 16, 14, 9], angle: [66, 20], rays: 8, notch: 0.15 },
      dorsal2: { ...limb, x: [64, 69], length: [14, 19, 19, 13], angle: [48, 16] },
      anal: { ...limb, x: [66, 71], length: [14, 19, 19, 13], angle: [-50, -18] },
      dorsal3: dorsal([82, 99], [9, 16, 16, 9], [52, 36, 12], 22, { opacity: 0.92 }),
      anal2: anal([83, 99], [9, 16, 16, 9], [52, 36, 12], 21, { opacity: 0.92 }),
      tail: { length: [11, 15, 16, 15, 11], angle: [17, -17], lobe: 0.55, rays: 12 },
      pectoral: { ...limb, x: [28, 29], level: [-0.2, -0.48], length: [16, 23, 24, 17], angle: [-10, -48] },
      pelvic: { ...limb, x: [44, 49], length: [14, 20, 20, 14], angle: [-56, -22] },
    },
  },
  'rabbitfish-chimaera': {
    plan: 'chimaera',
    depth: 1.25,
    girth: 1.15,
    eye: { y: 2.4, radius: 2.7 },
    mouth: { corner: [7, -5] },
    skin: { shading: shading('#6c5038 #94785c #bcb4a8 #d4d4d0 #e4e4e0') },
    marks: [
      worms('#6c482c', { size: 1.7, width: 0.8, stretch: 3, opacity: 0.7, x: [12, 96], level: [-0.3, 2] }),
      line('#4c3828', {
        through: [
          [1, 0.2],
          [5, -0.2],
          [10, -0.35],
          [13, 0.1],
          [12.4, 0.7],
          [17, 0.5],
        ],
        width: 0.22,
      }),
    ],
    fins: { all: { color: '#8c7868', tip: '#74645c', marks: [wash('#2c2428', { level: [0.8, 2] })] } },
    attachments: [
      tendril(
        { at: [18.5, 1], radius: [0.65, 0.45, 0.05], single: true, color: '#dcd4c0', flutter: 0 },
        [2.4, 9, 0],
        [6.6, 17.5, 0],
      ),
      tendril(
        { at: [99, 0], radius: [0.5, 0.25, 0.08], single: true, color: '#94785c', flutter: 3 },
        [12, 0, 0],
        [22, -1.5, 0],
      ),
    ],
  },
  monkfish: {
    plan: 'tadpole',
    silhouette: 'above',
    mouth: { corner: [13, 0.6], gape: 4, lining: 0.5, teeth: { count: 14, length: 3, lean: 0.2 } },
    eye: { level: 0.93, iris: '#b8b078' },
    skin: { shading: shading('#6c5838 #7c6844 #8c7850 #d8d0c0 #ece8dc', [1, 0.5, -0.15, -0.45, -0.9]) },
    marks: [
      mottle('#30241a', { size: 3.4, cover: 0.45, opacity: 0.75, level: [-0.2, 2] }),
      net('#c0ac7c', { size: 3.4, width: 0.4, opacity: 0.45, level: [-0.2, 2] }),
    ],
    fins: {
      all: { color: '#74603c', tip: '#3c3020' },
      dorsal: dorsal([42, 55], [10, 8, 5], [62, 40], 3, { spiny: true, notch: 0.7 }),
    },
    attachments: [
      tendril(
        { at: [4, 1], radius: [0.45, 0.3, 0.25, 0.25, 1.6, 0.2], single: true, color: '#d0bc90', flutter: 2 },
        [-1, 13, 0],
        [-7, 21, 0],
        [-15, 19, 0],
      ),
      fishingRay(10, 16),
      fishingRay(28, 13),
      ...[4, 8, 13, 19, 25, 31, 52, 62].map(fringe),
      prickles({ x: [14, 34], level: [0.6, 0.95], count: 6, length: 2, color: '#a8946c' }),
    ],
  },
  'atlantic-halibut': {
    plan: 'flatfish',
    flatfish: { eyed: 'right', blind: '#f0f0ea' },
    profile: [
      [0, 0, 0, 0],
      [2, 2.2, -2.6, 1.5],
      [9, 6.6, -7, 3],
      [20, 12.4, -12.6, 4.4],
      [35, 18, -18, 5.2],
      [50, 19.8, -19.8, 5.2],
      [66, 15.6, -15.6, 4],
      [81, 7.8, -7.8, 2.5],
      [92, 3.3, -3.3, 1.4],
      [100, 4.2, -4.2, 0.1],
    ],
    mouth: {
      corner: [9.5, -4],
      gape: 1.8,
      jut: 1.1,
      lip: 0.5,
      maxilla: 1.2,
      teeth: { count: 8, length: 0.8 },
    },
    eye: { x: 9.6, y: 0.8, radius: 1.55 },
    gill: { x: 25 },
    scales: { count: 150, contrast: 0.12 },
    skin: {
      lateralLine: [0.38, 0.04, 0, 0],
      lineColor: '#98987c',
      shading: shading('#3c4030 #4c503c #585c44 #4c503c #3c4030'),
    },
    marks: [
      mottle('#282a20', { size: 4, cover: 0.42, opacity: 0.55 }),
      spots('#9c9c80', { spacing: 6, radius: 1, chance: 0.5, ragged: 1.4, opacity: 0.55 }),
    ],
    fins: {
      all: { color: '#4c503c', tip: '#5c5c48' },
      dorsal: { x: [10, 90], length: [2, 4, 7, 11.5, 6, 2], angle: [74, 62, 34] },
      anal: { x: [32, 90], length: [3, 8, 11.5, 6, 2], angle: [-70, -58, -34] },
      tail: { length: [23, 19, 15.5, 14.5, 15.5, 19, 23], angle: [36, -36] },
    },
  },
} satisfies Entries;
