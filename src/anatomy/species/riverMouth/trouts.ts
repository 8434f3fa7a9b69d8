import type { Entry } from '../../types';
import { shading, spots } from '../../vocabulary';

export const TROUTS: Record<string, Entry> = {
  'brown-trout': {
    plan: 'salmonid',
    skin: { shading: shading('#2b2716 #5a4c28 #ad9256 #d9b558 #ece3c6') },
    marks: [
      spots('#1b130c', {
        spacing: 3.1,
        radius: 0.72,
        chance: 0.85,
        ragged: 0.3,
        halo: '#dccfa0',
        x: [14, 92],
        level: [0.05, 2],
      }),
      spots('#21170d', { spacing: 2, radius: 0.36, chance: 0.5, level: [0.5, 2], seed: 4 }),
      spots('#a3341c', {
        spacing: 4.4,
        radius: 0.72,
        chance: 0.7,
        halo: '#dfe2d6',
        x: [28, 94],
        level: [-0.5, 0.16],
        fade: 0.04,
        ragged: 0.25,
        seed: 2,
      }),
    ],
    fins: {
      all: { color: '#9a7a36', tip: '#75602f' },
      dorsal: { color: '#7a6a3a', marks: [spots('#1b130c', { spacing: 2, radius: 0.5 })] },
      dorsal2: { color: '#6a5a2e', tip: '#96502a' },
    },
  },
};
