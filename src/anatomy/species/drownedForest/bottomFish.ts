import type { Entry } from '../../types';
import { mottle, scutes, shading, spots, tendril, wash } from '../../vocabulary';

export const FOREST_BOTTOM_FISH: Record<string, Entry> = {
  'common-carp': {
    plan: 'carp',
    skin: { shading: shading('#242217 #534527 #9c7d3c #c9a95e #e6d8ac') },
    fins: {
      all: { color: '#6e5533', tip: '#8a4f2c' },
      dorsal: { color: '#4f452e', tip: '#484234' },
      tail: { tip: '#54412f', marks: [wash('#a5502a', { x: [0, 46], level: [0.4, 2], opacity: 0.7 })] },
    },
    attachments: [
      tendril(
        { at: [4.4, -0.45], radius: [0.42, 0.3, 0.08], color: '#c9a866' },
        [0.8, -1.6, 0.9],
        [2, -4.4, 1.2],
      ),
      tendril({ at: [2, -0.1], radius: [0.28, 0.06] }, [0, -0.8, 1], [0.4, -2.4, 1.5]),
    ],
  },
  'wels-catfish': {
    plan: 'catfish',
    skin: { shading: shading('#20231f #383c30 #717257 #b8b598 #e2ddca') },
    marks: [
      mottle('#1a1d18', {
        size: 1.7,
        stretch: 1.4,
        cover: 0.5,
        soft: 0.05,
        opacity: 0.85,
        level: [-0.5, 2],
        fade: 0.35,
      }),
      mottle('#4b4d3e', { size: 0.8, cover: 0.34, opacity: 0.6, seed: 2 }),
    ],
    fins: { all: { color: '#524e3a', tip: '#4d3d33' } },
    attachments: [
      tendril(
        { at: [4, 0.4], radius: [0.5, 0.3, 0.08], color: '#7c7a64' },
        [-3, 2, 4],
        [-7, 0, 9],
        [-7, -7, 13],
        [-1, -15, 14],
      ),
      tendril({ at: [3, -0.85], radius: [0.22, 0.05], onJaw: true }, [-0.4, -2.4, 0.6], [1, -5.5, 1]),
      tendril({ at: [6.5, -0.8], radius: [0.24, 0.05] }, [0.3, -3, 1], [2.6, -7, 1.6]),
    ],
  },
  'white-sturgeon': {
    plan: 'sturgeon',
    skin: { shading: shading('#23261f #3a3a2e #69634f #c9c2ae #e6e1d3') },
    marks: [
      spots('#bdb7a2', { spacing: 0.8, radius: 0.17, opacity: 0.45, level: [-0.2, 2] }),
      mottle('#96907a', { size: 1.1, opacity: 0.5, x: [0, 23], level: [0, 2] }),
    ],
    fins: { all: { color: '#55503f', tip: '#77705f' } },
    attachments: [
      scutes([24, 75], 1, 11, 1.9, 2.1),
      scutes([26, 97], 0.12, 26, 1.7, 0.7),
      scutes([31, 63], -0.78, 9, 1.2, 0.9),
      tendril({ at: [7, -0.97], radius: [0.2, 0.06] }, [0.1, -1.6, 0], [0.8, -3.6, 0.1]),
      tendril({ at: [7.8, -0.7], radius: [0.2, 0.06], color: '#d8d0bc' }, [0.3, -1.8, 0.3], [1.3, -3.9, 0.5]),
      tendril(
        { at: [14.5, -1], radius: [2, 1.4, 1.1], single: true, color: '#c9b5a4', flutter: 0 },
        [0, -0.4, 0],
        [-0.2, -0.9, 0],
      ),
    ],
  },
};
