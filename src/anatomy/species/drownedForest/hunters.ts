import type { Entry } from '../../types';
import { mottle, shading, spots } from '../../vocabulary';

export const FOREST_HUNTERS: Record<string, Entry> = {
  'northern-pike': {
    plan: 'pike',
    skin: { metal: 0.35, shading: shading('#1f2915 #394b22 #5c7034 #9ea862 #ece8d0') },
    marks: [
      spots('#d9d68c', {
        spacing: 2.1,
        radius: 0.62,
        stretch: 1.9,
        chance: 0.9,
        ragged: 0.8,
        opacity: 0.85,
        x: [28, 99],
        level: [-0.7, 0.75],
      }),
      mottle('#c6c47c', {
        size: 0.9,
        stretch: 2.4,
        cover: 0.36,
        opacity: 0.6,
        x: [9, 28],
        level: [-0.7, 0.6],
      }),
    ],
    fins: {
      all: {
        color: '#7d6a32',
        tip: '#8a5530',
        opacity: 0.75,
        marks: [mottle('#1e1d10', { size: 1.1, cover: 0.42, opacity: 0.85, level: [0.2, 2] })],
      },
    },
  },
};
