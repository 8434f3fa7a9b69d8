import type { DeepLook, DepthLook } from './types';

/** The sea's water, which is clear and green. */
const SALT: DepthLook = {
  depth: 4.6,
  extinction: [0.095, 0.07, 0.078],
  fading: [0.09, 0.06, 0.07],
  above: [0.018, 0.105, 0.075],
  level: [0.007, 0.07, 0.057],
  below: [0.002, 0.024, 0.025],
  halo: [0.22, 0.42, 0.2],
  moonlight: [0.6, 0.95, 0.72],
  shafts: [0.07, 0.17, 0.11],
  caustics: 0.45,
  sky: [0.05, 0.2, 0.2],
  moon: [8, 10.5, 10],
  moonHeight: 0.84,
  lamp: [4.4, 2.7, 1],
  haze: 1,
  snow: 1,
  sparks: [0, 0, 0],
};

export const BRACKISH_NARROWS: DeepLook = {
  pattern: {
    nearestShaft: 2.8,
    shaftTile: 8,
    causticTile: 3.6,
    waveTile: 7,
    steepness: 0.07,
    moonRadius: 0.065,
  },
  crust: [
    [0.2, 0.22, 0.14],
    [0.07, 0.13, 0.03],
    [0.2, 0.16, 0.1],
  ],
  depths: [
    // The river's water lies on top, milky with silt.
    {
      ...SALT,
      depth: 2.2,
      extinction: [0.095, 0.09, 0.115],
      above: [0.04, 0.08, 0.055],
      level: [0.032, 0.08, 0.054],
      below: [0.002, 0.028, 0.028],
      halo: [0.2, 0.24, 0.11],
      moonlight: [0.8, 0.92, 0.6],
      shafts: [0.11, 0.15, 0.075],
      haze: 1.3,
      snow: 1.5,
    },
    SALT,
    {
      ...SALT,
      depth: 13,
      above: [0.008, 0.075, 0.066],
      level: [0.003, 0.045, 0.048],
      below: [0.0013, 0.018, 0.022],
      moonlight: [0.26, 0.66, 0.6],
      shafts: [0.04, 0.14, 0.105],
      caustics: 0.25,
    },
  ],
};
