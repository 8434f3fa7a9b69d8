import type { DeepSet } from '../types';

export const DROWNED_FOREST: DeepSet = {
  bed: { colour: [0.08, 0.065, 0.04], figure: 0.5, fine: 0.7 },
  rock: { colour: [0.13, 0.13, 0.1], figure: 0.4 },
  lies: {},
};
