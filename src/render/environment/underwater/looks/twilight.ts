import type { DeepLook, DepthLook } from './types';

const SHALLOW: DepthLook = {
  depth: 2,
  extinction: [0.085, 0.075, 0.06],
  fading: [0.14, 0.13, 0.1],
  above: [0.012, 0.036, 0.18],
  level: [0.006, 0.019, 0.095],
  below: [0.0012, 0.003, 0.022],
  halo: [0.04, 0.1, 0.34],
  moonlight: [0.5, 0.75, 1.4],
  shafts: [0.035, 0.09, 0.26],
  caustics: 0.3,
  sky: [0.04, 0.1, 0.32],
  moon: [5, 6, 8],
  moonHeight: 0.86,
  lamp: [4, 3, 1.7],
  haze: 1,
  snow: 0.7,
  sparks: [0, 0, 0],
};

/** The last blue: no moon, but a glow overhead that everything is black against. */
const LAST_BLUE: DepthLook = {
  ...SHALLOW,
  depth: 8,
  extinction: [0.085, 0.08, 0.07],
  fading: [0.08, 0.08, 0.06],
  above: [0.004, 0.028, 0.2],
  level: [0.005, 0.021, 0.11],
  below: [0.002, 0.008, 0.042],
  halo: [0.006, 0.06, 0.32],
  moonlight: [0.2, 0.5, 1.4],
  shafts: [0.004, 0.025, 0.11],
  caustics: 0,
  sky: [0.004, 0.035, 0.22],
  moon: [0, 0, 0],
  moonHeight: 1,
  lamp: [5.5, 3.8, 2],
  haze: 0.8,
  sparks: [0.01, 0.08, 0.2],
};

const DUSK: DepthLook = {
  ...LAST_BLUE,
  depth: 16,
  fading: [0.03, 0.03, 0.03],
  above: [0.011, 0.024, 0.13],
  level: [0.011, 0.022, 0.095],
  below: [0.006, 0.015, 0.06],
  halo: [0.014, 0.06, 0.3],
  moonlight: [0.3, 0.5, 1.3],
  shafts: [0, 0, 0],
  sky: [0.011, 0.024, 0.13],
  lamp: [6.5, 4.4, 2.3],
  haze: 0.6,
  snow: 1,
  sparks: [0.15, 1, 2],
};

/** All the light here is alive. */
const VIOLET: DepthLook = {
  ...DUSK,
  depth: 24,
  above: [0.014, 0.017, 0.08],
  level: [0.016, 0.022, 0.085],
  below: [0.01, 0.016, 0.055],
  halo: [0.04, 0.04, 0.2],
  moonlight: [0.3, 0.42, 1],
  sky: [0, 0, 0],
  moonHeight: 0.6,
  sparks: [0.3, 1.3, 2.2],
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
  depths: [SHALLOW, LAST_BLUE, DUSK, VIOLET],
};
