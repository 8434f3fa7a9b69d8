import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 2,
  extinction: [0.078, 0.09, 0.115],
  fading: [0.07, 0.09, 0.14],
  above: [0.1, 0.06, 0.013],
  level: [0.075, 0.056, 0.016],
  below: [0.009, 0.018, 0.011],
  halo: [0.22, 0.11, 0.02],
  moonlight: [0.66, 0.56, 0.24],
  shafts: [0.18, 0.12, 0.026],
  caustics: 0.8,
  sky: [0.3, 0.17, 0.045],
  moon: [9, 6.5, 3.6],
  moonHeight: 0.9,
  lamp: [7, 5, 2.4],
  haze: 0.7,
  snow: 0.9,
  sparks: [0, 0, 0],
};

export const DROWNED_FOREST: DeepLook = {
  pattern: {
    nearestShaft: 3.2,
    shaftTile: 8.5,
    causticTile: 4,
    waveTile: 8,
    steepness: 0.06,
    moonRadius: 0.07,
  },
  crust: [
    [0.13, 0.11, 0.07],
    [0.05, 0.085, 0.025],
    [0.2, 0.17, 0.11],
  ],
  depths: [
    SHALLOW,
    {
      ...SHALLOW,
      depth: 9,
      above: [0.04, 0.042, 0.018],
      level: [0.018, 0.054, 0.042],
      below: [0.005, 0.018, 0.017],
      halo: [0.42, 0.18, 0.022],
      caustics: 0.55,
      sky: [0.5, 0.4, 0.2],
      moon: [26, 19, 11],
    },
  ],
};
