import type { Entries, Tendril } from '../../types';
import { bars, blotch, mottle, shading, spots, tendril, wash } from '../../vocabulary';
import { flush } from '../flush';

const perchFin = { color: '#d9742a', tip: '#d2331a', opacity: 0.7 };
const freckles = spots('#2a2112', { spacing: 2.5, radius: 0.7 });
const spine = (x: number, height: number): Tendril =>
  tendril(
    { at: [x, 1], radius: [1.3, 0.6, 0.05], single: true, flatten: 0.5, color: '#8c9c78', flutter: 0 },
    [height * 0.15, height * 0.5, 0],
    [height * 0.45, height, 0],
  );

export const REED_PERCHES = {
  'european-perch': {
    plan: 'perch',
    eye: { iris: '#d99a2b' },
    skin: { shading: shading('#1d2817 #485628 #99994a #cdc188 #efeadb') },
    marks: [
      mottle('#2a351c', { size: 1.2, cover: 0.42, opacity: 0.45, x: [0, 29], level: [-0.1, 2] }),
      bars('#141d12', {
        spacing: 11,
        width: 5,
        start: 35,
        taper: 0.55,
        wobble: 1.5,
        soft: 0.16,
        opacity: 0.88,
        x: [29, 97],
        level: [-0.42, 2],
        fade: 0.25,
      }),
    ],
    fins: {
      all: { color: '#77783f', tip: '#6d6a44' },
      dorsal: { color: '#6f7660', marks: [blotch('#07090a', { at: [60, 0.45], size: [4.6, 0.42] })] },
      pectoral: { color: '#b9994a', tip: '#c08c45' },
      pelvic: perchFin,
      anal: perchFin,
      tail: { marks: [wash('#c9421c', { x: [0, 47], level: [0.35, 2], fade: 0.25, opacity: 0.9 })] },
    },
  },
  ruffe: {
    plan: 'perch',
    profile: [
      [0, -2.6, -2.6, 0],
      [2, 1.4, -5, 2.4],
      [8, 6.2, -7.6, 4.8],
      [17, 10.4, -10, 6.8],
      [30, 14.4, -11.8, 7.8],
      [46, 13.8, -12, 7],
      [63, 10.4, -9.4, 5],
      [79, 6, -5.4, 2.8],
      [92, 3.8, -3.6, 1.4],
      [100, 4, -3.9, 0.1],
    ],
    mouth: { corner: [7, -4.4], gape: 1.1, jut: -0.4, lip: 0.6, maxilla: 0.8 },
    eye: { x: 12.6, y: 4, radius: 3.5, iris: '#7c6a8c', pupil: 0.62 },
    gill: { x: 30, point: 0.1 },
    scales: { count: 42, contrast: 0.35, onCheek: false },
    skin: { metal: 0.45, shading: shading('#3a3620 #6f6538 #ab9c62 #d0c69c #ebe6d4') },
    marks: [
      wash('#7fa89c', { x: [18, 29], level: [-0.5, 0.1], opacity: 0.4 }),
      mottle('#3b3019', { size: 2.4, cover: 0.36, opacity: 0.6, level: [0, 2] }),
      spots('#251d10', { spacing: 2.2, radius: 0.52, chance: 0.7, ragged: 1, level: [-0.25, 2] }),
    ],
    fins: {
      all: { color: '#b3a679', tip: '#a19570', opacity: 0.45 },
      dorsal: { x: [28, 64], length: [7, 17, 18.5, 16, 12, 9], angle: [80, 48], marks: [freckles] },
      dorsal2: { x: [64, 84], length: [10, 12, 11, 9, 5], angle: [48, 22], marks: [freckles] },
      anal: { x: [66, 76] },
      tail: { length: [20, 21, 17, 13.5, 17, 21, 20], marks: [freckles] },
    },
  },
  'three-spined-stickleback': {
    plan: 'stickleback',
    eye: { iris: '#4fc0e0' },
    skin: { metal: 0.6, shading: shading('#23331f #3f5e44 #8aa68c #c9d2c2 #e2e0d0') },
    marks: [
      mottle('#1f3026', { size: 2.4, cover: 0.42, opacity: 0.6, level: [0.2, 2] }),
      bars('#20382f', {
        spacing: 3.1,
        width: 0.5,
        wobble: 0.1,
        slant: -0.15,
        opacity: 0.55,
        x: [33, 88],
        level: [-0.45, 0.7],
      }),
      ...flush('#d8341a', [18, -0.95], [40, 0.8], 0.45),
    ],
    fins: { all: { color: '#b4bb9c', tip: '#9fab98' } },
    attachments: [
      spine(35, 9),
      spine(47, 10),
      spine(60, 4),
      tendril(
        { at: [43, -0.9], radius: [1, 0.6, 0.05], color: '#e0794a', flutter: 0 },
        [4, -4, 2.5],
        [9.5, -8, 5],
      ),
    ],
  },
} satisfies Entries;
