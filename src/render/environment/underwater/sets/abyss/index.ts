import type { DeepSet } from '../types';

export const ABYSS: DeepSet = {
  bed: { colour: [0.12, 0.13, 0.15], figure: 0.5, fine: 0.9 },
  rock: { colour: [0.075, 0.1, 0.135], figure: 0.4 },
  lies: {},
};
