import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 1.5,
  extinction: [0.19, 0.125, 0.12],
  fading: [0.2, 0.12, 0.125],
  above: [0.02, 0.1, 0.115],
  level: [0.008, 0.052, 0.062],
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
  snow: 1.2,
  sparks: [0, 0, 0],
};

export const RIVER_MOUTH: DeepLook = {
  pattern: {
    nearestShaft: 2,
    shaftTile: 5.5,
    causticTile: 2.8,
    waveTile: 4.5,
    steepness: 0.08,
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
      depth: 8,
      above: [0.014, 0.07, 0.093],
      level: [0.0056, 0.036, 0.05],
      below: [0.0014, 0.011, 0.016],
      shafts: [0.07, 0.19, 0.21],
      caustics: 0.55,
    },
  ],
};
