import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 2,
  extinction: [0.12, 0.056, 0.045],
  fading: [0.12, 0.09, 0.075],
  above: [0.008, 0.12, 0.26],
  level: [0.003, 0.066, 0.19],
  below: [0.0003, 0.005, 0.032],
  halo: [0.06, 0.3, 0.42],
  moonlight: [0.3, 0.75, 0.98],
  shafts: [0.03, 0.14, 0.2],
  caustics: 0.7,
  sky: [0.08, 0.3, 0.55],
  moon: [10, 10, 9],
  moonHeight: 0.88,
  lamp: [7, 4.5, 2.1],
  haze: 0.7,
  snow: 0.6,
  sparks: [0, 0, 0],
};

export const REEF_WALL: DeepLook = {
  pattern: {
    nearestShaft: 3.6,
    shaftTile: 12,
    causticTile: 4,
    waveTile: 9,
    steepness: 0.06,
    moonRadius: 0.07,
  },
  crust: [
    [0.2, 0.2, 0.16],
    [0.3, 0.06, 0.06],
    [0.3, 0.2, 0.06],
  ],
  depths: [
    SHALLOW,
    {
      ...SHALLOW,
      depth: 15,
      above: [0.0056, 0.084, 0.21],
      level: [0.0021, 0.046, 0.15],
      below: [0.00021, 0.0035, 0.026],
      shafts: [0.021, 0.098, 0.16],
      moonlight: [0.13, 0.62, 0.95],
      caustics: 0.25,
      moonHeight: 1.2,
    },
  ],
};
