import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 1.5,
  extinction: [0.08, 0.075, 0.065],
  fading: [0.2, 0.18, 0.14],
  above: [0.012, 0.04, 0.12],
  level: [0.005, 0.021, 0.07],
  below: [0.0004, 0.002, 0.009],
  halo: [0.05, 0.11, 0.24],
  moonlight: [0.6, 0.9, 1.3],
  shafts: [0.04, 0.09, 0.19],
  caustics: 0.3,
  sky: [0.03, 0.07, 0.17],
  moon: [7, 7, 7],
  moonHeight: 0.86,
  lamp: [4, 3, 1.7],
  haze: 1,
  snow: 0.7,
  sparks: [0, 0, 0],
};

/** The moon is a last blue coal. */
const DRAINING: DepthLook = {
  ...SHALLOW,
  depth: 6.5,
  extinction: [0.085, 0.08, 0.075],
  above: [0.003, 0.024, 0.095],
  level: [0.002, 0.015, 0.05],
  below: [0.001, 0.007, 0.024],
  halo: [0.005, 0.04, 0.16],
  moonlight: [0.1, 0.3, 0.75],
  shafts: [0.004, 0.025, 0.08],
  caustics: 0,
  sky: [0.002, 0.018, 0.08],
  moon: [0.1, 0.5, 1.6],
  snow: 1.2,
};

/** Only the lantern, the snow going by, and just enough light overhead to show what is passing. */
const NOTHING: DepthLook = {
  ...DRAINING,
  depth: 10.5,
  extinction: [0.085, 0.085, 0.085],
  fading: [0.02, 0.02, 0.02],
  above: [0.003, 0.022, 0.066],
  level: [0.0025, 0.019, 0.052],
  below: [0.001, 0.005, 0.016],
  halo: [0.001, 0.012, 0.03],
  moonlight: [0.1, 0.17, 0.26],
  shafts: [0, 0, 0],
  sky: [0.003, 0.022, 0.066],
  moon: [0, 0, 0],
  lamp: [7.5, 5, 2.5],
  haze: 0.7,
  snow: 3,
};

/** Between two bands, where no fish lives, it is black. That hides what is coming until the lure is among it. */
const THICKEST: DepthLook = {
  ...NOTHING,
  depth: 14.8,
  extinction: [0.2, 0.2, 0.2],
  above: [0.0008, 0.004, 0.013],
  level: [0.0008, 0.004, 0.012],
  below: [0.0005, 0.002, 0.006],
  halo: [0, 0, 0],
  sky: [0, 0, 0],
};

/** The water clears all at once, and is full of lights. */
const LIGHTS: DepthLook = {
  ...THICKEST,
  depth: 18,
  extinction: [0.08, 0.078, 0.074],
  above: [0.0015, 0.011, 0.04],
  level: [0.002, 0.02, 0.055],
  below: [0.002, 0.014, 0.04],
  halo: [0.002, 0.04, 0.09],
  moonlight: [0.16, 0.55, 1],
  moonHeight: 0.3,
  haze: 0.6,
  snow: 1.1,
  sparks: [0.4, 3, 4.4],
};

/** The fire under the floor warms the water from below. */
const FLOOR: DepthLook = {
  ...LIGHTS,
  depth: 29,
  level: [0.004, 0.023, 0.068],
  below: [0.022, 0.014, 0.028],
  halo: [0.002, 0.07, 0.15],
  moonHeight: 0.45,
  sparks: [0.08, 0.6, 1.1],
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
  depths: [SHALLOW, DRAINING, NOTHING, THICKEST, { ...THICKEST, depth: 16.3 }, LIGHTS, FLOOR],
};
