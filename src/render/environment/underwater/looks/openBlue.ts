import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 2,
  extinction: [0.07, 0.042, 0.034],
  fading: [0.1, 0.09, 0.075],
  above: [0.003, 0.04, 0.15],
  level: [0.0015, 0.016, 0.07],
  below: [0.0003, 0.003, 0.016],
  halo: [0.02, 0.15, 0.36],
  moonlight: [0.5, 1.05, 1.5],
  shafts: [0.025, 0.12, 0.24],
  caustics: 0.4,
  sky: [0.03, 0.14, 0.34],
  moon: [12, 8, 6],
  moonHeight: 0.86,
  lamp: [4, 3, 1.7],
  haze: 1,
  snow: 0.7,
  sparks: [0, 0, 0],
};

export const OPEN_BLUE: DeepLook = {
  pattern: {
    nearestShaft: 2.6,
    shaftTile: 13,
    causticTile: 3,
    waveTile: 11,
    steepness: 0.05,
    moonRadius: 0.08,
  },
  crust: [
    [0.1, 0.12, 0.14],
    [0.1, 0.08, 0.06],
    [0.03, 0.04, 0.05],
  ],
  depths: [
    SHALLOW,
    {
      ...SHALLOW,
      depth: 19,
      above: [0.0017, 0.022, 0.1],
      level: [0.00083, 0.0088, 0.049],
      below: [0.00016, 0.0017, 0.011],
      shafts: [0.014, 0.066, 0.17],
      caustics: 0.1,
    },
  ],
};
