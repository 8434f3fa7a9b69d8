import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 2,
  extinction: [0.07, 0.042, 0.034],
  fading: [0.1, 0.09, 0.075],
  above: [0.005, 0.016, 0.06],
  level: [0.003, 0.012, 0.04],
  below: [0.0003, 0.003, 0.016],
  halo: [0.03, 0.06, 0.17],
  moonlight: [0.5, 1.05, 1.5],
  shafts: [0.02, 0.05, 0.12],
  caustics: 0.4,
  sky: [0.02, 0.05, 0.14],
  moon: [12, 8, 6],
  moonHeight: 0.86,
  lamp: [4, 3, 1.7],
  haze: 1,
  snow: 0.7,
  sparks: [0, 0, 0],
};

const MOONLESS: DepthLook = {
  depth: 20,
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

export const ABYSS: DeepLook = {
  pattern: {
    nearestShaft: 3,
    shaftTile: 13,
    causticTile: 4,
    waveTile: 11,
    steepness: 0.04,
    moonRadius: 0.07,
  },
  crust: [
    [0.1, 0.12, 0.14],
    [0.1, 0.08, 0.06],
    [0.03, 0.04, 0.05],
  ],
  depths: [SHALLOW, { ...MOONLESS, depth: 9, sparks: [0.02, 0.2, 0.35] }, MOONLESS],
};
