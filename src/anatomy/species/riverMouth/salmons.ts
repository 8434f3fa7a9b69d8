import type { Entry } from '../../types';
import { blotch, shading, spots, tendril, wash } from '../../vocabulary';

export const PACIFIC_SALMONS: Record<string, Entry> = {
  'sockeye-salmon': {
    plan: 'salmonid',
    profile: [
      [0, -3.4, -3.4, 0],
      [1.5, 0.4, -4.2, 1.3],
      [7, 2.9, -5.6, 2.7],
      [16, 5.8, -8, 4.3],
      [26, 12.4, -10.4, 5.5],
      [39, 19, -12, 6],
      [54, 17.2, -12, 5.4],
      [72, 10, -9, 3.7],
      [90, 4.4, -4.2, 1.6],
      [100, 4.6, -4.4, 0.1],
    ],
    section: { back: 1.6 },
    mouth: { corner: [16, -3.4], curve: 0.7, gape: 3, jut: 0.3, lip: 0.55, teeth: { count: 8, length: 1.5 } },
    eye: { x: 13, y: 1.2, radius: 1.35, iris: '#d8c048' },
    gill: { x: 27 },
    scales: { contrast: 0.16 },
    skin: { metal: 0.25, shading: shading('#7c1010 #b81a16 #d0281c #b02a20 #70302a') },
    marks: [
      wash('#4f6a34', { x: [-5, 23] }),
      blotch('#4f6a34', { at: [19, -0.05], size: [7.6, 0.85], crisp: true }),
      wash('#24341e', { x: [-5, 21], level: [0.45, 2], fade: 0.3, opacity: 0.75 }),
      wash('#dcdcc4', { x: [-5, 17], level: [-2, -0.52], fade: 0.12 }),
    ],
    fins: {
      all: { color: '#94281c', tip: '#6a3c24', opacity: 0.85 },
      dorsal: { x: [49, 61], size: 0.85, angle: [50, 18] },
      dorsal2: { x: [81, 85], tip: '#a82018' },
      anal: { x: [71, 84], length: [10, 10, 7, 4.5] },
      tail: {
        length: [21, 21, 16.5, 13.5, 16.5, 21, 21],
        angle: [31, -31],
        color: '#556234',
        tip: '#44522e',
      },
      pectoral: { x: [26.5, 27.5], color: '#4c5830', tip: '#3a4428' },
    },
    attachments: [
      tendril(
        { at: [1, -0.8], radius: [0.9, 0.7, 0.25], single: true, onJaw: true, color: '#d2d2b8', flutter: 0 },
        [-1.8, 0.4, 0],
        [-2.4, 2.2, 0],
      ),
    ],
  },
  'chinook-salmon': {
    plan: 'salmonid',
    profile: [
      [0, -1, -1, 0],
      [2, 1.2, -2.6, 1.6],
      [8, 4, -5.6, 3.4],
      [17, 7.6, -9, 5.2],
      [30, 11.4, -12.2, 6.6],
      [47, 13, -13.4, 7],
      [65, 10.4, -11, 5.4],
      [81, 5.8, -5.8, 3],
      [93, 3.4, -3.3, 1.5],
      [100, 4, -3.9, 0.1],
    ],
    mouth: {
      corner: [13.5, -3.2],
      gape: 1.9,
      lining: 0.1,
      lipColor: '#23262a',
      teeth: { count: 9, length: 0.9 },
    },
    eye: { x: 9, y: 1.2, radius: 1.25, iris: '#b9bca8' },
    gill: { x: 24.5 },
    skin: {
      metal: 0.85,
      shading: shading('#182c34 #3f5c70 #b0b4c6 #dadde0 #f0f0ec', [1, 0.62, 0.2, -0.35, -0.9]),
    },
    marks: [
      spots('#0c1014', {
        spacing: 2.8,
        radius: 0.52,
        stretch: 1.35,
        chance: 0.8,
        ragged: 1.4,
        x: [18, 104],
        level: [0.42, 2],
      }),
    ],
    swim: { amplitude: 0.6, beats: 0.85 },
    fins: {
      all: { color: '#67747c', tip: '#3c464e', opacity: 0.85 },
      dorsal: {
        x: [45, 57],
        length: [12, 11.5, 7.5, 4.5],
        marks: [spots('#0c1014', { spacing: 2.2, radius: 0.5 })],
      },
      dorsal2: { x: [81, 84] },
      anal: { x: [70, 86], length: [8.5, 7.5, 5.5, 3.6], rays: 16 },
      tail: {
        length: [23, 20, 15, 12.5, 15, 20, 23],
        angle: [37, -37],
        color: '#9aa6ac',
        marks: [spots('#0c1014', { spacing: 2.2, radius: 0.55 })],
      },
      pelvic: { x: [54, 57], size: 0.85, color: '#b4babc' },
    },
  },
};
