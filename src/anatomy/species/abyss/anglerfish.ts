import type { Entry } from '../../types';
import { mottle, shading, spots, tendril } from '../../vocabulary';

export const ANGLERFISH: Record<string, Entry> = {
  'humpback-anglerfish': {
    plan: 'seadevil',
    skin: { shading: shading('#171313 #211a19 #2b211e #231c1b #191414') },
    marks: [
      mottle('#514038', { size: 3, cover: 0.4, opacity: 0.5 }),
      spots('#77685e', { spacing: 3.4, radius: 0.3, chance: 0.5 }),
    ],
    fins: { all: { color: '#483b36', tip: '#5e524d', opacity: 0.4 } },
    attachments: [
      tendril(
        {
          at: [9, 1],
          radius: [0.9, 0.55, 0.45],
          single: true,
          color: '#4a3d38',
          bulb: { radius: 2.6, color: '#7fe8ff' },
        },
        [-1, 13, 0],
        [-11, 22, 0],
        [-24, 17, 0],
      ),
    ],
  },
};
