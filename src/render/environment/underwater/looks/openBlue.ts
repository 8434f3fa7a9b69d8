import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 2,
  extinction: [0.07, 0.052, 0.044],
  fading: [0.1, 0.09, 0.075],
  above: [0.004, 0.07, 0.24],
  level: [0.0015, 0.028, 0.115],
  below: [0.0003, 0.005, 0.03],
  halo: [0.02, 0.17, 0.38],
  moonlight: [0.55, 1.05, 1.5],
  shafts: [0.03, 0.17, 0.32],
  caustics: 0.4,
  sky: [0.03, 0.16, 0.38],
  moon: [6, 7, 7],
  moonHeight: 0.86,
  lamp: [4, 3, 1.7],
  haze: 1,
  snow: 0.7,
  sparks: [0, 0, 0],
};

const COBALT: DepthLook = {
  ...SHALLOW,
  depth: 10,
  above: [0.002, 0.05, 0.22],
  level: [0.001, 0.021, 0.11],
  below: [0.0002, 0.004, 0.028],
  halo: [0.012, 0.12, 0.34],
  moonlight: [0.35, 0.8, 1.35],
  shafts: [0.016, 0.11, 0.27],
  caustics: 0.08,
  sky: [0.012, 0.09, 0.3],
  moon: [2, 3.5, 5],
};

/** The surface is only a brightness now. */
const ULTRAMARINE: DepthLook = {
  ...COBALT,
  depth: 18,
  extinction: [0.075, 0.058, 0.048],
  above: [0.001, 0.033, 0.15],
  level: [0.0006, 0.02, 0.088],
  below: [0.0003, 0.009, 0.045],
  halo: [0.004, 0.08, 0.26],
  moonlight: [0.16, 0.6, 1.15],
  shafts: [0.007, 0.05, 0.17],
  caustics: 0,
  sky: [0.003, 0.04, 0.2],
  moon: [0.2, 0.7, 1.6],
  snow: 1,
  sparks: [0.01, 0.08, 0.2],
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
  depths: [SHALLOW, COBALT, ULTRAMARINE],
};
