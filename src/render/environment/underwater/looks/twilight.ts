import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 2,
  extinction: [0.07, 0.042, 0.034],
  fading: [0.1, 0.09, 0.075],
  above: [0.004, 0.025, 0.11],
  level: [0.002, 0.013, 0.055],
  below: [0.0003, 0.003, 0.016],
  halo: [0.02, 0.09, 0.28],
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

const MOONLESS: DepthLook = {
  depth: 17,
  extinction: [0.085, 0.062, 0.055],
  fading: [0.02, 0.02, 0.02],
  above: [0.0015, 0.008, 0.027],
  level: [0.0025, 0.012, 0.035],
  below: [0.002, 0.006, 0.018],
  halo: [0.003, 0.045, 0.09],
  moonlight: [0.03, 0.14, 0.3],
  shafts: [0, 0, 0],
  caustics: 0,
  sky: [0, 0, 0],
  moon: [0, 0, 0],
  moonHeight: 0.45,
  lamp: [7.5, 5, 2.5],
  haze: 0.6,
  snow: 1.1,
  sparks: [0.1, 0.9, 1.6],
};

export const TWILIGHT: DeepLook = {
  pattern: {
    nearestShaft: 3,
    shaftTile: 13,
    causticTile: 4,
    waveTile: 11,
    steepness: 0.05,
    moonRadius: 0.07,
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
      depth: 9,
      above: [0.0015, 0.02, 0.099],
      level: [0.00075, 0.008, 0.046],
      below: [0.00015, 0.0015, 0.011],
      shafts: [0.013, 0.06, 0.16],
      halo: [0.008, 0.07, 0.22],
      caustics: 0,
      sky: [0.002, 0.02, 0.07],
      moon: [0.4, 0.7, 1.4],
      sparks: [0.02, 0.2, 0.35],
    },
    MOONLESS,
  ],
};
