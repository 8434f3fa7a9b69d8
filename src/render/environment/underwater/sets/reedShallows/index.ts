import type { DeepSet } from '../types';
import { dressDropOff } from './dropOff';

export const REED_SHALLOWS: DeepSet = {
  bed: {
    colour: [0.3, 0.28, 0.22],
    figure: 0.6,
    fine: 0.28,
    // Its banks are sand, however steep.
    touchUp: ({ grain }, normal) => grain.set(grain.x + 2 * (1 - normal.y), 0),
  },
  rock: { colour: [0.25, 0.26, 0.24], figure: 0.45 },
  lies: { 'drop-off': dressDropOff },
};
