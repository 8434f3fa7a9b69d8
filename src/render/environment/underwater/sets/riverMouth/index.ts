import type { DeepSet } from '../types';

export const RIVER_MOUTH: DeepSet = {
  bed: { colour: [0.3, 0.28, 0.24], figure: 0.45, fine: 0.1 },
  rock: { colour: [0.24, 0.25, 0.25], figure: 0.4 },
  lies: {},
};
