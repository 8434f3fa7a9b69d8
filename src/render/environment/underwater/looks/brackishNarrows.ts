import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 1.5,
  extinction: [0.14, 0.09, 0.1],
  fading: [0.12, 0.08, 0.09],
  above: [0.022, 0.085, 0.085],
  level: [0.009, 0.045, 0.05],
  below: [0.002, 0.016, 0.02],
  halo: [0.09, 0.21, 0.19],
  moonlight: [0.5, 0.92, 0.88],
  shafts: [0.1, 0.27, 0.26],
  caustics: 0.6,
  sky: [0.05, 0.25, 0.44],
  moon: [8, 10.5, 10],
  moonHeight: 0.84,
  lamp: [4.4, 2.7, 1],
  haze: 1,
  snow: 1,
  sparks: [0, 0, 0],
};

export const BRACKISH_NARROWS: DeepLook = {
  pattern: {
    nearestShaft: 2.8,
    shaftTile: 8,
    causticTile: 3.6,
    waveTile: 7,
    steepness: 0.07,
    moonRadius: 0.065,
  },
  crust: [
    [0.2, 0.22, 0.14],
    [0.07, 0.13, 0.03],
    [0.2, 0.16, 0.1],
  ],
  depths: [
    SHALLOW,
    {
      ...SHALLOW,
      depth: 13,
      above: [0.014, 0.055, 0.066],
      level: [0.0059, 0.029, 0.039],
      below: [0.0013, 0.01, 0.015],
      shafts: [0.065, 0.18, 0.2],
      caustics: 0.3,
    },
  ],
};
