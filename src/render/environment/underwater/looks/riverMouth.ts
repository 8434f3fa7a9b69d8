import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 1.5,
  extinction: [0.13, 0.075, 0.068],
  fading: [0.13, 0.085, 0.075],
  above: [0.03, 0.135, 0.19],
  level: [0.009, 0.068, 0.105],
  below: [0.003, 0.022, 0.038],
  halo: [0.09, 0.23, 0.28],
  moonlight: [0.85, 1.25, 1.4],
  shafts: [0.1, 0.2, 0.24],
  caustics: 0.88,
  sky: [0.12, 0.33, 0.46],
  moon: [8, 10.5, 10],
  moonHeight: 0.84,
  lamp: [4.4, 2.7, 1],
  haze: 1,
  snow: 1.4,
  sparks: [0, 0, 0],
};

export const RIVER_MOUTH: DeepLook = {
  pattern: {
    nearestShaft: 2.6,
    shaftTile: 8,
    causticTile: 2.8,
    waveTile: 3.4,
    steepness: 0.12,
    moonRadius: 0.05,
  },
  crust: [
    [0.3, 0.35, 0.28],
    [0.06, 0.16, 0.05],
    [0.3, 0.22, 0.15],
  ],
  depths: [
    SHALLOW,
    {
      ...SHALLOW,
      depth: 8,
      above: [0.016, 0.085, 0.15],
      level: [0.005, 0.04, 0.078],
      below: [0.002, 0.013, 0.028],
      halo: [0.05, 0.16, 0.23],
      moonlight: [0.55, 0.98, 1.25],
      shafts: [0.06, 0.15, 0.21],
      caustics: 0.65,
    },
  ],
};
