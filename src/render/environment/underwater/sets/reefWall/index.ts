import type { DeepSet } from '../types';

export const REEF_WALL: DeepSet = {
  bed: { colour: [0.36, 0.33, 0.27], figure: 0.6, fine: 0.85 },
  rock: { colour: [0.2, 0.18, 0.15], figure: 0.4 },
  lies: {},
};
