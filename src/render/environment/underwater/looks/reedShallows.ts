import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 1.5,
  extinction: [0.15, 0.112, 0.12],
  fading: [0.15, 0.1, 0.11],
  above: [0.016, 0.11, 0.14],
  level: [0.007, 0.07, 0.078],
  below: [0.002, 0.016, 0.02],
  halo: [0.04, 0.2, 0.24],
  moonlight: [0.75, 1.15, 1],
  shafts: [0.15, 0.38, 0.36],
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
    causticTile: 2.6,
    waveTile: 3.6,
    steepness: 0.06,
    moonRadius: 0.05,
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
      above: [0.014, 0.1, 0.105],
      level: [0.007, 0.06, 0.058],
      below: [0.002, 0.015, 0.014],
      halo: [0.035, 0.16, 0.16],
      moonlight: [0.8, 1.3, 1.05],
      shafts: [0.14, 0.33, 0.27],
      caustics: 0.8,
      moon: [10, 12, 11],
    },
  ],
};
