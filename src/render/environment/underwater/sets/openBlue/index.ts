import type { DeepSet } from '../types';

export const OPEN_BLUE: DeepSet = {
  bed: { colour: [0.05, 0.06, 0.07], figure: 0.4, fine: 0.9 },
  rock: { colour: [0.12, 0.13, 0.14], figure: 0.4 },
  lies: {},
};
