import type { DeepSet } from '../types';

export const TWILIGHT: DeepSet = {
  bed: { colour: [0.12, 0.13, 0.14], figure: 0.5, fine: 0.8 },
  rock: { colour: [0.08, 0.09, 0.11], figure: 0.4 },
  lies: {},
};
