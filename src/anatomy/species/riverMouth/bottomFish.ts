import type { Entry } from '../../types';
import { mottle, shading } from '../../vocabulary';

export const RIVER_BOTTOM_FISH: Record<string, Entry> = {
  'european-eel': {
    plan: 'eel',
    skin: { shading: shading('#26281a #454528 #7d7544 #cdbf7c #e4dcb8', [1, 0.7, 0.25, -0.2, -0.9]) },
    marks: [
      mottle('#26281a', { size: 0.7, stretch: 2, cover: 0.4, soft: 0.15, opacity: 0.4, level: [0, 2] }),
    ],
    fins: { all: { color: '#6d6645', tip: '#877a55' } },
  },
};
