import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 1.5,
  extinction: [0.17, 0.11, 0.115],
  fading: [0.2, 0.12, 0.125],
  above: [0.014, 0.095, 0.125],
  level: [0.004, 0.046, 0.06],
  below: [0.002, 0.016, 0.02],
  halo: [0.04, 0.2, 0.24],
  moonlight: [0.5, 0.92, 0.88],
  shafts: [0.1, 0.27, 0.26],
  caustics: 0.88,
  sky: [0.05, 0.25, 0.44],
  moon: [8, 10.5, 10],
  moonHeight: 0.84,
  lamp: [4.4, 2.7, 1],
  haze: 1,
  snow: 0.8,
  sparks: [0, 0, 0],
};

export const REED_SHALLOWS: DeepLook = {
  pattern: {
    nearestShaft: 1.6,
    shaftTile: 4.2,
    causticTile: 2.2,
    waveTile: 3.6,
    steepness: 0.06,
    moonRadius: 0.06,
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
      depth: 5.5,
      above: [0.011, 0.076, 0.11],
      level: [0.0032, 0.037, 0.052],
      below: [0.0016, 0.013, 0.017],
      shafts: [0.08, 0.22, 0.23],
      caustics: 0.75,
      moon: [14, 15, 14],
    },
  ],
};
