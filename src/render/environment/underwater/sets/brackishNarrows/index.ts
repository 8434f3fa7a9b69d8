import type { DeepSet } from '../types';

export const BRACKISH_NARROWS: DeepSet = {
  bed: { colour: [0.27, 0.26, 0.2], figure: 0.6, fine: 0.65 },
  rock: { colour: [0.28, 0.28, 0.25], figure: 0.4 },
  lies: {},
};
