import type { Entries } from '../../types';
import { blotch, mottle, shading, spots, tendril } from '../../vocabulary';

export const ANGLERFISH = {
  'humpback-anglerfish': {
    plan: 'seadevil',
    eye: { radius: 2.3, iris: '#98b8c4' },
    skin: { shading: shading('#2c2628 #3a302e #483a34 #403432 #342c2c') },
    marks: [
      blotch('#4c8898', { at: [4, 0.7], size: [13, 0.7], opacity: 0.35, glow: 0.15 }),
      mottle('#68544a', { size: 3, cover: 0.4, opacity: 0.5 }),
      spots('#77685e', { spacing: 3.4, radius: 0.3, chance: 0.5 }),
    ],
    fins: { all: { color: '#584a44', tip: '#80726c', opacity: 0.4 } },
    attachments: [
      tendril(
        {
          at: [9, 1],
          radius: [0.9, 0.55, 0.45],
          single: true,
          color: '#4a3d38',
          bulb: { radius: 2.6, color: '#7fe8ff' },
        },
        [-0.5, 9, 0],
        [-5, 17, 0],
        [-13, 20, 0],
        [-21, 15, 0],
      ),
    ],
  },
} satisfies Entries;
