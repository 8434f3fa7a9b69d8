import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 2,
  extinction: [0.1, 0.07, 0.056],
  fading: [0.12, 0.09, 0.075],
  above: [0.006, 0.095, 0.22],
  level: [0.0025, 0.056, 0.17],
  below: [0.0003, 0.005, 0.032],
  halo: [0.06, 0.3, 0.42],
  moonlight: [0.6, 0.85, 0.98],
  shafts: [0.03, 0.14, 0.2],
  caustics: 0.55,
  sky: [0.03, 0.2, 0.45],
  moon: [6.5, 9, 9.5],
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
    [0.26, 0.38, 0.32],
    [0.38, 0.095, 0.045],
    [0.5, 0.3, 0.06],
  ],
  depths: [
    SHALLOW,
    {
      ...SHALLOW,
      depth: 12,
      above: [0.0056, 0.084, 0.21],
      level: [0.0021, 0.046, 0.15],
      below: [0.00021, 0.0035, 0.026],
      shafts: [0.035, 0.16, 0.24],
      moonlight: [0.26, 0.72, 1.05],
      caustics: 0.25,
      moonHeight: 1.2,
    },
  ],
};
